import { SKILLS } from "../../../rules/dnd35/skills.ts";
import { figureName } from "../../../rules/engine/modifiers.ts";
import { traitsOf } from "../../../rules/engine/figures.ts";
import { manifesting } from "../../../rules/psionics/manifesting.ts";
import { spellcasting } from "../../../rules/third/magic/spellcasting.ts";
import { say } from "../../i18n.ts";
import { rules } from "../../rules.ts";
import { type Option, optionsOf, sortedOptions } from "../fields.ts";
import { nameOf, sentence } from "../words.ts";
import type { Family } from "./shape.ts";

const KIND_NAMES: Record<Family, string> = { traits: "Field.Trait", effects: "Field.Effect" };
/** A short list keeps its own order; a long one is easier to search in the reader's alphabet. */
const LONG_LIST = 12;

export function kindName(family: Family, kind: string): string {
  return nameOf(KIND_NAMES[family], kind);
}

export function kindOptions(family: Family): Option[] {
  const kinds: { kind: string; internal?: boolean }[] = rules().catalogue[family].all();
  return sortedOptions(
    KIND_NAMES[family],
    kinds.filter(({ internal }) => !internal).map(({ kind }) => kind),
  );
}

/** What a vocabulary offers. Conditions and skills are the rule set's, which no schema can know. */
export function termOptions(vocabulary: string, known: readonly string[]): Option[] {
  if (vocabulary === "Condition") return sortedOptions(vocabulary, rules().conditions.keys());
  if (vocabulary === "Skill") return sortedOptions(vocabulary, SKILLS.keys());
  if (vocabulary === "Figure") {
    const skills = sortedOptions("Skill", SKILLS.keys()).map((skill) => ({ ...skill, value: `skill.${skill.value}` }));
    return [...known.map((value) => ({ value, label: sentence(figureName(value)) })), ...skills];
  }
  return (known.length > LONG_LIST ? sortedOptions : optionsOf)(vocabulary, known);
}

/** The classes that an actor has, or casts as. */
export function classOptions(actor: Actor.Implementation | null): Option[] {
  if (!actor) return [];
  const { figures } = actor;
  const casters = [...traitsOf(figures, spellcasting), ...traitsOf(figures, manifesting)];
  const names = new Map([
    ...casters.map(({ trait }) => [trait.classId, nameOf("Class", trait.classId)] as const),
    ...figures.creature.features
      .filter(({ type }) => type === "class")
      .map(({ key, name }) => [key, say(name)] as const),
  ]);
  return [...names].map(([value, label]) => ({ value, label }));
}
