import { type Figures, traitsOf } from "../../../rules/engine/figures.ts";
import { figureName, modifier } from "../../../rules/engine/modifiers.ts";
import type { StoredCreature } from "../../../stored/actor.ts";
import { say } from "../../i18n.ts";
import { rules } from "../../rules.ts";
import { type Field, numberField, selectField } from "../fields.ts";
import { byLabel, folded, label, sentence, skillName } from "../words.ts";
import { rolledStat, type Stat } from "./stats.ts";

export interface SkillRow extends Stat {
  ability: string;
  search: string;
  trained: boolean;
  ranks: string;
  /** It has ranks or a bonus of its own, so a stat block lists it. */
  notable: boolean;
  mark: Mark | undefined;
  field: Field;
}

interface Mark {
  sign: string;
  label: string;
}

/** The rule set's skills, and those that this creature adds. */
export function skillIdsOf({ creature: { profile } }: Figures): Set<string> {
  const recorded = profile.levels.flatMap(({ skills }) => Object.keys(skills));
  return new Set([...rules().skills.keys(), ...Object.keys(profile.skills), ...recorded]);
}

export function proficiencyMark(times: number): Mark | undefined {
  if (times >= 2) return { sign: "◉", label: label("Training.expert") };
  if (times >= 1) return { sign: "●", label: label("Training.proficient") };
  return times > 0 ? { sign: "◐", label: label("Training.half") } : undefined;
}

/** The key, among a creature's own traits, of the one that its sheet sets for this figure. */
export function trainingKey(figure: string): string {
  return `trained-${figure.replace(".", "-")}`;
}

/** How many times the proficiency bonus counts, by the sheet's own doing. */
export function trainingField(stored: StoredCreature, figure: string, name: string): Field {
  const own = JSON.stringify(stored.traits[trainingKey(figure)]);
  const chosen = [1, 2].find((times) => JSON.stringify(rules().display.proficiency?.(figure, times)) === own) ?? 0;
  const options = [0, 1, 2].map((times) => ({ value: String(times), label: proficiencyMark(times)?.label ?? "—" }));
  return { ...selectField(figure, name, String(chosen), options), change: "train" };
}

export function otherChecksOf(figures: Figures): Stat[] {
  const checks = rules().display.otherChecks(figures);
  return checks.map((figure) => rolledStat(figures, figure, sentence(figureName(figure)))).sort(byLabel);
}

export function skillsOf(figures: Figures, stored: StoredCreature): SkillRow[] {
  const { display } = rules();
  const hasRanks = display.training === "ranks";
  const boosted = traitsOf(figures, modifier)
    .filter(({ source }) => !source.key.startsWith("condition:"))
    .map(({ trait }) => trait.to);
  const storedRanks = new Map(Object.entries(stored.skills));
  return [...skillIdsOf(figures)]
    .map((id) => {
      const name = skillName(id);
      const { amount, classSkill, ability = rules().skills.get(id) } = display.skill(figures, id);
      const ofClass = classSkill ? { sign: "◆", label: label("classSkill") } : undefined;
      return {
        ...rolledStat(figures, `skill.${id}`, name),
        ability: ability ? label(`Short.${ability}`) : "",
        search: folded(`${name} ${id}`),
        trained: amount >= 1,
        ranks: hasRanks && amount !== 0 ? say(amount) : "",
        notable: (hasRanks ? amount !== 0 : amount >= 1) || storedRanks.has(id) || boosted.includes(`skill.${id}`),
        mark: hasRanks ? ofClass : proficiencyMark(amount),
        field: hasRanks
          ? {
              ...numberField(`system.skills.${id}`, label("otherRanksIn", { name }), storedRanks.get(id) ?? null),
              change: "ranks",
            }
          : trainingField(stored, `skill.${id}`, name),
      };
    })
    .sort(byLabel);
}
