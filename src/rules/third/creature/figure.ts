import { bestSpeed } from "../../common/granted-speed.ts";
import { hasQuality, sourcesOf } from "../../common/qualities.ts";
import { ABILITIES, type Ability } from "../../engine/creature.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { type Scope, widen } from "../../engine/formula.ts";
import { InputError, msg, term } from "../../engine/message.ts";
import { abilityTerm, type Breakdown, sum, type Term } from "../../engine/modifiers.ts";
import { classSave, classTable } from "../classes.ts";
import type { Edition } from "../edition.ts";
import { armor, armorClass } from "./armor.ts";
import { burdenOf } from "./load.ts";
import { keptLevels } from "./scores.ts";
import { totalOf } from "./stacking.ts";
import { speedCap } from "../spells/fog.ts";

export const SAVES: ReadonlyMap<string, Ability> = new Map([
  ["fort", "con"],
  ["ref", "dex"],
  ["will", "wis"],
]);

const GASEOUS_SPEED = 10;

function own(record: Readonly<Record<string, number>>, id: string): number {
  return Object.hasOwn(record, id) ? (record[id] ?? 0) : 0;
}

function saveBonus(edition: Edition, figures: Figures, save: string, scope: Scope): Breakdown {
  const ability = save === "fort" ? edition.scores.vitality(figures.creature) : SAVES.get(save);
  if (!ability) throw new InputError(msg("Error.unknownFigure", { figure: save }));
  const classes = traitsOf(figures, classTable).map(({ trait, source }) => ({
    label: source.name,
    value: classSave(trait, save, figures.classLevels[source.feature?.key ?? ""] ?? 0),
  }));
  const base = { label: msg("Term.base"), value: own(figures.creature.profile.saves, save) };
  return totalOf(figures, `save.${save}`, [base, ...classes, abilityTerm(figures, ability)], scope);
}

function skillBonus(edition: Edition, figures: Figures, skill: string, scope: Scope): Breakdown {
  const { creature } = figures;
  const ability = edition.abilityOfSkill(skill);
  const ranks = keptLevels(creature).reduce(
    (total, level) => total + own(level.skills, skill),
    own(creature.profile.skills, skill),
  );

  const terms = [
    { label: msg("Term.ranks"), value: Math.floor(ranks) },
    ...(ability ? [abilityTerm(figures, ability)] : []),
    ...edition.skillTerms(figures, skill, ranks),
  ];
  return totalOf(
    figures,
    `skill.${skill}`,
    terms,
    widen(scope, [`skill:${skill}`, `ability:${ability ?? ""}`], { ranks }),
  );
}

/** Armour and each halving work on what is left, so they show as what they take away. */
function speed(figures: Figures, mode: string, scope: Scope): Breakdown {
  const drifts = mode === "fly" && figures.conditions.has("gaseous");
  const base =
    bestSpeed(figures, mode, own(figures.creature.profile.speeds, mode), scope) || (drifts ? GASEOUS_SPEED : 0);
  if (base === 0) return sum([]);
  const { terms } = totalOf(figures, `speed.${mode}`, [{ label: msg("Term.base"), value: base }], scope);
  const cut = (label: Term["label"], to: (feet: number) => number): void => {
    const feet = sum(terms).total;
    terms.push({ label, value: to(feet) - feet });
  };
  const heavy = traitsOf(figures, armor).find(({ trait }) => trait.category === "medium" || trait.category === "heavy");
  const burden = burdenOf(figures);
  const weight = heavy?.source.name ?? burden?.name;
  if (weight && !hasQuality(figures, "steadySpeed")) cut(weight, (feet) => 5 * Math.ceil((feet * 2) / 15));
  if (burden?.staggers) cut(burden.name, (feet) => Math.min(5, feet));
  for (const { source } of sourcesOf(figures, "halfSpeed", scope)) cut(source.name, (feet) => Math.floor(feet / 2));
  for (const { trait, source } of traitsOf(figures, speedCap)) cut(source.name, (feet) => Math.min(feet, trait.feet));
  if (figures.conditions.has("helpless")) cut(term("Condition", "helpless"), () => 0);
  cut(msg("Term.base"), (feet) => Math.max(0, feet));
  return sum(terms);
}

/** The score's own modifier, and what is added to it. */
function abilityModifier({ scores }: Edition, figures: Figures, ability: Ability): Breakdown {
  const adjustments = scores.adjustments(figures, ability);
  const value = figures.modifiers[ability] - sum(adjustments).total;
  return sum([{ label: term("Ability", ability), value }, ...adjustments]);
}

/** Any figure of a sheet, term by term. */
export function figure(edition: Edition, figures: Figures, name: string, scope: Scope = figures.scope): Breakdown {
  const [group = "", id = ""] = name.split(".");
  const ability = ABILITIES.find((each) => each === (id || group));
  const ofEdition = edition.figures.get(name) ?? edition.figures.get(group);
  if (ofEdition) return ofEdition(figures, name, scope);
  if (name === "ac") return armorClass(figures, scope);
  if (name === "touch") return armorClass(figures, widen(scope, ["touch"]));
  if (name === "flatFooted")
    return armorClass(figures, widen(scope, hasQuality(figures, "uncannyDodge") ? [] : ["dexDenied"]));
  if (name === "initiative") return totalOf(figures, name, [abilityTerm(figures, "dex")], scope);

  if (group === "speed") return speed(figures, id || "land", scope);
  if (group === "save") return saveBonus(edition, figures, id, scope);
  if (group === "skill") return skillBonus(edition, figures, id, scope);
  if (ability && group === "check") return totalOf(figures, name, [abilityTerm(figures, ability)], scope);
  if (ability && group === "mod") return abilityModifier(edition, figures, ability);
  if (ability && !id) return edition.scores.score(figures, ability) ?? sum([]);
  throw new InputError(msg("Error.unknownFigure", { figure: name }));
}
