import type { Conditions } from "./conditions.ts";
import type { Ability, Creature, Running, Size } from "./creature.ts";
import type { Display } from "./display.ts";
import type { Feature } from "./feature.ts";
import type { Figures, Pool } from "./figures.ts";
import type { Scope } from "./formula.ts";
import type { IntentOf } from "./intent.ts";
import { withEarnedFeatures } from "./levels.ts";
import { InputError, msg } from "./message.ts";
import type { Breakdown } from "./modifiers.ts";
import type { Catalogue } from "./pieces.ts";
import type { RoutineAttack } from "./pipeline.ts";
import type { Run } from "./run.ts";
import type { Aura, Settings, Zone } from "./snapshot.ts";
import type { Strike, Use } from "./use.ts";

export type CreatureStep = (run: Run, creatureId: string) => void;

/** Named, so that a module can put a step of its own beside one. The order is the order of writing. */
export type Steps<F> = Map<string, F>;

export function steps<F>(named: Record<string, F>): Steps<F> {
  return new Map(Object.entries(named));
}

/** Adds a step just before another, or last. */
export function addStep<F>(all: Steps<F>, id: string, step: F, before?: string): void {
  if (before !== undefined && !all.has(before)) throw new InputError(msg("Error.noSuchChoice", { choice: before }));
  const entries = [...all].filter(([other]) => other !== id);
  const index = entries.findIndex(([other]) => other === before);
  entries.splice(index < 0 ? entries.length : index, 0, [id, step]);
  all.clear();
  for (const [key, value] of entries) all.set(key, value);
}

/** Something that happens to a creature at a steady pace for as long as it applies. */
export interface Rhythm {
  seconds: number;
  applies: (figures: Figures) => boolean;
  beat: CreatureStep;
}

export interface Rest {
  seconds: number;
  /** The seconds that this creature still needs, if the rest can be taken in parts. */
  needs?: (run: Run, creatureId: string) => number;
  /** May refuse. `past` seconds of a shared rest have gone by already. */
  begin?: (run: Run, creatureId: string, past: number) => void;
  finish: (run: Run, creatureId: string, seconds?: number) => void;
}

export interface Option {
  id: string;
  initial: boolean | string;
  choices?: readonly string[];
  /** The GM is asked for it along with the game. */
  upFront?: boolean;
}

export interface Experience {
  /** What this character needs in all for a level. Nothing beyond the table. */
  needed: (figures: Figures, level: number) => number | undefined;
  /** What a foe of this challenge rating is worth to a party of such characters, before it is shared. */
  worth: (challenge: number, figures: Figures) => number;
  /** The share of each award that the character loses. */
  penalty?: (figures: Figures) => number;
}

/** One game's tables and steps. The engine runs them and knows no game. */
export interface RuleSet {
  id: string;
  options: Option[];
  /** In the order of a stat block, each with the ability that it rests on. */
  saves: ReadonlyMap<string, Ability>;
  skills: ReadonlyMap<string, Ability>;
  creatureTypes: readonly string[];
  /** A module may add to them. */
  damageTypes: string[];
  display: Display;
  experience?: Experience;
  /** A diagonal step is always one square. */
  evenDiagonals?: boolean;
  catalogue: Catalogue;
  conditions: Conditions;
  /** What any creature can try without owning anything, such as total defence. By feature id. */
  commonFeatures: Map<string, Feature>;
  derive: (creature: Creature, settings: Settings) => Figures;
  /** A short cut to the figures of a creature that differs from `before`'s in one counter. Nothing where there is none. */
  recount: (before: Figures, creature: Creature, counter: string) => Figures | undefined;
  /** "ac", "touch", "flatFooted", "save.will", "skill.spot", "check.str", "initiative", "speed", "grapple". */
  figure: (figures: Figures, figure: string, scope?: Scope) => Breakdown;
  pools: (figures: Figures) => Pool[];
  /** Whether one creature perceives another well enough to attack it with no penalty. */
  sees: (run: Run, viewerId: string, targetId: string) => boolean;
  /** Whether it knows where the other is, seen or not. */
  locates: (run: Run, viewerId: string, targetId: string) => boolean;

  use: {
    /** Work out levels, costs and figures. They change nothing and never refuse, so a dialog can show their work. */
    plan: Steps<(use: Use) => void>;
    /** May refuse. */
    allow: Steps<(use: Use) => void>;
    /** Once it is paid for. False: it is lost. */
    begin: Steps<(use: Use) => boolean>;
    /** For each target, before the effects land. False: this target is spared. */
    reach: Steps<(strike: Strike) => boolean>;
    /** For each kind of effect. False: these do not land. */
    admit: Steps<(strike: Strike, qualities: readonly string[]) => boolean>;
    /** For each target that was reached, once the effects have landed. */
    landed: Steps<(strike: Strike) => void>;
    finish: Steps<(use: Use) => void>;
    /** After a gaze or an aura has worked by itself. Such a use takes only `plan`, `reach` and `admit` besides. */
    afterPassive: Steps<(use: Use) => void>;
    /** The penalties of a full attack's attacks. */
    iteratives: (figures: Figures) => number[];
    /** The attacks that a use's choices make of one weapon's, where there is more to it than `iteratives`. */
    fullAttack?: (use: Use) => RoutineAttack[];
    /** Whether a creature is out of the fight, so that a full attack turns to the next target. */
    isDown: (figures: Figures) => boolean;
  };
  /** How the tracker rolls for a creature, where that is not always one d20 and its initiative. */
  initiative?: (figures: Figures) => { dice: "d20" | "higher" | "lower" | "none"; bonus: number };
  check: (run: Run, intent: IntentOf<"check">) => void;
  /** Sets hit points by hand. */
  setHp: (run: Run, creatureId: string, value: number) => void;
  /** May refuse. */
  allowMove: (run: Run, creatureId: string, intent?: IntentOf<"move">) => void;
  /** The side of a space, in feet. */
  footprintOf: (size: Size) => number;
  zones: {
    aurasOf: (figures: Figures) => Aura[];
    isSuppressed: (run: Run, zone: Zone, all: readonly Zone[]) => boolean;
  };
  /** What a game with rules of position and surprise does with these intents. */
  tactics?: { [K in "fight" | "moved" | "opportunity"]: (run: Run, intent: IntentOf<K>) => void };

  /** At the start of a creature's turn or, outside combat, once a round while it applies. */
  eachTurn: Steps<Omit<Rhythm, "seconds">>;
  /** Only in combat. */
  turnStart: Steps<CreatureStep>;
  turnEnd: Steps<CreatureStep>;
  rhythms: Steps<Rhythm>;
  /** By kind. It gets all of a creature's processes of that kind that fall due together, and moves or ends each. */
  processes: Steps<(run: Run, creatureId: string, due: Running[]) => void>;
  rests: Steps<Rest>;
  /** After any change: death, waking and the like. */
  settle: Steps<CreatureStep>;
}

const derived = new WeakMap<Creature, Figures>();

/** Creatures are never changed in place, so figures can be kept for as long as the creature is. */
export function figuresOf(rules: RuleSet, creature: Creature, settings: Settings): Figures {
  let figures = derived.get(creature);
  if (figures?.settings !== settings)
    derived.set(creature, (figures = rules.derive(withEarnedFeatures(creature), settings)));
  return figures;
}

export function defaultSettings(rules: RuleSet): Settings {
  return Object.fromEntries(rules.options.map(({ id, initial }) => [id, initial]));
}
