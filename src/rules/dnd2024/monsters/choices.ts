import * as v from "valibot";
import { runningFrom, startLasting } from "../../common/buffs.ts";
import { addAll } from "../../common/steps.ts";
import { traitsOf } from "../../engine/figures.ts";
import { list, msg, term } from "../../engine/message.ts";
import { defineEffect, defineTrait, type Effect } from "../../engine/pieces.ts";
import { Run } from "../../engine/run.ts";
import { termSchema } from "../../engine/schema.ts";
import type { Strike } from "../../engine/use.ts";
import { proficiency } from "../creature/proficiency.ts";
import { damage } from "../harm/damage.ts";
import { type Blow, resistance } from "../harm/defences.ts";
import type { FifthRules } from "../hooks.ts";
import { runningKeyed } from "../lasting/running.ts";
import { choose, mayAsk } from "../questions.ts";
import { advantage } from "../rolls/traits.ts";
import { FIFTH_DAMAGE_TYPES, SKILLS } from "../tables.ts";
import { knackOf } from "./knacks.ts";

/** The damage type that stands for its user's affinity, and the key of the effect that remembers that. */
const [CHOSEN, AFFINITY] = ["chosen", "affinity"];

/** One of these damage types, asked for when it first matters. Damage of the type "chosen" takes it. */
export const affinity = defineTrait({
  kind: "affinity",
  fields: { types: v.array(termSchema("Tag", FIFTH_DAMAGE_TYPES)) },
  describe: ({ types }) =>
    msg("Monsters24.affinity", {
      types: list(
        types.map((id) => term("Tag", id)),
        "or",
      ),
    }),
});

function affinityOf(run: Run, creatureId: string): string | undefined {
  const figures = run.figures(creatureId);
  const [[held], known] = [traitsOf(figures, affinity), runningKeyed(run, creatureId, AFFINITY)];
  if (known) return String(known.memo?.type);
  if (!held || !mayAsk(run)) return undefined;
  const type = choose(
    run,
    creatureId,
    msg("Monsters24.askAffinity", { name: held.source.name }),
    "Tag",
    held.trait.types,
  );
  if (type === undefined) return undefined;
  const name = msg("Describe.from", { what: held.source.name, source: term("Tag", type) });
  const traits = knackOf(figures, "resistsAffinity") ? [resistance.make({ to: [type] })] : [];
  run.start(creatureId, { key: AFFINITY, name, traits, memo: { type }, discreet: true });
  return type;
}

function fillInType({ run, use }: Strike): boolean {
  const isOpen = (effect: Effect): boolean => damage.is(effect) && effect.type === CHOSEN;
  const type = use.action.effects.some(isOpen) ? affinityOf(run, use.userId) : undefined;
  if (type !== undefined)
    use.action = {
      ...use.action,
      effects: use.action.effects.map((each) => (isOpen(each) ? { ...each, type } : each)),
    };
  return true;
}

function chooseBeforeResisting({ strike: { run, targetId }, parts }: Blow): void {
  const isAtStake = traitsOf(run.figures(targetId), affinity).some(({ trait }) =>
    trait.types.some((id) => parts.has(id)),
  );
  if (isAtStake) affinityOf(run, targetId);
}

/** Its user picks a skill, in which it is from then on proficient and has Advantage. */
export const train = defineEffect({
  kind: "train",
  order: 40,
  qualities: [],
  fields: {},
  describe: () => msg("Monsters24.train"),
  land(strike) {
    const { run, use } = strike;
    const skill = choose(run, use.userId, msg("Fifth.Ask.skill"), "Skill", [...SKILLS.keys()]) ?? "";
    const to = [`skill.${skill}`];
    const name = msg("Describe.from", { what: use.name, source: term("Skill", skill) });
    const traits = [proficiency.make({ to }), advantage.make({ to })];
    startLasting(strike, { ...runningFrom(strike, undefined), name, traits, discreet: true }, name);
  },
});

export function installChoices({ catalogue, use, fifth }: FifthRules): void {
  catalogue.traits.register(affinity);
  catalogue.effects.register(train);
  addAll(use.reach, { [AFFINITY]: fillInType }, "attack");
  addAll(fifth.beforeDamage, { [AFFINITY]: chooseBeforeResisting }, "defences");
}
