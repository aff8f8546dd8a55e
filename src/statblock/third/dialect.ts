import type { Ability } from "../../rules/engine/creature.ts";
import type { Formula } from "../../rules/engine/formula.ts";
import type { Effect, Trait } from "../../rules/engine/pieces.ts";
import type { Game } from "../game.ts";
import type { AbilityKind, Wire } from "./subject.ts";
import type { Printed } from "../printed.ts";

/** A poison, disease or curse, as any block of the family prints one. */
export interface Affliction {
  name: string;
  sort: "poison" | "disease" | "curse";
  dc: Formula;
  /** Left out, Fortitude. */
  save: string | undefined;
  onset: string | undefined;
  frequency: { every: string; times: number | undefined } | undefined;
  /** The saves in a row that cure it. */
  cure: number | undefined;
  effects: Effect[];
  secondary: Effect[] | undefined;
}

/** What 3.5 and Pathfinder each make of the same facts. */
export interface Dialect {
  traitsOf: Game["traitsOf"];
  /** The abilities that it makes of pieces of its own. */
  wires: Partial<Record<AbilityKind, Wire>>;
  /** The fact that holds of a creature which has another in its grip. */
  holding: string;
  /** Undefined where the facts are not those of this game's afflictions. */
  affliction: (facts: Affliction) => Effect | undefined;
  /** Damage that goes on each round until it is stanched. */
  bleed: (amount: string) => Effect | undefined;
  /** Those of the printed totals that the game has. */
  totals: (printed: Printed) => Printed;
  /** Undefined for a skill that the game does not have. */
  abilityOfSkill: (skill: string) => Ability | undefined;
  /** Skills that it calls otherwise than 3.5 does. */
  skillNames: Record<string, string>;
  /** How long a frightful presence lasts where no time is printed. */
  presenceLasts: string;
  /** A dragon's crush and tail sweep where a block prints no dice, by ability and size: "crush huge". */
  byDragonSize: Record<string, [dice: string, feet?: number]>;
  /** Its blocks name a universal ability and leave the rest to the rules, so what those say is no guess. */
  hasUniversalRules: boolean;
  /** Feats as this game alone words them. */
  feats: Record<string, Trait[]>;
}
