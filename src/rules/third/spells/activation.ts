import { isFollowUp } from "../../engine/action.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import { sum } from "../../engine/modifiers.ts";
import { afflict } from "../../engine/pipeline.ts";
import type { Use } from "../../engine/use.ts";
import { passes, skillCheck } from "../checks.ts";
import { damage } from "../injury/damage.ts";
import { casterLevelIn, castingLevel, type Spellcasting, spellcasting } from "../magic/spellcasting.ts";
import { listedSpellLevel } from "./lists.ts";
import { RULE, type Stored, storedIn } from "./stored.ts";
import { keptLevels } from "../creature/scores.ts";

const SKILL = "useMagicDevice";
const DEVICE_DC = 20;
const MISHAP_DC = 5;

/** A wand or a scroll that is being used now. */
function activated(use: Use): Stored | undefined {
  const trait = storedIn(use);
  const isFresh = !use.unrestricted && !isFollowUp(use.action) && !use.facts.has("prepaid");
  return isFresh && trait?.item !== "potion" ? trait : undefined;
}

/** The user's best class with the spell on its lists. A scroll also needs the score to cast it. */
function classFor({ run, userId, feature, variables }: Use, { item }: Stored): Spellcasting | undefined {
  const figures = run.figures(userId);
  const isListed = feature?.actions.some(({ lists }) => lists?.length);
  const needed = item === "scroll" ? 10 + (variables.spellLevel ?? 0) : 0;
  return traitsOf(figures, spellcasting)
    .map(({ trait }) => trait)
    .filter((trait) => castingLevel(figures, trait) > 0 && (figures.scores[trait.ability] ?? 0) >= needed)
    .filter(({ classId }) => !feature || !isListed || listedSpellLevel(figures, classId, feature) !== undefined)
    .sort((a, b) => casterLevelIn(figures, b) - casterLevelIn(figures, a))[0];
}

function isTrained({ creature }: Figures): boolean {
  return [creature.profile, ...keptLevels(creature)].some(({ skills }) => (skills[SKILL] ?? 0) > 0);
}

export function allowActivation(use: Use): void {
  const trait = activated(use);
  if (!trait || classFor(use, trait) || isTrained(use.run.figures(use.userId))) return;
  use.run.refuse(msg("Spells.cannotActivate", { name: use.name, skill: term("Skill", SKILL) }), RULE);
}

function masters(use: Use, trait: Stored): boolean {
  const { run, userId, name, variables } = use;
  const through = classFor(use, trait);
  const isScroll = trait.item === "scroll";
  const dc = DEVICE_DC + (isScroll ? trait.casterLevel : 0);
  if (!through) return skillCheck(run, userId, `skill.${SKILL}`, dc, name, RULE);
  const own = { label: msg("Term.casterLevel"), value: casterLevelIn(run.figures(userId), through) };
  if (!isScroll || own.value >= trait.casterLevel) return true;
  if (passes(run, userId, sum([own]), trait.casterLevel + 1, own.label, RULE)) return true;
  const mishap = msg("Spells.mishap");
  if (skillCheck(run, userId, "check.wis", MISHAP_DC, mishap, RULE)) return false;
  run.note(userId, msg("Spells.surges"), { rule: RULE, tone: "failure" });
  afflict(run, userId, mishap, [
    damage.make({ amount: `${Math.max(1, variables.spellLevel ?? 0)}d6`, type: "untyped" }),
  ]);
  return false;
}

/** An item that its user fails to master keeps its spell. */
export function activate(use: Use): boolean {
  const trait = activated(use);
  if (!trait || masters(use, trait)) return true;
  for (const { pool, amount } of use.costs) use.run.count(use.userId, pool.id, -amount);
  use.run.note(use.userId, msg("Spells.itemKept"), { rule: RULE, tone: "aside" });
  return false;
}
