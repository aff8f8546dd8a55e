import type { Ability, Creature } from "./creature.ts";
import type { Feature } from "./feature.ts";
import { type Scope, widen } from "./formula.ts";
import { prefixed, remembered } from "./memo.ts";
import type { Phrase } from "./message.ts";
import type { Nature, Trait } from "./pieces.ts";
import { holds } from "./predicate.ts";
import type { Piece } from "./schema.ts";
import type { Settings } from "./snapshot.ts";

/** Where a trait comes from. */
export interface Source {
  id: string;
  /** Sources with one key are copies of one thing, and do not add up. */
  key: string;
  name: Phrase;
  tags: readonly string[];
  feature?: Feature;
  /** The creature that caused it. */
  by?: string | undefined;
}

export interface Held<T extends Trait = Trait> {
  trait: T;
  source: Source;
  nature: Nature;
}

/** Everything that follows from a creature's stored data. Never stored. */
export interface Figures {
  creature: Creature;
  settings: Settings;
  /** The traits in force, by kind. */
  traits: ReadonlyMap<string, readonly Held[]>;
  /** Traits that something, such as antimagic, holds off for now. */
  suppressed: readonly Held[];
  /** With the implied ones. */
  conditions: ReadonlySet<string>;
  scores: Record<Ability, number | null>;
  modifiers: Record<Ability, number>;
  /** Hit Dice and class levels, less lost levels; negative levels do not lower it. */
  level: number;
  classLevels: Readonly<Record<string, number>>;
  baseAttack: number;
  hp: { value: number; max: number; temp: number; nonlethal: number };
  /** Its own variables, and its facts as "self:prone" or "self:type:undead". */
  scope: Scope;
}

/** The same figures around other hit points, for a creature whose wounds alone have changed. */
export function withWounds(before: Figures, creature: Creature, scopeOf: (figures: Figures) => Scope): Figures {
  const figures = { ...before, creature, hp: { ...before.hp } };
  figures.scope = scopeOf(figures);
  return figures;
}

/** Something that a creature spends and gets back. */
export interface Pool {
  /** The counter in its tally. */
  id: string;
  name: Phrase;
  value: number;
  max: number;
  /** The pool holds this less the counter. It differs from `max` where a new maximum brings no points. */
  capacity: number;
}

const [runningFact, boostFact, foeIdFact] = [prefixed("self:running:"), prefixed("boost:"), prefixed("foe:id:")];

/** Within a feature, "running" says that its effect is on its owner, and @classLevel is the level in its class. */
export function scopeWithin(figures: Figures, feature: Feature | undefined, outer: Scope = figures.scope): Scope {
  if (!feature) return outer;
  const isRunning = figures.creature.running.length > 0 && figures.scope.fact(runningFact(feature.key));
  const running = isRunning ? widen(outer, ["running"]) : outer;
  const scope = outer.fact(boostFact(feature.key)) ? widen(running, ["boosted"]) : running;
  const classId = feature.type === "class" ? feature.key : feature.classId;
  return classId === undefined ? scope : widen(scope, [], { classLevel: figures.classLevels[classId] ?? 0 });
}

/** The creature's traits of one kind that apply in this situation. `isWanted` spares the others' predicates. */
export function traitsOf<T extends Trait>(
  figures: Figures,
  kind: { kind: string; is: (piece: Piece) => piece is T },
  scope: Scope = figures.scope,
  isWanted?: (trait: T) => boolean,
): Held<T>[] {
  const found: Held<T>[] = [];
  const all = figures.traits.get(kind.kind) as readonly Held<T>[] | undefined;
  if (!all) return found;
  for (const held of all) {
    const { trait } = held;
    if (isWanted && !isWanted(trait)) continue;
    if (!trait.when || holds(trait.when, scopeOfHeld(figures, held, scope))) found.push(held);
  }
  return found;
}

/** Within a trait, "foeIsSource" says that the other creature is the one that caused it. */
export function scopeOfHeld(figures: Figures, { source }: Held, outer: Scope): Scope {
  const scope = scopeWithin(figures, source.feature, outer);
  return source.by !== undefined && outer.fact(foeIdFact(source.by)) ? widen(scope, ["foeIsSource"]) : scope;
}

const foeFact = remembered((name) => (name.startsWith("foe:") ? `self:${name.slice(4)}` : null));

class OpposedScope implements Scope {
  constructor(
    private readonly self: Scope,
    private readonly foe: Scope,
  ) {}

  fact(name: string): boolean {
    const foes = foeFact(name);
    return foes === null ? this.self.fact(name) : this.foe.fact(foes);
  }

  variable(name: string): number | undefined {
    return name.startsWith("foe.") ? this.foe.variable(name.slice(4)) : this.self.variable(name);
  }
}

/** One creature's view of another, whose facts become "foe:prone" and whose variables become @foe.level. */
export function scopeAgainst(self: Figures, foe: Figures): Scope {
  return new OpposedScope(self.scope, foe.scope);
}
