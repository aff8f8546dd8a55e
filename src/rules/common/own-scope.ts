import { ABILITIES, type Ability } from "../engine/creature.ts";
import type { Figures } from "../engine/figures.ts";
import type { Scope } from "../engine/formula.ts";
import { remembered } from "../engine/memo.ts";
import { STATES } from "./procedure.ts";
import { hasQuality, type Quality } from "./qualities.ts";
import { sense } from "./senses.ts";
import { SIZE_TABLE } from "./sizes.ts";

/** For "self:type:undead", the test "type" is given "undead". */
type FactTest = (figures: Figures, value: string) => boolean;
/** For @class.wizard, the variable "class" is given "wizard". */
type Variable = (figures: Figures, value: string) => number | undefined;

/** What a game's formulas and predicates may ask of a creature, by first word. */
export interface OwnWords {
  facts: Record<string, FactTest>;
  variables: Record<string, Variable>;
}

const hasKind: FactTest = ({ traits }, kind) => traits.has(kind);
const modifierIn =
  (ability: Ability): Variable =>
  ({ modifiers }, value) =>
    value ? undefined : modifiers[ability];

const SHARED: OwnWords = {
  facts: {
    character: ({ creature }, value) => !value && creature.profile.character,
    type: ({ creature }, type) => creature.profile.type === type,
    subtype: ({ creature }, id) => creature.profile.subtypes.includes(id),
    size: ({ creature }, size) => creature.profile.size === size,
    has: hasKind,
    trait: hasKind,
    sense: ({ traits }, id) =>
      traits.get(sense.kind)?.some(({ trait }) => sense.is(trait) && trait.sense === id) ?? false,
    quality: (figures, id) => hasQuality(figures, id as Quality),
  },
  variables: {
    ...Object.fromEntries(ABILITIES.map((ability) => [ability, modifierIn(ability)])),
    size: ({ creature }) => SIZE_TABLE[creature.profile.size].step,
    hp: ({ hp }) => hp.value,
    maxHp: ({ hp }) => hp.max,
    class: ({ classLevels }, id) => classLevels[id],
  },
};

function splitAt(name: string, mark: string): [head: string, value: string] {
  const index = name.indexOf(mark);
  return index < 0 ? [name, ""] : [name.slice(0, index), name.slice(index + 1)];
}

interface Readers {
  fact: (name: string) => { bare: string; test: FactTest | undefined; value: string } | null;
  variable: (name: string) => { read: Variable | undefined; value: string };
}

/** It keeps no list of facts: most are never asked for, and figures are derived at every change. */
class OwnScope implements Scope {
  /** Some answers rest on traits, which may rest on them in turn. One that rests on itself is false, or 0. */
  readonly #asking: string[] = [];

  constructor(
    private readonly figures: Figures,
    private readonly readers: Readers,
  ) {}

  fact(name: string): boolean {
    const asked = this.readers.fact(name);
    if (!asked) return false;
    if (this.figures.conditions.has(asked.bare)) return true;
    const test = asked.test ?? STATES.get(name);
    return test !== undefined && this.#ask(name, test, asked.value) === true;
  }

  variable(name: string): number | undefined {
    const { read, value } = this.readers.variable(name);
    return read && this.#ask(name, read, value);
  }

  #ask<T>(name: string, read: (figures: Figures, value: string) => T, value: string): T | undefined {
    if (this.#asking.includes(name)) return undefined;
    this.#asking.push(name);
    try {
      return read(this.figures, value);
    } finally {
      this.#asking.pop();
    }
  }
}

/** Makes a game's scopes. The figures may still be being filled in: they are read only when asked. */
export function ownScopes(words: OwnWords): (figures: Figures) => Scope {
  const facts = new Map(Object.entries({ ...SHARED.facts, ...words.facts }));
  const variables = new Map(Object.entries({ ...SHARED.variables, ...words.variables }));
  const readers: Readers = {
    fact: remembered((name) => {
      const [owner, bare] = splitAt(name, ":");
      const [head, value] = splitAt(bare, ":");
      return owner === "self" ? { bare, test: facts.get(head), value } : null;
    }),
    variable: remembered((name) => {
      const [head, value] = splitAt(name, ".");
      return { read: variables.get(head), value };
    }),
  };
  return (figures) => new OwnScope(figures, readers);
}
