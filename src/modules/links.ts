import { parseAction } from "../rules/engine/action.ts";
import { ABILITIES } from "../rules/engine/creature.ts";
import { toId } from "../rules/engine/ids.ts";
import type { Intent } from "../rules/engine/intent.ts";
import { InputError, list, type Message, msg, type Phrase, term } from "../rules/engine/message.ts";
import { figureName } from "../rules/engine/modifiers.ts";
import type { RuleSet } from "../rules/engine/rule-set.ts";
import { countSchema, parse } from "../rules/engine/schema.ts";

export const LINK_KINDS = ["Save", "Check", "Damage", "Heal", "Condition"] as const;

/** What a link such as `@Damage[2d6 fire | ref 15]` stands for. */
export interface Link {
  label: Phrase;
  /** A roll is made by the reader's own tokens; anything else lands on their targets. */
  isRoll: boolean;
  intents: (creatureIds: string[]) => Intent[];
}

/** Says a name in each language that a writer may use. */
export type Spellings = (name: Message) => string[];

interface Vocabulary {
  rules: RuleSet;
  spellings: Spellings;
}

/** The id that a word stands for: the id itself, its name, or the start of only one name. */
function idOf(
  { spellings }: Vocabulary,
  word: string,
  ids: readonly string[],
  nameOf: (id: string) => Message,
): string {
  const squeezed = (text: string): string => toId(text).toLowerCase();
  const wanted = squeezed(word);
  const forms = (id: string): string[] => [id.slice(id.indexOf(".") + 1), ...spellings(nameOf(id))].map(squeezed);
  const begun = wanted.length < 3 ? [] : ids.filter((id) => forms(id).some((form) => form.startsWith(wanted)));
  const found = ids.find((id) => forms(id).includes(wanted)) ?? (begun.length === 1 ? begun[0] : undefined);
  if (found === undefined) throw new InputError(msg("Link.unknown", { word, known: list(ids.map(nameOf)) }));
  return found;
}

/** "Reflex DC 15" or "réflexes 15". */
function splitDc(text: string): { word: string; dc: number | undefined } {
  const words = text.split(/\s+/);
  const number = words.find((word) => /^(dc|dd)?\d+$/i.test(word));
  const word = words.filter((each) => each !== number && !/^(dc|dd)$/i.test(each)).join(" ");
  return { word, dc: number === undefined ? undefined : parse(countSchema, Number(number.replace(/\D/g, ""))) };
}

function saveOf(vocabulary: Vocabulary, text: string): { type: string; dc: number | undefined } {
  const { word, dc } = splitDc(text);
  return { type: idOf(vocabulary, word, [...vocabulary.rules.saves.keys()], (id) => term("Save", id)), dc };
}

function rollLink(figure: string, dc: number | undefined): Link {
  const name = figureName(figure);
  return {
    label: dc === undefined ? name : msg("Link.check", { name, dc }),
    isRoll: true,
    intents: (ids) => ids.map((by) => ({ kind: "check", by, figure, ...(dc !== undefined && { dc }) })),
  };
}

function effectLink(vocabulary: Vocabulary, effect: object, saving: string | undefined, onSuccess: string): Link {
  const { catalogue } = vocabulary.rules;
  const save = saving === undefined ? undefined : saveOf(vocabulary, saving);
  if (save && save.dc === undefined) throw new InputError(msg("Link.needsDc"));
  const improvised = { nature: "ex", effects: [effect], ...(save && { save: { ...save, onSuccess } }) };
  const what = list(parseAction(catalogue, improvised).effects.map((each) => catalogue.effects.describe(each)));
  const outcome = term("OnSuccess", onSuccess);
  return {
    label: save ? msg("Link.saved", { what, save: term("Save", save.type), dc: save.dc ?? 0, outcome }) : what,
    isRoll: false,
    intents: (on) => [{ kind: "use", on, improvised }],
  };
}

/** Throws an InputError that names the fault. */
export function readLink(rules: RuleSet, kind: string, text: string, spellings: Spellings): Link {
  const vocabulary = { rules, spellings };
  const [first = "", ...others] = text.split("|").map((part) => part.trim());
  if (first === "") throw new InputError(msg("Link.empty"));
  switch (kind.toLowerCase()) {
    case "save": {
      const { type, dc } = saveOf(vocabulary, [first, ...others].join(" "));
      return rollLink(`save.${type}`, dc);
    }
    case "check": {
      const { word, dc } = splitDc([first, ...others].join(" "));
      const figures = [...[...rules.skills.keys()].map((id) => `skill.${id}`), ...ABILITIES.map((id) => `check.${id}`)];
      const nameOf = (id: string): Message =>
        term(id.startsWith("skill") ? "Skill" : "Ability", id.slice("skill.".length));
      return rollLink(idOf(vocabulary, word, figures, nameOf), dc);
    }
    case "heal":
      return effectLink(vocabulary, { kind: "heal", amount: first }, undefined, "negates");
    case "damage": {
      const words = first.split(/\s+/);
      const word = words.length > 1 && !/[\d@)]/.test(words.at(-1) ?? "") ? words.pop() : undefined;
      const type = word === undefined ? "untyped" : idOf(vocabulary, word, rules.damageTypes, (id) => term("Tag", id));
      return effectLink(vocabulary, { kind: "damage", amount: words.join(""), type }, others[0], "half");
    }
    default: {
      const id = idOf(vocabulary, first, [...rules.conditions.keys()], (each) => term("Condition", each));
      const duration = others.find((part) => /^\d/.test(part));
      const saving = others.find((part) => part !== duration);
      return effectLink(vocabulary, { kind: "condition", id, ...(duration && { duration }) }, saving, "negates");
    }
  }
}
