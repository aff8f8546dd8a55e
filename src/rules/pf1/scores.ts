import { ABILITIES, type Ability, counted, type Running } from "../engine/creature.ts";
import { DAY } from "../engine/duration.ts";
import { type Figures, scopeWithin, traitsOf } from "../engine/figures.ts";
import { evaluate } from "../engine/formula.ts";
import { list, msg, type Phrase } from "../engine/message.ts";
import { type Breakdown, type Candidate, modifier, sum, type Term } from "../engine/modifiers.ts";
import type { Trait } from "../engine/pieces.ts";
import { Run } from "../engine/run.ts";
import { lossTerm, naturalScore } from "../third/creature/scores.ts";
import { stacked } from "../third/creature/stacking.ts";
import type { ScoreRules } from "../third/edition.ts";

/** In a running effect's memo: its bonuses have lasted a day, and are part of the score. */
const IN_SCORE = "inScore";
export const LASTING_BONUS = "lastingBonus";

const COMPARES_LEVELS = /^@[\w.]+ *[<>]=/;

/** What a creature is, has learnt or wears counts in the score. What comes and goes does not, until a day has passed. */
function isPermanent({ creature, conditions }: Figures, { source, value }: Candidate, trait: Trait): boolean {
  if (conditions.has(source.id)) return false;
  const running = creature.running.find(({ id }) => id === source.id);
  if (running) return value > 0 && running.memo?.[IN_SCORE] === true;
  return source.feature?.type !== "buff" && (trait.when ?? []).every((clause) => COMPARES_LEVELS.test(clause));
}

function modifiersOf(figures: Figures, ability: Ability): { permanent: Candidate[]; passing: Candidate[] } {
  const sorted = { permanent: [] as Candidate[], passing: [] as Candidate[] };
  for (const { trait, source } of traitsOf(figures, modifier)) {
    if (trait.to !== ability) continue;
    const value = evaluate(trait.value, scopeWithin(figures, source.feature));
    const candidate = { label: source.name, value, type: trait.type, source };
    sorted[isPermanent(figures, candidate, trait) ? "permanent" : "passing"].push(candidate);
  }
  return sorted;
}

/** PF-BON-6, PF-ABD-5. */
function score(figures: Figures, ability: Ability): Breakdown | null {
  const natural = naturalScore(figures.creature, ability);
  if (natural === null) return null;
  return sum([
    { label: msg("Term.base"), value: natural },
    lossTerm(figures, ability, "abilityDrain", msg("Term.abilityDrain")),
    ...stacked(modifiersOf(figures, ability).permanent),
  ]);
}

function damageTo({ creature }: Figures, ability: Ability): number {
  return Math.max(0, counted(creature, `abilityDamage:${ability}`));
}

function namesOf(terms: readonly Term[]): Phrase {
  return list(terms.filter(({ lost }) => !lost).map(({ label }) => label));
}

/** PF-BON-1, PF-ABD-1, PF-ABD-4: each of the three rounds on its own total. */
function adjustments(figures: Figures, ability: Ability): Term[] {
  const { permanent, passing } = modifiersOf(figures, ability);
  const damaged = damageTo(figures, ability);
  if (passing.length === 0 && damaged === 0) return [];
  const bonuses = passing.filter(({ value }) => value > 0);
  const penalties = stacked(passing.filter(({ value }) => value < 0));
  // A temporary bonus adds only what it has over a permanent one of its type.
  const bonus = sum(stacked([...permanent, ...bonuses])).total - sum(stacked(permanent)).total;
  const penalty = Math.max(0, Math.min(0 - sum(penalties).total, (score(figures, ability)?.total ?? 0) - 1));
  const points = (what: Phrase, count: number): Term => ({
    label: msg("Pf1.points", { what, count: { signed: count } }),
    value: Math.trunc(count / 2) + 0,
  });
  return sum([
    points(namesOf(stacked(bonuses)), bonus),
    points(msg("Term.abilityDamage"), -damaged),
    points(namesOf(penalties), -penalty),
  ]).terms;
}

function margin(figures: Figures, ability: Ability): number | null {
  const total = score(figures, ability)?.total;
  return total === undefined ? null : total - damageTo(figures, ability);
}

/** PF-ABD-2, PF-ABD-5. Dexterity drained to 0 leaves a creature awake. */
function collapseOf(figures: Figures): string[] {
  const spent = ABILITIES.filter((ability) => (margin(figures, ability) ?? 1) <= 0);
  if (spent.includes("con")) return ["dead"];
  return spent.map((ability) => (ability === "dex" && damageTo(figures, "dex") === 0 ? "helpless" : "unconscious"));
}

export const SCORES: ScoreRules = {
  score,
  adjustments,
  margin,
  room(figures, ability, loss) {
    const total = score(figures, ability)?.total;
    if (total === undefined) return null;
    return loss === "abilityDrain" ? Math.max(0, total) : Infinity;
  },
  collapse: collapseOf,
  vitality: ({ profile }) => (profile.type === "undead" && profile.abilities.con === null ? "cha" : "con"),
};

function raisesScore(trait: Trait): boolean {
  return modifier.is(trait) && ABILITIES.some((ability) => ability === trait.to) && Number(trait.value) > 0;
}

/** PF-BON-6: starts the day's count for each new bonus that will outlast it. */
export function timeBonuses(run: Run, creatureId: string): void {
  const due = { at: run.now + DAY };
  for (const running of run.creature(creatureId).running) {
    const { process, memo, zone: keptBy, ends, traits } = running;
    if (process || keptBy !== undefined || memo?.[IN_SCORE] || (ends && ends.at <= due.at)) continue;
    if (traits.some(raisesScore)) run.edit(creatureId, running, { process: { kind: LASTING_BONUS, due, state: {} } });
  }
}

export function makePermanent(run: Run, creatureId: string, due: Running[]): void {
  for (const running of due) {
    const after: Running = { ...running, memo: { ...running.memo, [IN_SCORE]: true } };
    delete after.process;
    run.apply({ op: "edit", creature: creatureId, before: running, after });
    run.note(creatureId, msg("Pf1.inScore", { name: running.name }), { rule: "PF-BON-6", secret: { of: creatureId } });
  }
}
