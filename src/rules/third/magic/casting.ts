import type { Ability } from "../../engine/creature.ts";
import { traitsOf } from "../../engine/figures.ts";
import { evaluate, type Scope, widen } from "../../engine/formula.ts";
import { msg, type Phrase, term } from "../../engine/message.ts";
import type { Run } from "../../engine/run.ts";
import { type Use, useScope } from "../../engine/use.ts";
import { armor } from "../creature/armor.ts";
import { totalOf } from "../creature/stacking.ts";
import { type Distraction, editionOf } from "../edition.ts";
import { againstDc } from "../../common/shown-rolls.ts";
import { rollChance } from "../tests.ts";
import { isCast } from "./spell-resistance.ts";
import { casterLevelIn, castingOf } from "./spellcasting.ts";
import { isFresh } from "./states.ts";
import { castsIn } from "../classes/caster-traits.ts";

const DEAFENED_FAILURE = 20;

/** The level that the user has for this action, before any choice or adjustment. */
export function ownCasterLevel(use: Use): number {
  const figures = use.run.figures(use.userId);
  const source = editionOf(use.run.rules).casting.sourceOf(use);
  if (use.action.nature === "power" || use.action.casterLevel === undefined) {
    if (source) return casterLevelIn(figures, source);
  }
  return use.action.casterLevel === undefined ? figures.level : evaluate(use.action.casterLevel, useScope(use));
}

export function keyAbilityOf(use: Use): Ability {
  return editionOf(use.run.rules).casting.sourceOf(use)?.ability ?? "cha";
}

/** PSI-ML-1 to PSI-ML-4, 35-NEG-3. */
export function planCasterLevel(use: Use): void {
  const { action, choices, variables, labels } = use;
  // What anyone can do is no special ability.
  const isCommon = action.nature === "ex" && use.run.rules.commonFeatures.has(use.feature?.id ?? "");
  if (action.nature !== "weapon" && !isCommon) labels.push(term("Nature", action.nature));
  const chosen = { label: msg("Term.base"), value: choices.casterLevel ?? ownCasterLevel(use) };
  const adjusted = totalOf(use.run.figures(use.userId), "casterLevel", [chosen], useScope(use));
  variables.casterLevel = Math.max(0, adjusted.total);
  if (isCast(action.nature) && (use.feature?.level ?? action.level) !== undefined) {
    labels.push(msg("Describe.level", { level: variables.spellLevel ?? 0 }));
  }
}

export function allowCasterLevel(use: Use): void {
  const own = ownCasterLevel(use);
  if ((use.choices.casterLevel ?? own) > own) use.run.refuse(msg("Refusal.levelTooHigh", { level: own }), "PSI-ML-2");
}

interface Concentration {
  dc: number;
  cause: Phrase;
  rule: string;
  scope?: Scope;
  /** PSI-FOC-2: it expends its focus, if it has it, and the die counts as 15. */
  takeFifteen?: boolean | undefined;
  /** The group of strings that tell the result, where a failure loses no spell. */
  words?: string | undefined;
}

export function concentrationCheck(run: Run, creatureId: string, check: Concentration): boolean {
  const { dc, cause, rule, scope, words = "Reason" } = check;
  const d20 = editionOf(run.rules).casting.concentrate(run, creatureId, scope, check.takeFifteen === true);
  const ruling = run.ruling(creatureId, "concentration", d20.total >= dc);
  run.note(creatureId, msg(`${words}.${ruling.value ? "concentrates" : "losesConcentration"}`, { cause }), {
    rule,
    ...againstDc(d20.roll, ruling, creatureId, dc),
  });
  return ruling.value;
}

/** One Concentration check. False: the spell or power is lost (PSI-CONC-1). */
export function concentrate(use: Use, dc: number, cause: Phrase, rule: string, words?: string): boolean {
  const { defensively, takeFifteen } = use.choices;
  const scope = widen(useScope(use), [`ability:${keyAbilityOf(use)}`, ...(defensively ? ["defensively"] : [])]);
  return concentrationCheck(use.run, use.userId, { dc, cause, rule, scope, takeFifteen, words });
}

const DISTRACTION_DCS = { vigorous: 10, violent: 15, extreme: 20, rain: 5, hail: 10 };

/** PSI-CONC-4 to PSI-CONC-8, 35-PLA-4: a check for each distraction, and all must pass. */
export function keepConcentration(use: Use): boolean {
  if (!isFresh(use) || use.facts.has("triggered") || use.facts.has("item:potion")) return true;
  const { distraction, distractionDc } = use.choices;
  const level = use.variables.spellLevel ?? 0;
  const all: Distraction[] = [];
  if (distractionDc !== undefined)
    all.push({ dc: distractionDc + level, cause: msg("Distraction.power"), rule: "PSI-CONC-4" });
  if (distraction !== undefined)
    all.push({ dc: DISTRACTION_DCS[distraction] + level, cause: term("Distraction", distraction), rule: "PSI-CONC-6" });
  all.push(...editionOf(use.run.rules).casting.distractions(use, level));
  return all.every(({ dc, cause, rule }) => concentrate(use, dc, cause, rule));
}

/** Armour against an arcane spell's gestures, deafness against any spell's words (35-COND-5). */
export function avoidSpellFailure(use: Use): boolean {
  const { run, userId, action } = use;
  // A scenario's plain steps name no die for it.
  if (action.nature !== "spell" || use.unrestricted) return true;
  const user = run.figures(userId);
  const hampered = castingOf(use)?.trait.arcane === true && action.components.includes("somatic");
  const worn = traitsOf(user, armor)
    .filter(({ trait }) => !castsIn(user, castingOf(use)?.trait.classId, trait.category))
    .reduce((total, { trait }) => total + trait.spellFailure, 0);
  const deaf = user.conditions.has("deafened") && action.components.includes("verbal");
  const risks: [percent: number, cause: Phrase][] = [
    [hampered ? Math.max(0, worn + totalOf(user, "spellFailure", []).total) : 0, term("BonusType", "armor")],
    [deaf ? DEAFENED_FAILURE : 0, term("Condition", "deafened")],
  ];
  return risks.every(([percent, cause]) => {
    if (percent === 0) return true;
    const { face, roll } = rollChance(run, userId, "spellFailure");
    const ruling = run.ruling(userId, "spellFailure", face <= percent);
    const message = msg(ruling.value ? "Reason.spellFails" : "Reason.spellHolds", { percent, cause });
    run.note(userId, message, { ruling, roll, tone: ruling.value ? "failure" : "success" });
    return !ruling.value;
  });
}
