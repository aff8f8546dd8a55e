import type { Creature, Form, Running } from "../../engine/creature.ts";
import { HOUR } from "../../engine/duration.ts";
import { type CreatureInput, makeCreature } from "../../engine/feature.ts";
import type { Figures } from "../../engine/figures.ts";
import { stableId } from "../../engine/ids.ts";
import { msg, type Text } from "../../engine/message.ts";
import { modifier } from "../../engine/modifiers.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import { sense } from "../../common/senses.ts";
import { damage } from "../../third/injury/damage.ts";
import { isAlive } from "../../third/injury/hit-points.ts";
import { energyDrain } from "../../third/injury/negative-levels.ts";
import { isGear } from "../../common/body.ts";
import { modelOf } from "../../third/magic/polymorph.ts";
import { type Control, pick } from "../../common/procedure.ts";

function wight(): CreatureInput {
  const effects = [damage.make({ amount: "1d4", type: "bludgeoning", strength: 1.5 }), energyDrain.make({ amount: 1 })];
  return {
    id: "wight",
    name: { en: "Wight", fr: "Nécrophage" },
    profile: {
      ...{ type: "undead", hitDice: 4, hitPoints: 26, baseAttack: 2, challenge: 3 },
      abilities: { str: 12, dex: 12, con: null, int: 11, wis: 13, cha: 15 },
      saves: { fort: 1, ref: 1, will: 4 },
      skills: { hide: 7, listen: 6, moveSilently: 15, spot: 6 },
      traits: [modifier.make({ to: "ac", value: 4, type: "natural" }), sense.make({ sense: "darkvision", feet: 60 })],
    },
    features: [
      {
        name: { en: "Slam", fr: "Coup" },
        type: "weapon",
        tags: ["natural"],
        actions: [{ range: { type: "reach" }, attack: {}, effects }],
      },
    ],
  };
}

function deathByDrain({ running }: Creature): Running | undefined {
  return running.find(
    ({ conditions, descriptors }) => conditions.includes("dead") && descriptors.includes("energyDrain"),
  );
}

export function mayRise({ creature }: Figures): boolean {
  return deathByDrain(creature) !== undefined && !creature.running.some(({ process }) => process?.kind === "rising");
}

interface Rising {
  kind: Text;
  form: Form;
}

/** 35-NEG-9. */
export const riseAsUndead: Control = {
  key: "riseAsUndead",
  name: { en: "Rise next night", fr: "Se relever la nuit prochaine" },
  notes: {
    en: "Slain by energy drain, it rises as its killer’s kind or as a wight, unless it is raised first.",
    fr: "Tué par absorption d’énergie, il se relève semblable à son meurtrier ou en nécrophage, sauf s’il est d’abord rappelé à la vie.",
  },
  when: ["self:state:mayRise"],
  inputs: [{ id: "hours", name: { en: "Hours until then", fr: "Heures d’ici là" }, initial: 24 }],
  perform({ run, use, targetId }) {
    const killer = run.snapshot.creatures.get(deathByDrain(run.creature(targetId))?.by ?? NOBODY);
    const models = [
      ...(killer?.profile.type === "undead" ? [modelOf(killer)] : []),
      makeCreature(run.rules.catalogue, wight()),
    ];
    const options = models.map((model, index) => ({
      id: index === models.length - 1 ? "wight" : "killer",
      label: model.name,
      model,
    }));
    const model = pick(run, NOBODY, msg("Lasting.rise.which", { name: { creature: targetId } }), options)?.model;
    if (!model) return;
    const features = model.features
      .filter((each) => !isGear(each))
      .map((each) => ({ ...each, id: stableId(`form:${each.id}`) }));
    const state: Rising = {
      kind: model.name,
      form: { profile: model.profile, features, shape: model.profile.type, whole: true },
    };
    const seconds = Math.max(0, use.variables["input.hours"] ?? 0) * HOUR;
    const process = { kind: "rising", due: { at: run.now + seconds }, state };
    run.start(targetId, {
      key: "rising",
      name: msg("Lasting.rise.pending", { kind: model.name }),
      discreet: true,
      process,
    });
    run.note(targetId, msg("Lasting.rise.due", { kind: model.name, time: { seconds } }), {
      rule: "35-NEG-9",
      secret: { of: NOBODY },
    });
  },
};

export function rise(run: Run, creatureId: string, [pending]: Running[]): void {
  if (!pending) return;
  if (isAlive(run.figures(creatureId))) {
    run.end(creatureId, pending);
    return;
  }
  const { kind, form } = pending.process?.state as Rising;
  const { running, tally } = run.creature(creatureId);
  for (const each of running.filter(({ zone }) => zone === undefined)) run.end(creatureId, each);
  for (const counter of Object.keys(tally)) if (counter !== "xp") run.setCount(creatureId, counter, 0);
  run.start(creatureId, { key: "risen", name: msg("Lasting.rise.risen", { kind }), form });
  run.note(creatureId, msg("Lasting.rise.rises", { kind }), { rule: "35-NEG-9" });
}
