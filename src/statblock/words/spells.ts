import { keywords, vocabulary } from "../grammar/vocabulary.ts";

/** What heads a list of spells or powers. */
export const SPELL_LIST = vocabulary({
  spellLike: ["spell-like (ability|abilities)", "pouvoirs magiques"],
  psiLike: ["psi-like (ability|abilities)|psionics", "(facultés|pouvoirs) psioniques"],
  prepared: ["(spells|extracts) prepared|prepared spells", "préparés"],
  known: ["spells known", "connus"],
  powers: ["powers known", "facultés connues"],
});

export const CASTING = keywords({
  atWill: ["at will", "à volonté"],
  constant: ["constant|always active", "constant|en permanence|permanent"],
  castsAs: ["(spells|powers) as [a|an]", "comme (un|une|des)"],
  level: ["level", "de niveau"],
  half: ["level equal to (1 / 2|half)", "égal à la moitié"],
  plusLevel: ["+ (spell|power) level", "+ (niveau|niv [.]) du sort"],
  targets: ["target", "cible"],
  heal: ["heal", "soigne"],
  powerPoints: ["power points [/ day|per day]", "points psi"],
  spells: ["spells|psionic powers", "sorts"],
  /** Where a list of spells ends and notes on it begin. */
  notes: [
    "[d] domain spell|domains|bloodline|(opposition|prohibited) schools|mystery|patron|(caster|manifester) level",
    "[d] sort de domaine|domaines|lignage|écoles (d'opposition|opposées|interdites)",
  ],
  concentration: ["concentration", "concentration"],
  can: ["can", "peut|peuvent"],
  remarks: [
    "(caster|manifester) level|includes (augmentation|the inherent)|save dc",
    "de lanceur de sorts|dd de sauvegarde",
  ],
  alreadyCast: ["already cast", "déjà lancé"],
  selfOnly: [
    "(self|personal) only|self plus 50 (pounds|lbs) [of objects] only",
    "(personnel|[sur] (soi|lui|elle)-même) uniquement|uniquement sur (soi|lui|elle)-même|uniquement (lui|elle)-même et 25 kg d'objets|[sur] (lui|elle|soi)-même [(et|plus) 25 kg d'objets] (uniquement|seulement)",
  ],
});

/** A metamagic feat that a list names with the spell. */
export const METAMAGIC = vocabulary({
  quicken: ["quickened", "(à|en) incantation rapide"],
  empower: ["empowered", "(à|en) extension d'effet"],
  maximize: ["maximized", "(à|en) quintessence"],
  extend: ["extended", "(à|en) extension de durée"],
  widen: ["widened", "(à|en) extension de zone [d'effet]"],
  still: ["stilled", "(à|en) incantation statique"],
});

export const CASTER_CLASS = vocabulary({
  int: ["wizard|psion|alchemist|witch|magus|assassin|necromancer", "magicien|psion|alchimiste|sorcière|magus|assassin"],
  wis: ["cleric|druid|ranger|adept|blackguard|inquisitor|psychic warrior", "prêtre|druide|rôdeur|adepte|inquisiteur"],
  cha: ["sorcerer|bard|oracle|summoner|wilder", "ensorceleur|barde|oracle|invocateur"],
});

export const MANIFESTER_CLASS = vocabulary({
  psion: ["psion", "psion"],
  psychicWarrior: ["psychic warrior", "guerrier psychique"],
  wilder: ["wilder", "doué"],
});
