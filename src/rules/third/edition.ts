import type { Quality } from "../common/qualities.ts";
import type { Ability, Creature, Running } from "../engine/creature.ts";
import type { Figures } from "../engine/figures.ts";
import type { Scope } from "../engine/formula.ts";
import type { Phrase, Text } from "../engine/message.ts";
import type { Breakdown, Term } from "../engine/modifiers.ts";
import type { Effect, Nature, Trait } from "../engine/pieces.ts";
import type { ShownRoll } from "../engine/resolution.ts";
import type { CreatureStep, RuleSet, Steps } from "../engine/rule-set.ts";
import { Run } from "../engine/run.ts";
import type { Strike, Use } from "../engine/use.ts";
import type { Part } from "./injury/damage-parts.ts";
import type { D20 } from "./tests.ts";

/** The two kinds of ability loss. */
export type Loss = "abilityDamage" | "abilityDrain";

/** What a creature has for its type and subtypes. */
export interface Inborn {
  byType: ReadonlyMap<string, Trait[]>;
  bySubtype: ReadonlyMap<string, Trait[]>;
}

export interface ScoreRules {
  /** It may total less than 0. Null for a nonability. */
  score: (figures: Figures, ability: Ability) => Breakdown | null;
  /** What moves the modifier and leaves the score alone. */
  adjustments: (figures: Figures, ability: Ability) => Term[];
  /** How far it is from being put down by this ability. */
  margin: (figures: Figures, ability: Ability) => number | null;
  /** How much more of a loss counts. */
  room: (figures: Figures, ability: Ability, loss: Loss) => number | null;
  /** The conditions that spent abilities bring. */
  collapse: (figures: Figures) => string[];
  /** The ability behind hit points and Fortitude. */
  vitality: (creature: Creature) => Ability;
}

export interface InjuryRules {
  /** The hit points at which a creature dies, and that its corpse has. */
  deadAt: (figures: Figures) => number;
  /** Whether no wound can kill it for now. */
  outlivesWounds: (figures: Figures) => boolean;
  /** The conditions of a creature with ferocity below 0 hit points. */
  ferocious: string[];
  /** The least damage that is massive. */
  massiveDamage: (figures: Figures) => number;
  /** The roll to stop dying, or to wake. */
  rally: (run: Run, creatureId: string) => { passed: boolean; roll: ShownRoll };
  /** The same in words, for the controls of a stable creature. */
  rallyNotes: { tended: Text; untended: Text };
  ignoresReduction: (nature: Nature) => boolean;
  /** All that a blow with these tags counts as against damage reduction. */
  countsAs: (tags: ReadonlySet<string>) => ReadonlySet<string>;
  /** Whether magic that would end this running effect does. */
  cures: (strike: Strike, running: Running) => boolean;
  /** Gives back up to `most` of the levels lost for good since a moment. */
  regainLevels: (run: Run, creatureId: string, most: number, since: number) => void;
  /** What being raised costs. `fully` is a resurrection. */
  payForLife: (run: Run, creatureId: string, fully: boolean) => void;
}

/** Something that calls for a concentration check. */
export interface Distraction {
  dc: number;
  cause: Phrase;
  rule: string;
}

/** The class, or the like, that an action is cast through. */
export interface CastingSource {
  classId: string;
  innateLevel: number;
  ability: Ability;
  halfLevel?: boolean;
  levelLag?: number | undefined;
}

export interface CastingRules {
  sourceOf: (use: Use) => CastingSource | undefined;
  concentrate: (
    run: Run,
    creatureId: string,
    scope: Scope | undefined,
    takeFifteen: boolean,
  ) => Pick<D20, "total" | "roll">;
  /** Those whose DC differs between the games: a grapple, casting on the defensive, being entangled. */
  distractions: (use: Use, level: number) => Distraction[];
}

export interface GrappleRules {
  /** The condition of both creatures, and what comes with it. */
  condition: string;
  traits: Trait[];
  /** The largest creature that a grab holds, in size steps from its owner. */
  grabSize: number;
  /** One grapple check by the strike's user against its target. */
  check: (strike: Strike, rule: string, extra?: Term[]) => boolean;
  gullet: {
    /** Refuses unless the user can try to swallow the target. Gives what the victim must remember to escape. */
    open: (use: Use, targetId: string) => NonNullable<Running["memo"]>;
    /** What a victim's cutting its way out leaves. */
    cut?: CreatureStep;
  };
}

/** What a confused creature does on a d100 of `upTo` or less. */
export interface Confusion {
  upTo: number;
  deed: string;
  limit?: Quality;
  /** What it does to itself. */
  effects?: Effect[];
}

/** The tables and steps by which one game of this family differs from the other. */
export interface Edition {
  inborn: Inborn;
  scores: ScoreRules;
  injury: InjuryRules;
  casting: CastingRules;
  grapple: GrappleRules;
  /** One attempt to trip, with no counter. */
  topples: (strike: Strike, bonus: number) => boolean;
  confusion: readonly Confusion[];
  abilityOfSkill: (skill: string) => Ability | undefined;
  /** What a skill takes besides ranks, its ability and modifiers. */
  skillTerms: (figures: Figures, skill: string, ranks: number) => Term[];
  /** Its own figures, by their whole name or by their first word. */
  figures: ReadonlyMap<string, (figures: Figures, name: string, scope: Scope) => Breakdown>;
  /** What a trait of both games brings in this one alone. */
  grants?: (trait: Trait) => Trait[];
  /** Whether a melee hit tells its target where the unseen attacker is. */
  blowLocates: (strike: Strike) => boolean;
}

/** Steps that both games take, and add to. */
export interface HarmSteps {
  /** What damage goes through between the roll and the wound, in order. */
  damageSteps: Steps<(strike: Strike, parts: Part[]) => void>;
  /** What follows a wound. `amount` is all that was dealt, `hpBefore` what the target had. */
  afterDamage: Steps<(strike: Strike, amount: number, hpBefore: number) => void>;
  /** Each gives the most hit points that healing can restore. */
  healingLimits: Steps<(strike: Strike) => number>;
  afterHealing: Steps<(strike: Strike) => void>;
  afterSleep: Steps<CreatureStep>;
}

export interface ThirdRules extends RuleSet {
  edition: Edition & HarmSteps;
}

export function editionOf(rules: RuleSet): ThirdRules["edition"] {
  if (!("edition" in rules)) throw new TypeError(`The rule set ${rules.id} has no edition.`);
  return (rules as ThirdRules).edition;
}
