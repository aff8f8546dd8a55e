import * as v from "valibot";
import { ABILITIES } from "../../engine/creature.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import type { Scope } from "../../engine/formula.ts";
import { list, msg, type Phrase, term } from "../../engine/message.ts";
import { figureName, type Term } from "../../engine/modifiers.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { choiceSchema, countSchema, termSchema } from "../../engine/schema.ts";
import { SKILLS, TOOLS } from "../tables.ts";

const SHARES = { half: 0.5, full: 1, expert: 2 };

// prettier-ignore
const KNOWN = [
  ...ABILITIES.map((ability) => `save.${ability}`), ...[...SKILLS.keys()].map((skill) => `skill.${skill}`),
  ...[...TOOLS.keys()].map((tool) => `tool.${tool}`), "initiative", "weapon.simple", "weapon.martial", "armor.light",
  "armor.medium", "armor.heavy", "armor.shield",
];

function nameOf(id: string): Phrase {
  const [group, key = ""] = id.split(".");
  return group === "weapon" && !KNOWN.includes(id) ? term("Feature", key) : figureName(id);
}

export const proficiency = defineTrait({
  kind: "proficiency",
  rule: "24-D20-3",
  fields: {
    to: v.pipe(v.array(termSchema("Figure", KNOWN)), v.minLength(1)),
    rank: v.optional(choiceSchema("Rank", ["half", "full", "expert"]), "full"),
  },
  describe: ({ to, rank }) => msg("Fifth.Describe.named", { name: term("Rank", rank), what: list(to.map(nameOf)) }),
});

/** The numbers of a class. It belongs on a feature of type "class", whose key is the class id. */
export const classTable = defineTrait({
  kind: "classTable",
  fields: { hitDie: v.pipe(countSchema, v.minValue(2)) },
  describe: ({ hitDie }) => msg("Fifth.Describe.hitDie", { hitDie }),
});

export function proficiencyBonus({ creature: { profile }, level }: Pick<Figures, "creature" | "level">): number {
  const rating = profile.levels.length > 0 ? level : (profile.challenge ?? level);
  return 1 + Math.ceil(Math.max(1, rating) / 4);
}

/** The best rank that the creature has in any of `ids`. */
export function rankIn(figures: Figures, ids: readonly string[], scope?: Scope): keyof typeof SHARES | undefined {
  const ranks = traitsOf(figures, proficiency, scope)
    .filter(({ trait }) => trait.to.some((id) => ids.includes(id)))
    .map(({ trait }) => trait.rank);
  return (["expert", "full", "half"] as const).find((rank) => ranks.includes(rank));
}

/** 24-D20-3: it is added once, whatever gives it. */
export function proficiencyTerm(figures: Figures, rank: keyof typeof SHARES | undefined): Term[] {
  return rank ? [{ label: term("Rank", rank), value: Math.floor(proficiencyBonus(figures) * SHARES[rank]) }] : [];
}

/** A stat block lists only what its creature can use. */
export function isTrainedIn(figures: Figures, ids: readonly string[], scope?: Scope): boolean {
  return figures.creature.profile.levels.length === 0 || rankIn(figures, ids, scope) !== undefined;
}
