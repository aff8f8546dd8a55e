import type { Running } from "../../engine/creature.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { addStep } from "../../engine/rule-set.ts";
import { idSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { holdsOf } from "../combat/grapple.ts";
import { staysAloft } from "../harm/hazards.ts";
import type { FifthRules } from "../hooks.ts";
import { untilTurn } from "../lasting/running.ts";

/** For the rest of this turn its user may take one more `action`, which is free: its feature's own, or a common one. */
export const sequel = defineEffect({
  kind: "sequel",
  order: 80,
  qualities: [],
  fields: { action: idSchema },
  describe: () => msg("Monsters24.sequel"),
  land: () => undefined,
  place({ run, userId, feature, name }, effects) {
    for (const { action: id } of effects) {
      const own = feature?.actions.find((each) => each.id === id);
      const next = own ? feature : run.rules.commonFeatures.get(id);
      const action = own ?? next?.actions[0];
      if (!feature || !next || !action) continue;
      const memo = { sequel: `${next.id}.${action.id}` };
      run.start(userId, { key: feature.key, name, by: userId, memo, discreet: true, ...untilTurn(run, "end") });
      const label = action.name ?? next.name;
      run.note(userId, msg("Monsters24.mayGoOn", { name: label }), { rule: "24-ACT-1" });
      // One that needs a target is taken from the sheet.
      if (action.range.type !== "personal") continue;
      const on = action.area ? { on: [], aim: {} } : { on: [userId] };
      run.offers.push({
        to: userId,
        label,
        intent: { kind: "use", by: userId, feature: next.id, action: action.id, ...on },
      });
    }
  },
});

function grantFor({ run, userId, feature, action }: Use): Running | undefined {
  return run.creature(userId).running.find(({ memo }) => memo?.sequel === `${feature?.id ?? ""}.${action.id}`);
}

/** 24-FALL-1: those that its user grapples fall from its height. */
export const letFall = defineEffect({
  kind: "letFall",
  order: 45,
  qualities: [],
  fields: {},
  describe: () => msg("Monsters24.letFall"),
  land({ run, use: { userId } }) {
    const elevation = run.place(userId)?.elevation ?? 0;
    for (const [id, hold] of holdsOf(run, userId)) {
      run.end(id, hold, msg("Fifth.holdLost", { name: { creature: userId } }), "24-GRAP-5");
      const place = run.place(id);
      if (!place || elevation <= 0) continue;
      run.moveTo(id, place, elevation);
      if (!staysAloft(run.figures(id))) run.followUps.push({ kind: "use", by: id, on: [id], feature: "fall" });
    }
  },
});

export function installSequels({ catalogue, use }: FifthRules): void {
  catalogue.effects.register(sequel, letFall);
  addStep(use.plan, "sequel", (each) => {
    if (grantFor(each)) each.facts.add("free");
  });
  addStep(use.finish, "sequel", (each) => {
    const grant = grantFor(each);
    if (grant) each.run.end(each.userId, grant);
  });
}
