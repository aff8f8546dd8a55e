import * as v from "valibot";
import { ABILITIES, type Ability } from "./creature.ts";
import { type Figures, type Held, scopeWithin, traitsOf } from "./figures.ts";
import { evaluate, formulaPhrase, type Scope } from "./formula.ts";
import { remembered } from "./memo.ts";
import { type Message, msg, type Phrase, term } from "./message.ts";
import { defineTrait } from "./pieces.ts";
import { formulaSchema, termSchema } from "./schema.ts";

/** One line of a sum. */
export interface Term {
  label: Phrase;
  value: number;
  type?: string;
  /** Why it is listed but not counted. */
  lost?: Message;
}

export interface Breakdown {
  total: number;
  terms: Term[];
}

/** A term that has still to meet the stacking rules. */
export interface Candidate extends Term {
  type: string;
  source: Held["source"];
}

// prettier-ignore
export const FIGURES = [
  ...ABILITIES, "ac", "attack", "damage", "save", "save.fort", "save.ref", "save.will", "skill", "check", "initiative",
  "speed", "hp", "grapple", "casterLevel", "resistanceCheck", "dc", "powerPoints", "powersKnown",
  "dispelCheck", "trip", "bullRush", "disarm", "sunder", "stability", "baseAttack", "armorEnhancement", "shieldEnhancement",
  "turningLevel", "turningUses", "turningCheck",
  "turningDamage", "extraAttacks", "carrying", "confirm", "spellFailure", "penetration", "cmb", "cmd", "concentration", "skillPoints", "levelAdjustment", "weaponSize",
  ...ABILITIES.map((ability) => `save.${ability}`), "d20", "deathSave", "spellDamage", "healing", "actions", "attunements",
];
// prettier-ignore
export const BONUS_TYPES = [
  "untyped", "alchemical", "armor", "circumstance", "competence", "deflection", "dodge", "enhancement", "inherent",
  "insight", "luck", "morale", "natural", "naturalEnhancement", "profane", "racial", "resistance", "sacred", "shield",
  "size", "worn",
];

export function figureName(figure: string): Phrase {
  const [group = "", id] = figure.split(".");
  if (group === "tool" && id) return term("Tool", id);
  if (group === "skill" && id) return term("Skill", id);
  if (group === "check" && id) return msg("Describe.abilityCheck", { ability: term("Ability", id) });
  return ABILITIES.some((ability) => ability === figure) ? term("Ability", figure) : term("Figure", figure);
}

export function isDistance(figure: string): boolean {
  return /^(speed|reach)\b/.test(figure);
}

function signedAmount(figure: string, amount: number): Phrase {
  if (!isDistance(figure)) return { signed: amount };
  return amount < 0 ? { feet: amount } : msg("Unit.plus", { amount: { feet: amount } });
}

export const modifier = defineTrait({
  kind: "modifier",
  fields: {
    /** A figure, or a whole group: "save" covers "save.will". */
    to: termSchema("Figure", FIGURES),
    value: formulaSchema,
    type: v.optional(termSchema("BonusType", BONUS_TYPES), "untyped"),
  },
  describe({ to, value, type }, scope) {
    const amount = formulaPhrase(value, scope);
    const params = { value: typeof amount === "number" ? signedAmount(to, amount) : amount, figure: figureName(to) };
    if (type === "untyped") return msg("Describe.modifier", params);
    return msg("Describe.typedModifier", { ...params, type: term("BonusType", type) });
  },
});

const figureGroup = remembered((figure) => figure.split(".")[0] ?? figure);

/** The creature's modifiers to a figure or to its group, in this situation. */
export function modifiersTo(figures: Figures, figure: string, scope: Scope = figures.scope): Candidate[] {
  const group = figureGroup(figure);
  return traitsOf(figures, modifier, scope, ({ to }) => to === figure || to === group).map(({ trait, source }) => ({
    label: source.name,
    value: evaluate(trait.value, scopeWithin(figures, source.feature, scope)),
    type: trait.type,
    source,
  }));
}

/** Each term that still counts, with the strongest of its group: of equals, the first. */
function withStrongest(terms: readonly Candidate[], groupOf: (one: Candidate) => string): [Candidate, Candidate][] {
  const standing = terms.filter(({ lost }) => !lost).map((each) => [each, groupOf(each)] as const);
  const strongest = new Map<string, Candidate>();
  for (const [each, group] of standing) {
    if (Math.abs(each.value) > Math.abs(strongest.get(group)?.value ?? 0)) strongest.set(group, each);
  }
  return standing.map(([each, group]) => [each, strongest.get(group) ?? each]);
}

/** Up to this many terms, comparing each pair is quicker than grouping them. */
const FEW = 8;

function termOf({ label, value, type, lost }: Candidate): Term {
  const shown: Term = type === "untyped" ? { label, value } : { label, value, type };
  if (lost) shown.lost = lost;
  return shown;
}

/**
 * Of copies of one source only the strongest counts, and of bonuses of one type only the best, unless that type `adds`.
 * The losers stay in the list, with the reason.
 */
export function stack(candidates: readonly Candidate[], adds: (type: string) => boolean): Term[] {
  const counted = candidates.filter(({ value }) => value !== 0);
  const hasRivals =
    counted.length > FEW || counted.some((one) => counted.some((other) => one !== other && one.type === other.type));
  if (!hasRivals) return counted.map(termOf);
  const terms = counted.map((each) => ({ ...each }));
  const copies = ({ type, value, source }: Candidate): string => `${type}|${value > 0}|${source.key}`;
  for (const [each, best] of withStrongest(terms, copies))
    if (best.source.id !== each.source.id) each.lost = msg("Stack.sameSource");
  const bonuses = terms.filter(({ value, type }) => value > 0 && !adds(type));
  for (const [each, best] of withStrongest(bonuses, ({ type }) => type))
    if (best !== each) each.lost = msg("Stack.outranked", { by: best.label });
  return terms.map(termOf);
}

export function sum(terms: readonly Term[]): Breakdown {
  const breakdown: Breakdown = { total: 0, terms: [] };
  for (const each of terms) {
    if (each.value === 0) continue;
    breakdown.terms.push(each);
    if (!each.lost) breakdown.total += each.value;
  }
  return breakdown;
}

export function abilityTerm(figures: Figures, ability: Ability): Term {
  return { label: term("Ability", ability), value: figures.modifiers[ability] };
}
