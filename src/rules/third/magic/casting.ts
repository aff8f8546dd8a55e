import type { Ability } from "../../engine/creature.ts";
import { traitsOf } from "../../engine/figures.ts";
import { evaluate, type Scope, widen } from "../../engine/formula.ts";
import { msg, type Phrase, term } from "../../engine/message.ts";
import type { Breakdown } from "../../engine/modifiers.ts";
import type { Run } from "../../engine/run.ts";
import { type Use, useScope } from "../../engine/use.ts";
import { expendFocus, isFocused } from "../../psionics/focus.ts";
import { manifestingOf } from "../../psionics/manifesting.ts";
import { isFresh } from "./states.ts";
import { armor } from "../creature/armor.ts";
import { isCast, isPsionic } from "./spell-resistance.ts";
import { castingLevel, castingOf } from "./spellcasting.ts";
import { totalOf } from "../creature/stacking.ts";
import { type D20, rollChance, rollD20 } from "../tests.ts";

const DEAFENED_FAILURE = 20;

/** The level that the user has for this action, before any choice or adjustment. */
export function ownCasterLevel(use: Use): number {
  const figures = use.run.figures(use.userId);
  const source = (manifestingOf(use) ?? castingOf(use))?.trait;
  if (use.action.nature === "power" || use.action.casterLevel === undefined) {
    if (source) return castingLevel(figures, source);
  }
  return use.action.casterLevel === undefined ? figures.level : evaluate(use.action.casterLevel, useScope(use));
}

export function keyAbilityOf(use: Use): Ability {
  return (manifestingOf(use) ?? castingOf(use))?.trait.ability ?? "cha";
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

function takenFifteen(run: Run, creatureId: string, { total, terms }: Breakdown): Pick<D20, "total" | "roll"> {
  const label = msg("Psionics.takeFifteen");
  expendFocus(run, creatureId, label);
  return {
    total: 15 + total,
    roll: { by: creatureId, dice: [], terms: [{ label, value: 15 }, ...terms], total: 15 + total },
  };
}

export function concentrationCheck(run: Run, creatureId: string, check: Concentration): boolean {
  const { dc, cause, rule, scope, words = "Reason" } = check;
  const figures = run.figures(creatureId);
  const bonus = run.rules.figure(figures, "skill.concentration", scope);
  const d20 =
    check.takeFifteen && isFocused(figures)
      ? takenFifteen(run, creatureId, bonus)
      : rollD20(run, { of: creatureId, by: creatureId }, "concentration", bonus);
  const ruling = run.ruling(creatureId, "concentration", d20.total >= dc);
  run.note(creatureId, msg(`${words}.${ruling.value ? "concentrates" : "losesConcentration"}`, { cause }), {
    rule,
    ruling,
    tone: ruling.value ? "success" : "failure",
    roll: d20.roll,
    against: { of: creatureId, label: msg("Term.dc"), total: dc, terms: [] },
  });
  return ruling.value;
}

/** One Concentration check. False: the spell or power is lost (PSI-CONC-1). */
export function concentrate(use: Use, dc: number, cause: Phrase, rule: string, words?: string): boolean {
  const { defensively, takeFifteen } = use.choices;
  const scope = widen(useScope(use), defensively ? ["defensively"] : []);
  return concentrationCheck(use.run, use.userId, { dc, cause, rule, scope, takeFifteen, words });
}

const DISTRACTION_DCS = { vigorous: 10, violent: 15, rain: 5, hail: 10 };

/** PSI-CONC-4 to PSI-CONC-8, 35-PLA-4: a check for each distraction, and all must pass. */
export function keepConcentration(use: Use): boolean {
  const { nature } = use.action;
  if (!isFresh(use) || use.facts.has("item:dorje")) return true;
  const { distraction, distractionDc } = use.choices;
  const { conditions } = use.run.figures(use.userId);
  const level = use.variables.spellLevel ?? 0;
  const distractions: [applies: boolean, dc: number, cause: Phrase, rule: string][] = [
    [distractionDc !== undefined, (distractionDc ?? 0) + level, msg("Distraction.power"), "PSI-CONC-4"],
    [conditions.has("grappling"), 20 + level, term("Condition", "grappling"), "PSI-CONC-5"],
    [
      distraction !== undefined,
      DISTRACTION_DCS[distraction ?? "rain"] + level,
      term("Distraction", distraction ?? ""),
      "PSI-CONC-6",
    ],
    [use.choices.defensively === true, 15 + level, term("Fact", "defensively"), "PSI-CONC-7"],
    [conditions.has("entangled"), isPsionic(nature) ? 15 : 15 + level, term("Condition", "entangled"), "PSI-CONC-8"],
  ];
  return distractions.every(([applies, dc, cause, rule]) => !applies || concentrate(use, dc, cause, rule));
}

/** Armour against an arcane spell's gestures, deafness against any spell's words (35-COND-5). */
export function avoidSpellFailure(use: Use): boolean {
  const { run, userId, action } = use;
  // A scenario's plain steps name no die for it.
  if (action.nature !== "spell" || use.unrestricted) return true;
  const user = run.figures(userId);
  const hampered = castingOf(use)?.trait.arcane === true && action.components.includes("somatic");
  const worn = traitsOf(user, armor).reduce((total, { trait }) => total + trait.spellFailure, 0);
  const deaf = user.conditions.has("deafened") && action.components.includes("verbal");
  const risks: [percent: number, cause: Phrase][] = [
    [hampered ? worn : 0, term("BonusType", "armor")],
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
