import * as v from "valibot";
import { damage } from "../third/injury/damage.ts";
import { isFollowUp } from "../engine/action.ts";
import { counted } from "../engine/creature.ts";
import type { Feature } from "../engine/feature.ts";
import { type Figures, type Pool, traitsOf } from "../engine/figures.ts";
import { msg, term } from "../engine/message.ts";
import { sum } from "../engine/modifiers.ts";
import { defineTrait, type PieceOf } from "../engine/pieces.ts";
import { afflict } from "../engine/pipeline.ts";
import { choiceSchema, countSchema } from "../engine/schema.ts";
import type { Use } from "../engine/use.ts";
import { castingLevel } from "../third/magic/spellcasting.ts";
import { poolOf } from "../common/pools.ts";
import { passes, skillCheck } from "../third/checks.ts";
import { baseCost, listedLevel, type Manifesting, manifestersOf } from "./manifesting.ts";
import { asPsiLike } from "./psi-like.ts";

const DORJE_CHARGES = 50;
const BRAINBURN_DC = 5;

/** A cognizance crystal. It comes full. */
export const pointStore = defineTrait({
  kind: "pointStore",
  fields: { capacity: countSchema },
  describe: ({ capacity }) => msg("Describe.pointStore", { count: capacity }),
});

export function storePools(figures: Figures): Pool[] {
  return traitsOf(figures, pointStore).map(({ trait, source }) =>
    poolOf(figures, `stored:${source.id}`, source.name, trait.capacity),
  );
}

/** PSI-STO-1: the item pays all of it, in the place of the reserve. */
export function planSource({ run, userId, choices, costs }: Use): void {
  if (choices.source === undefined) return;
  const figures = run.figures(userId);
  const feature = figures.creature.features.find(({ id, key }) => id === choices.source || key === choices.source);
  const empty = poolOf(figures, "stored:", feature?.name ?? choices.source, 0);
  const pool = storePools(figures).find(({ id }) => id === `stored:${feature?.id ?? ""}`) ?? empty;
  for (const cost of costs.filter((each) => each.pool.id === "powerPoints"))
    Object.assign(cost, { pool, rule: "PSI-STO-1" });
}

/** On an item that has a power's actions: a dorje or a power stone. */
export const storedPower = defineTrait({
  kind: "storedPower",
  fields: {
    item: choiceSchema("StoredPower", ["dorje", "stone"]),
    /** Left out, the least that the power needs. */
    casterLevel: v.optional(countSchema),
    charges: v.optional(countSchema),
  },
  describe: ({ item }) => term("StoredPower", item),
});

type Stored = PieceOf<typeof storedPower>;

export function chargePools(figures: Figures, feature: Feature): Pool[] {
  const trait = feature.traits.find(storedPower.is);
  if (!trait) return [];
  const max = trait.charges ?? (trait.item === "dorje" ? DORJE_CHARGES : 1);
  return [poolOf(figures, `charges:${feature.id}`, msg("Pool.charges", { name: feature.name }), max)];
}

function storedIn({ feature, choices, facts }: Use): Stored | undefined {
  return choices.lender === undefined && !facts.has("prepaid") ? feature?.traits.find(storedPower.is) : undefined;
}

/** Its DC is that of the weakest manifester who could have made it. */
export function planStoredPower(use: Use): void {
  const { run, userId, feature, action, variables } = use;
  const trait = storedIn(use);
  if (!feature || !trait || action.nature !== "power") return;
  const level = variables.spellLevel ?? 1;
  asPsiLike(use, trait.casterLevel ?? baseCost(level), 10 + level + Math.floor(level / 2));
  use.facts.add("item").add(`item:${trait.item}`);
  if (trait.item === "dorje") use.facts.add("triggered");
  if (isFollowUp(action)) return;
  if (["swift", "immediate", "move"].includes(action.activation))
    use.action = { ...use.action, activation: "standard" };
  use.costs.push(...chargePools(run.figures(userId), feature).map((pool) => ({ pool, amount: 1 })));
}

/** The user's best class among those that have the power on their lists. */
export function classWith(figures: Figures, feature: Feature): Manifesting | undefined {
  const isListed = feature.actions.some(({ lists }) => lists?.length);
  return manifestersOf(figures)
    .map(({ trait }) => trait)
    .filter((trait) => castingLevel(figures, trait) > 0)
    .filter((trait) => !isListed || trait.lists.length === 0 || listedLevel(figures, trait, feature) !== undefined)
    .sort((a, b) => castingLevel(figures, b) - castingLevel(figures, a))[0];
}

/** 35-PSI-1. */
export function allowStoredPower(use: Use): void {
  const { run, userId, feature, choices, variables } = use;
  const trait = storedIn(use);
  if (!feature || !trait || isFollowUp(use.action)) return;
  const figures = run.figures(userId);
  const through = classWith(figures, feature);
  if (!through) return run.refuse(msg("Psionics.Refusal.notListed", { name: use.name }), "35-PSI-1");
  if (Object.keys(choices.augments ?? {}).length > 0) run.refuse(msg("Psionics.Refusal.fixedItem"));
  const needed = 10 + (variables.spellLevel ?? 1);
  if (trait.item === "stone" && (figures.scores[through.ability] ?? 0) < needed) {
    run.refuse(msg("Refusal.keyAbility", { ability: term("Ability", through.ability), needed }), "PSI-MAN-2");
  }
}

function masters(use: Use, feature: Feature): boolean {
  const { run, userId, variables } = use;
  const { spellLevel = 1, casterLevel = 1 } = variables;
  const addressed = `addressed:${feature.id}`;
  if (counted(run.creature(userId), addressed) <= 0) {
    if (!skillCheck(run, userId, "skill.psicraft", 15 + spellLevel, msg("Psionics.addressing"), "PSI-LRN-3"))
      return false;
    run.setCount(userId, addressed, 1);
  }
  const through = classWith(run.figures(userId), feature);
  const own = { label: msg("Term.manifesterLevel"), value: through ? castingLevel(run.figures(userId), through) : 0 };
  if (own.value >= casterLevel || passes(run, userId, sum([own]), casterLevel + 1, own.label, "35-PSI-1")) return true;
  const brainburn = msg("Psionics.brainburn");
  if (skillCheck(run, userId, "check.wis", BRAINBURN_DC, brainburn, "35-PSI-1")) return false;
  run.note(userId, msg("Psionics.brainburns"), { tone: "failure" });
  afflict(run, userId, brainburn, [damage.make({ amount: "1d6", type: "untyped" })]);
  return false;
}

/** A stone that its user fails to master keeps its power. */
export function masterStone(use: Use): boolean {
  const { run, userId, feature } = use;
  if (!feature || storedIn(use)?.item !== "stone" || isFollowUp(use.action) || masters(use, feature)) return true;
  run.count(userId, `charges:${feature.id}`, -1);
  run.note(userId, msg("Psionics.stoneKept"), { tone: "aside" });
  return false;
}
