import type { Quality } from "../rules/common/qualities.ts";
import type { Sense } from "../rules/common/senses.ts";

/** Ids, each with the pattern of its English and French names as `fold` spells them. */
export type Vocabulary<Id extends string = string> = readonly (readonly [Id, RegExp])[];

export function vocabulary<Id extends string>(names: Record<Id, string>): Vocabulary<Id> {
  return Object.entries<string>(names).map(([id, pattern]) => [id as Id, new RegExp(`^(?:${pattern})$`)]);
}

export function lookUp<Id extends string>(known: Vocabulary<Id>, words: string): Id | undefined {
  return known.find(([, pattern]) => pattern.test(words))?.[0];
}

/** Lower case, with no accents, one kind of dash, quote and space, and no hyphen between words. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[‘’ʼ`′]/g, "'")
    .replace(/(?<=[a-z])[-_](?=[a-z])/g, " ")
    .replace(/\s+/g, " ")
    .trim();
}

export const DAMAGE_NAMES = vocabulary({
  acid: "acide?",
  cold: "cold|froid",
  electricity: "electricity|electrical|lightning|electricite|foudre",
  fire: "fire|feu",
  sonic: "sonics?|sound|sons?|soniques?",
  force: "force",
  bludgeoning: "bludgeoning|blunt|contondante?s?",
  piercing: "piercing|perforante?s?",
  slashing: "slashing|tranchante?s?",
});

/** What gets past damage reduction or regeneration. */
export const TAG_NAMES: Vocabulary = [
  ...DAMAGE_NAMES,
  ...vocabulary({
    magic: "magic(?:al)?|magie|magiques?|\\+ ?[1-5]",
    epic: "epic|epiques?|\\+ ?[6-9]",
    silver: "(?:alchemical )?silver(?:ed)?|argent(?: alchimique)?",
    coldIron: "cold ?iron|fer froid",
    adamantine: "adamantine|adamantium|adamantite",
    good: "good|holy|bien|bon(?:ne)?s?",
    evil: "evil|unholy|mal|mauvaise?s?",
    lawful: "law(?:ful)?|loi|loyale?s?",
    chaotic: "chaos|chaotic|chaotiques?",
  }),
];

export const IMMUNITY_NAMES: Vocabulary = [
  ...DAMAGE_NAMES,
  ...vocabulary({
    poison: "poisons?|venoms?|venins?",
    disease: "diseases?|maladies?",
    mindAffecting: "mind ?(?:affecting|influencing)|mental|mentaux",
    fear: "fear|terreur|peur",
    charm: "charme?s?",
    compulsion: "compulsions?|coercitions?",
    sleep: "(?:magic(?:al)? )?sleep|sommeil(?: magique)?",
    paralysis: "paralysis|paralysie",
    stun: "stun(?:ning)?|etourdissements?",
    petrification: "petrification",
    polymorph: "polymorph(?:ing)?|transformation|metamorphoses?|changements? forme",
    death: "death|mort",
    fatigue: "fatigue|exhaustion|epuisement",
    nonlethal: "non ?lethal|non letaux",
    critical: "criticals?(?: hits?)?|coups critiques",
    energyDrain: "(?:energy|level) ?drain|negative levels|absorptions? energie",
    abilityDrain: "ability ?drain|diminutions? (?:permanentes? )?caracteristiques?",
    abilityDamage: "ability|affaiblissements? (?:temporaires? )?caracteristiques?",
    massiveDamage: "massive|excessifs",
    gaze: "gazes?|regards?",
    magic: "magic|magie|sorts",
    psionics: "psionics|psioniques?|facultes psioniques",
    weapons: "weapons?|armes",
  }),
];

export const SENSE_NAMES = vocabulary<Sense>({
  darkvision: "dark ?vision|vision dans le noir",
  lowLight: "low ?light(?: vision)?|vision nocturne",
  superiorLowLight: "superior low ?light vision|vision nocturne (?:superieure|amelioree)",
  blindsense: "blind ?sense|perception aveugle",
  blindsight: "blind ?sight|vision aveugle",
  tremorsense: "tremor ?sense|perception des vibrations",
  scent: "scent|odorat",
  seeInvisibility: "see invisib(?:ility|le)|detection de l'invisibilite",
  truesight: "true ?sight|true seeing|vision (?:lucide|veritable)",
});

export const QUALITY_NAMES = vocabulary({
  evasion: "evasion|esquive totale",
  improvedEvasion: "improved evasion|esquive (?:extraordinaire|surnaturelle)",
  blindFight: "blind ?fight(?:ing)?|combat en aveugle",
  track: "track|pistage",
  manifestation: "manifestation",
  uncannyDodge: "uncanny dodge|esquive instinctive",
  weaponFinesse: "weapon finesse|attaque en finesse",
  combatReflexes: "combat reflexes|attaques reflexes",
  improvedUnarmedStrike: "improved unarmed strike|science du combat a mains nues",
  preciseShot: "precise shot|tir de precision",
  powerAttack: "power attack|attaque en puissance",
  combatExpertise: "combat expertise|expertise du combat",
  singleAction: "single actions? only|limitee? a une seule action",
} satisfies Partial<Record<Quality, string>>);
