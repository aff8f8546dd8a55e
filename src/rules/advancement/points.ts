import { ABILITIES, type Ability, byAbility } from "../engine/creature.ts";
import type { Feature } from "../engine/feature.ts";
import { msg, term } from "../engine/message.ts";
import { modifier } from "../engine/modifiers.ts";
import type { ScoreMethods } from "./builder.ts";
import type { Draft } from "./draft.ts";
import type { Increase } from "./format.ts";
import { gainOutcome, headingOf, type Occasion } from "./occasion.ts";
import type { HitPointsQuestion, PointsQuestion, Row, ScoresQuestion } from "./question.ts";

const WARRIOR_DIE = 10;
const TYPED_SCORES = { least: 1, most: 30 };

export function spent(amounts: Readonly<Record<string, number>>): number {
  return Object.values(amounts).reduce((total, amount) => total + amount, 0);
}

/** Asks, and keeps the whole, positive amounts that name a row. */
export function askPoints(draft: Draft, asked: Omit<PointsQuestion, "kind" | "amounts">): Record<string, number> {
  const question: PointsQuestion = { ...asked, kind: "points", amounts: {} };
  const given = Object.entries(draft.ask(question).amounts ?? {});
  question.amounts = Object.fromEntries(
    given.filter(([id, amount]) => Number.isInteger(amount) && amount > 0 && asked.rows.some((row) => row.id === id)),
  );
  draft.remember(asked.id, { amounts: question.amounts });
  return question.amounts;
}

export function abilityRows(draft: Draft, { points, each = points, worth, among, cap = Infinity }: Increase): Row[] {
  const { scores } = draft.figures();
  return (among ?? ABILITIES).flatMap((id) => {
    const base = scores[id];
    const most = Math.max(0, Math.min(each, Math.floor((cap - (base ?? 0)) / worth)));
    return base === null ? [] : [{ id, name: term("Ability", id), base, worth, most }];
  });
}

/** Points that are left over stay due. */
export function increaseScores(occasion: Occasion, increase: Increase): void {
  const { draft, step, id } = occasion;
  const name = step.name ?? msg("Build.Step.increase");
  const earlier = draft.spentBefore(id);
  const had = (row?: string): number =>
    earlier.reduce((total, [each, points]) => total + (row === undefined || each === row ? points : 0), 0);
  const each = increase.each ?? increase.points;
  const rows = abilityRows(draft, increase).map((row) => ({ ...row, most: Math.min(row.most, each - had(row.id)) }));
  const budget = increase.points - had();
  const amounts = askPoints(draft, { ...headingOf(occasion), step: "increase", name, budget, rows });
  const room = rows.reduce((total, { most }) => total + most, 0);
  if (spent(amounts) >= Math.min(budget, room)) draft.settle(id);
  const gains = Object.entries(amounts).map(([to, points]) => ({
    to,
    value: points * increase.worth,
    type: increase.type,
  }));
  if (gains.length === 0) return;
  gainOutcome(occasion, {
    name,
    values: gains.map(({ to }) => to),
    names: gains.map(({ to, value }) => msg("Build.raised", { name: term("Ability", to), value: { signed: value } })),
    traits: gains.map((fields) => modifier.make(fields)),
  });
}

/** The first Hit Die gives its maximum. Any other is rolled, or gives its average, rounded up. */
export function askHitPoints(draft: Draft, die: number): void {
  if (draft.characterLevel === 1) return draft.editRecord({ hitPoints: die });
  const fixed = Math.floor(die / 2) + 1;
  const heading = { id: "hitPoints", step: "hitPoints", name: msg("Build.Step.hitPoints") };
  const question: HitPointsQuestion = { ...heading, kind: "hitPoints", die, fixed, value: fixed };
  question.value = draft.ask(question).amounts?.value ?? fixed;
  draft.editRecord({ hitPoints: Math.max(0, Math.floor(question.value)) });
  draft.remember(question.id, { amounts: { value: question.value } });
}

/** From most to least useful, at a guess: a big Hit Die fights, and any other class leans on its magic or its speed. */
function priorities(levelled: Feature | undefined, die: number): Ability[] {
  const traits = (levelled?.traits ?? []) as { ability?: Ability }[];
  const key = traits.flatMap(({ ability }) => ability ?? []);
  const first: Ability[] = die >= WARRIOR_DIE ? ["str", "con", ...key] : [...key, "dex", "con"];
  return [...new Set<Ability>([...first, "dex", "wis", "int", "str", "cha"])];
}

/** What a method starts from. */
function firstScores({ array, costs }: ScoreMethods, method: string, order: Ability[]): Record<Ability, number> {
  const free = [...costs].find(([, cost]) => cost === 0)?.[0] ?? 10;
  return byAbility((ability) => (method === "array" ? (array[order.indexOf(ability)] ?? free) : free));
}

export function budgetOf(method: string): number | undefined {
  return method.startsWith("buy:") ? Number(method.slice(4)) : undefined;
}

export function costOf({ methods, amounts }: ScoresQuestion): number {
  return Object.values(amounts).reduce((total, score) => total + (methods.costs.get(score) ?? 0), 0);
}

export function scoreRange({ methods, method }: ScoresQuestion): { least: number; most: number } {
  const scores = [...methods.costs.keys()];
  return method === "typed" ? TYPED_SCORES : { least: Math.min(...scores), most: Math.max(...scores) };
}

/** Scores that were typed on the sheet beforehand are kept. */
export function askScores(draft: Draft, die: number): void {
  const { abilities } = draft.creature.profile;
  const methods = draft.builder.schedule.scores;
  const heading = { id: "scores", step: "scores", name: msg("Build.Step.scores") };
  const question: ScoresQuestion = { ...heading, kind: "scores", methods, method: "typed", amounts: {} };
  const { ids, amounts } = draft.ask(question);
  const isBlank = ABILITIES.every((ability) => abilities[ability] === 10);
  question.method = ids?.[0] ?? (isBlank && !amounts ? "array" : "typed");
  const initial =
    question.method === "typed" ? abilities : firstScores(methods, question.method, priorities(draft.levelled, die));
  const scores = byAbility((ability) => amounts?.[ability] ?? initial[ability] ?? 10);
  question.amounts = scores;
  draft.editProfile({ abilities: byAbility((ability) => Math.max(0, Math.floor(scores[ability]))) });
  draft.remember(question.id, { ids: [question.method], amounts: scores });
}
