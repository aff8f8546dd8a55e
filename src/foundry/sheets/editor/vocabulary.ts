import { figureName } from "../../../rules/engine/modifiers.ts";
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

/** Three of a plain effect's keys name saves that not every game has. */
function isOfGame(key: string): boolean {
  const [, save] = /\.(fort|ref|will)$/.exec(key) ?? [];
  return save === undefined || rules().saves.has(save);
}

/** What a vocabulary offers. Conditions, saves and skills are the rule set's, which no schema can know. */
export function termOptions(vocabulary: string, all: readonly string[]): Option[] {
  const offered = rules().display.offers(vocabulary, all);
  // A list that has the damage types has a module's too.
  const known =
    offered.includes("bludgeoning") && offered.includes("fire")
      ? [...new Set([...offered, ...rules().damageTypes])]
      : offered;
  if (vocabulary === "Condition") return sortedOptions(vocabulary, rules().conditions.keys());
  if (vocabulary === "Field.EffectKey") return sortedOptions(vocabulary, known.filter(isOfGame));
  if (vocabulary === "CreatureType") return sortedOptions(vocabulary, rules().creatureTypes);
  if (vocabulary === "Save") return optionsOf(vocabulary, rules().saves.keys());
  if (vocabulary === "Skill") return sortedOptions(vocabulary, rules().skills.keys());
  if (vocabulary === "Figure") {
    const skills = sortedOptions("Skill", rules().skills.keys()).map((skill) => ({
      ...skill,
      value: `skill.${skill.value}`,
    }));
    const saves = [...rules().saves.keys()].map((id) => `save.${id}`);
    const own = known.filter((id) => !id.startsWith("save."));
    return [...[...own, ...saves].map((value) => ({ value, label: sentence(figureName(value)) })), ...skills];
  }
  return (known.length > LONG_LIST ? sortedOptions : optionsOf)(vocabulary, known);
}

/** The classes that an actor has, or casts as. */
export function classOptions(actor: Actor.Implementation | null): Option[] {
  if (!actor) return [];
  const { figures } = actor;
  const casting = [...figures.traits.values()]
    .flat()
    .flatMap(({ trait }) => ("classId" in trait && typeof trait.classId === "string" ? [trait.classId] : []));
  const names = new Map([
    ...casting.map((id) => [id, nameOf("Class", id)] as const),
    ...figures.creature.features
      .filter(({ type }) => type === "class")
      .map(({ key, name }) => [key, say(name)] as const),
  ]);
  return [...names].map(([value, label]) => ({ value, label }));
}
