import * as v from "valibot";
import { describeAll } from "../../common/classes/fixed.ts";
import { addControl, type Control, pick } from "../../common/procedure.ts";
import { addAll } from "../../common/steps.ts";
import { type Action, saveTypeSchema } from "../../engine/action.ts";
import type { Running } from "../../engine/creature.ts";
import { DAY } from "../../engine/duration.ts";
import { traitsOf } from "../../engine/figures.ts";
import { rememberedFor } from "../../engine/memo.ts";
import { list, msg, term } from "../../engine/message.ts";
import { defineTrait, type Trait } from "../../engine/pieces.ts";
import { afflict } from "../../engine/pipeline.ts";
import type { Run } from "../../engine/run.ts";
import { choiceSchema, countSchema, effectListSchema, termSchema } from "../../engine/schema.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { layProne } from "../harm/dying.ts";
import type { FifthRules } from "../hooks.ts";
import { endAndRelease } from "../magic/concentration.ts";
import { makeCheck } from "../rolls/checks.ts";
import { makeSave } from "../rolls/saves.ts";
import { SKILLS } from "../tables.ts";
import { knack } from "./knacks.ts";
import { distinct } from "../creature/stacking.ts";

/** Effects that land on its bearer on each turn of whoever caused it. */
export const sourceRecurring = defineTrait({
  kind: "sourceRecurring",
  fields: { on: choiceSchema("Moment", ["turnStart", "turnEnd"]), effects: effectListSchema },
  describe: ({ on, effects }, scope, catalogue) =>
    msg(`Monsters24.Source.${on}`, { what: describeAll(catalogue, [], effects, scope) }),
});

/** Effects that land every 24 hours. A successful save ends what carries it instead. */
export const wasting = defineTrait({
  kind: "wasting",
  fields: {
    save: v.optional(saveTypeSchema),
    dc: v.optional(countSchema, 10),
    effects: v.optional(effectListSchema, []),
  },
  describe({ save, dc, effects }, scope, catalogue) {
    const what = describeAll(catalogue, [], effects, scope);
    return save
      ? msg("Monsters24.wastingSave", { save: term("Save", save), dc, what })
      : msg("Monsters24.wasting", { what });
  },
});

/** Its bearer is inside whoever caused it, who must save or bring it up after `threshold` damage from within in a turn. */
export const swallowed = defineTrait({
  kind: "swallowed",
  fields: { threshold: v.optional(countSchema), dc: v.optional(countSchema, 10), most: v.optional(countSchema) },
  describe: ({ threshold, dc, most }) =>
    list([
      most === undefined ? msg("Monsters24.swallowed") : msg("Monsters24.swallowedAtMost", { most }),
      ...(threshold === undefined ? [] : [msg("Monsters24.regurgitation", { threshold, dc })]),
    ]),
});

/** An action by its bearer or a neighbour ends what carries it, perhaps after a check. */
export const relief = defineTrait({
  kind: "relief",
  fields: {
    skill: v.optional(termSchema("Skill", [...SKILLS.keys()])),
    dc: v.optional(countSchema, 10),
    /** What lands on a neighbour who succeeds. */
    effects: v.optional(effectListSchema, []),
  },
  describe: ({ skill, dc, effects }, scope, catalogue) =>
    list([
      skill ? msg("Monsters24.reliefCheck", { skill: term("Skill", skill), dc }) : msg("Monsters24.relief"),
      ...(effects.length > 0
        ? [msg("Monsters24.reliefCosts", { what: describeAll(catalogue, [], effects, scope) })]
        : []),
    ]),
});

/** The effects with such a trait that a creature has left on anyone. */
export function causedBy(
  run: Run,
  sourceId: string,
  test: (trait: Running["traits"][number]) => boolean,
): [string, Running][] {
  if (!run.snapshot.creatures.get(sourceId)?.features.length) return [];
  const found: [string, Running][] = [];
  for (const id of run.snapshot.creatures.keys()) {
    for (const each of run.creature(id).running)
      if (each.by === sourceId && each.traits.some(test)) found.push([id, each]);
  }
  return found;
}

function hurtVictims(run: Run, sourceId: string, moment: string): void {
  for (const [id, { name, traits }] of causedBy(run, sourceId, sourceRecurring.is)) {
    const effects = traits.filter(sourceRecurring.is).flatMap((trait) => (trait.on === moment ? trait.effects : []));
    if (effects.length === 0 || run.figures(id).conditions.has("dead")) continue;
    run.note(id, msg("Reason.plain", { name }), { tone: "aside" });
    afflict(run, id, name, effects);
  }
}

function letGo(run: Run, id: string, running: Running): void {
  run.end(id, running, msg("Reason.ended", { name: running.name }));
  if (running.traits.some(swallowed.is)) layProne(run, id);
}

function releaseOnDeath(run: Run, sourceId: string): void {
  if (!run.figures(sourceId).conditions.has("dead")) return;
  const isTied = (trait: Running["traits"][number]): boolean =>
    swallowed.is(trait) || (knack.is(trait) && trait.id === "bound");
  for (const [id, running] of causedBy(run, sourceId, isTied)) letGo(run, id, running);
}

/** The traits of the conditions and buffs that an action leaves. */
export const lastingTraitsOf = rememberedFor(({ effects }: Action): readonly Trait[] =>
  effects.flatMap((effect) => ("traits" in effect ? ((effect.traits as Trait[] | undefined) ?? []) : [])),
);

function reachIfRoom({ run, use, targetId }: Strike): boolean {
  const most = lastingTraitsOf(use.action).find(swallowed.is)?.most;
  if (most === undefined || causedBy(run, use.userId, swallowed.is).length < most) return true;
  run.note(targetId, msg("Monsters24.noRoom"), { tone: "failure" });
  return false;
}

function countDamageWithin({ run, use, targetId }: Strike, amount: number): void {
  const inside = run
    .creature(use.userId)
    .running.find(({ by, traits }) => by === targetId && traits.some(swallowed.is));
  if (inside)
    run.edit(use.userId, inside, { memo: { ...inside.memo, dealt: Number(inside.memo?.dealt ?? 0) + amount } });
}

function regurgitate(run: Run, victimId: string): void {
  const inside = run.creature(victimId).running.find(({ memo, traits }) => memo?.dealt && traits.some(swallowed.is));
  const { threshold = Infinity, dc = 0 } = inside?.traits.find(swallowed.is) ?? {};
  if (inside?.by === undefined || !run.snapshot.creatures.has(inside.by)) return;
  run.edit(victimId, inside, { memo: { ...inside.memo, dealt: 0 } });
  if (Number(inside.memo?.dealt) < threshold) return;
  if (makeSave(run, inside.by, { figure: "save.con", dc, topic: msg("Monsters24.regurgitating") }).saved) return;
  for (const [id, running] of causedBy(run, inside.by, swallowed.is)) letGo(run, id, running);
}

function waste(run: Run, creatureId: string): void {
  for (const { trait, source } of distinct(traitsOf(run.figures(creatureId), wasting))) {
    const { save, dc, effects } = trait;
    const running = run.creature(creatureId).running.find(({ id }) => id === source.id);
    if (!save || !makeSave(run, creatureId, { figure: `save.${save}`, dc, topic: source.name }).saved)
      afflict(run, creatureId, source.name, effects);
    else if (running) endAndRelease(run, creatureId, running);
  }
}

const RELIEVE: Control = {
  key: "relieve",
  name: { en: "Rouse or free", fr: "Réveiller ou dégager" },
  notes: {
    en: "Ends what an action can end on the target: a monster’s sleep, a bleeding wound, a clinging creature.",
    fr: "Met fin à ce qu’une action peut faire cesser chez la cible\u00a0: sommeil dû à un monstre, plaie ouverte, créature accrochée.",
  },
  group: "combat",
  act: { activation: "action", range: { type: "reach" }, maxTargets: 1 },
  perform({ run, use, targetId }) {
    const ills = run.creature(targetId).running.filter(({ traits }) => traits.some(relief.is));
    const { ill } =
      pick(
        run,
        use.userId,
        msg("Monsters24.askRelief"),
        ills.map((each) => ({ id: each.id, label: each.name, ill: each })),
      ) ?? {};
    const { skill, dc, effects = [] } = ill?.traits.find(relief.is) ?? {};
    if (!ill) run.note(targetId, msg("Monsters24.nothingToRelieve"), { tone: "aside" });
    else if (!skill || makeCheck(run, { by: use.userId, figure: `skill.${skill}`, dc }).passed) {
      endAndRelease(run, targetId, ill);
      if (use.userId !== targetId && effects.length > 0) afflict(run, use.userId, ill.name, effects);
    }
  },
};

/** What can be pulled out of a creature is within reach, for all its Total Cover. */
function planReachingIn({ run, feature, targetIds, facts }: Use): void {
  if (feature?.key === RELIEVE.key && targetIds.every((id) => run.figures(id).traits.has(relief.kind)))
    facts.add("reachesIn");
}

export function installVictims(rules: FifthRules): void {
  rules.catalogue.traits.register(sourceRecurring, wasting, swallowed, relief);
  addControl(rules, RELIEVE);
  addAll(rules.use.plan, { relief: planReachingIn });
  addAll(rules.use.reach, { room: reachIfRoom }, "attack");
  addAll(rules.fifth.afterDamage, { within: countDamageWithin });
  addAll(rules.turnStart, { victims: (run, id) => hurtVictims(run, id, "turnStart") });
  addAll(rules.turnEnd, { victims: (run, id) => hurtVictims(run, id, "turnEnd"), regurgitate }, "legendary");
  addAll(rules.settle, { victims: releaseOnDeath });
  addAll(rules.rhythms, {
    wasting: {
      seconds: DAY,
      applies: ({ traits, conditions }) => traits.has(wasting.kind) && !conditions.has("dead"),
      beat: waste,
    },
  });
}
