import { quality } from "../../rules/common/qualities.ts";
import type { FeatureInput } from "../../rules/engine/feature.ts";
import { modifier } from "../../rules/engine/modifiers.ts";
import type { Trait } from "../../rules/engine/pieces.ts";
import { before, brackets, end, mark, opening, opt, parseAll, split } from "../grammar/parser.ts";
import { type Input, textOf, tokenise } from "../grammar/tokens.ts";
import { capitalised } from "../text.ts";
import { COMMON } from "../words/common.ts";
import { FEAT } from "../words/skills.ts";
import type { Dialect } from "./dialect.ts";
import { pieces } from "./subject.ts";

// prettier-ignore
const QUALITIES = [
  "blindFight", "track", "weaponFinesse", "combatReflexes", "improvedUnarmedStrike", "preciseShot", "powerAttack",
  "combatExpertise",
] as const;

/** The feats that both games word alike, which work with no compendium at hand. */
const SHARED: Record<string, Trait[]> = {
  ...Object.fromEntries(QUALITIES.map((id) => [id, [quality.make({ id })]])),
  mobility: [modifier.make({ to: "ac", value: 4, type: "dodge", when: ["opportunity", "movement"] })],
  pointBlankShot: ["attack", "damage"].map((to) => modifier.make({ to, value: 1, when: ["ranged", "pointBlank"] })),
};

/** A feat that is neither wired here nor in the printed figures is left for its compendium entry. */
export function readFeats(line: Input | undefined, dialect: Dialect): FeatureInput[] {
  const entries = (line ? split(line, mark(",;")) : []).filter((entry) => !opening(before(COMMON.none, end), entry));
  return entries.map((entry) => {
    // A bonus feat's raised letter comes out of a paste as a plain one.
    const name = capitalised(
      textOf(entry)
        .replace(/(?<=[\p{Ll})]) ?[BS]\b(?![\p{L}'’])| ?\([BS]\)|^(?:and|et) /gu, "")
        .trim(),
    ).slice(0, 100);
    const known = (text: string): string | undefined =>
      parseAll(before(FEAT, opt(brackets)), tokenise(text, entry.language));
    const key = known(name) ?? known(name.replace(/b$/i, "")) ?? "";
    const traits = SHARED[key] ?? dialect.feats[key];
    const automated = traits !== undefined || key === "printed";
    return { name: name || "?", type: "feat", automated, ...(traits && { key }), traits: pieces(traits ?? []) };
  });
}
