import { SKILLS } from "../../rules/dnd2024/tables.ts";
import type { Ability as Score } from "../../rules/engine/creature.ts";
import type { ProfileInput } from "../../rules/engine/feature.ts";
import type { Context } from "./build/context.ts";
import { type Draft, quality } from "./build/piece.ts";
import { mergedTraits, type Quality } from "./defences.ts";
import type { Header } from "./header.ts";

/** What a printed total has besides its ability modifier: proficiency where it is that, or else a plain number. */
function training(
  totals: Record<string, number>,
  group: string,
  abilityOf: (id: string) => Score,
  context: Context,
): { plain: Record<string, number>; traits: Draft[] } {
  const gaps = Object.entries(totals).map(([id, total]) => [id, total - context.modifiers[abilityOf(id)]] as const);
  const ranked = (times: number): string[] =>
    gaps.filter(([, gap]) => gap === times * context.proficiency).map(([id]) => `${group}.${id}`);
  const ranks = { full: ranked(1), expert: group === "skill" ? ranked(2) : [] };
  const trained = Object.values(ranks).flat();
  return {
    plain: Object.fromEntries(gaps.filter(([id, gap]) => gap !== 0 && !trained.includes(`${group}.${id}`))),
    traits: Object.entries(ranks).flatMap(([rank, to]) => (to.length > 0 ? [{ kind: "proficiency", to, rank }] : [])),
  };
}

/** The figures from which the rules work out the printed totals. */
export function profileOf(header: Header, qualities: readonly Quality[], context: Context): ProfileInput {
  const { type, subtypes, size, abilities, speeds, hp, ac, hitDice = 1, challenge = 0, alignment } = header;
  const { modifiers } = context;
  const saves = training(header.saves, "save", (id) => id as Score, context);
  const skills = training(header.skills, "skill", (id) => SKILLS.get(id) ?? "int", context);
  const initiative = (header.initiative ?? modifiers.dex) - modifiers.dex;
  return {
    ...{ type, subtypes, size, abilities, speeds, hitDice, challenge, saves: saves.plain, skills: skills.plain },
    ...(alignment && { alignment }),
    hitPoints: hp - hitDice * modifiers.con,
    traits: [
      { kind: "acFormula", base: ac - modifiers.dex },
      ...(initiative === 0 ? [] : [{ kind: "modifier", to: "initiative", value: initiative }]),
      ...saves.traits,
      ...skills.traits,
      ...mergedTraits(qualities),
      ...(header.hovers ? [quality("hover")] : []),
      ...(header.telepathy === undefined ? [] : [{ kind: "telepathy", feet: header.telepathy }]),
      ...[...context.castsWith].map((ability) => ({ kind: "spellcasting", classId: `${ability}Magic`, ability })),
    ],
  };
}
