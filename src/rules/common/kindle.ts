import * as v from "valibot";
import { counted } from "../engine/creature.ts";
import { msg } from "../engine/message.ts";
import { defineEffect } from "../engine/pieces.ts";
import { durationSchema } from "../engine/schema.ts";
import { describeLasting, runningFrom, startLasting } from "./buffs.ts";
import { light, lightFields } from "./light.ts";

/** Lights a torch or the like, or puts it out if it burns. Lit again, it burns for the time that it had left. */
export const kindle = defineEffect({
  kind: "kindle",
  order: 40,
  qualities: [],
  fields: { ...lightFields, duration: v.optional(durationSchema) },
  describe: ({ bright, dim, cone, duration }, scope, catalogue) =>
    describeLasting(catalogue.traits.describe(light.make({ bright, dim, cone })), duration, scope),
  land(strike, effects) {
    const { run, targetId } = strike;
    for (const { bright, dim, cone, duration } of effects) {
      const trait = light.make({ bright, dim, cone });
      const running = { ...runningFrom(strike, duration), traits: [trait] };
      const fuel = `fuel:${running.key}`;
      const burning = run.creature(targetId).running.find(({ key }) => key === running.key);
      if (burning) {
        run.setCount(targetId, fuel, burning.ends ? Math.max(0, burning.ends.at - run.now) : 0);
        run.end(targetId, burning, msg("Senses.putOut", { name: burning.name }));
        continue;
      }
      const left = counted(run.creature(targetId), fuel);
      run.setCount(targetId, fuel, 0);
      if (running.ends && left > 0) running.ends = { ...running.ends, at: run.now + left };
      startLasting(strike, running, run.rules.catalogue.traits.describe(trait), "35-ATK-4");
    }
  },
});
