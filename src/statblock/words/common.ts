import { keywords, openVocabulary, vocabulary } from "../grammar/vocabulary.ts";

export const COMMON = keywords({
  and: ["and|&|as well as", "et|&|ainsi que|ainsi qu"],
  or: ["or", "ou"],
  plus: ["plus|and|&|+", "plus|et|&|+"],
  of: ["of", "de|d|du|des|de la|de l"],
  none: ["none|n/a|ø|-|--", "aucun|néant|ø|-|--"],
  further: ["more|additional|full", "de plus"],
  nth: ["st|nd|rd|th", "e|er|re|ème|è"],
  dc: ["dc [is|of]", "dd [de]|dc"],
});

// prettier-ignore
export const NUMBER_WORD = vocabulary({
  1: ["one", "un|une"], 2: ["two", "deux"], 3: ["three", "trois"], 4: ["four", "quatre"], 5: ["five", "cinq"],
  6: ["six", "six"], 7: ["seven", "sept"], 8: ["eight", "huit"], 9: ["nine", "neuf"], 10: ["ten", "dix"],
  12: ["twelve", "douze"],
});

export const LENGTH_UNIT = vocabulary({
  foot: ["ft|feet|foot|'", "pied|ft|'"],
  metre: ["m|metre|meter", "m|mètre"],
  centimetre: ["cm", "cm|centimètre"],
  square: ["square|sq", "c|case"],
  mile: ["mile", ""],
});

export const TIME_UNIT = vocabulary({
  round: ["round|rd|rds", "round|rd|rds"],
  minute: ["minute|min", "minute|min|mn"],
  hour: ["hour|hr", "heure|h"],
  day: ["day", "jour|journée [entière]"],
  week: ["week", "semaine"],
});

export const ABILITY = vocabulary({
  str: ["str|strength", "for|force"],
  dex: ["dex|dexterity", "dex|dextérité"],
  con: ["con|constitution", "con|constitution"],
  int: ["int|intelligence", "int|intelligence"],
  wis: ["wis|wisdom", "sag|sagesse"],
  cha: ["cha|charisma", "cha|charisme"],
});

export const NATURE = vocabulary({
  ex: ["ex", "ext|ex"],
  su: ["su", "sur|su"],
  sp: ["sp", "mag"],
  psiLike: ["ps", "psi"],
});

export const SIZE = vocabulary({
  fine: ["fine", "i|infime"],
  diminutive: ["diminutive", "min|minuscule"],
  tiny: ["tiny", "tp|très petit"],
  small: ["small", "p|petit"],
  medium: ["medium", "m|moyen|moyenne"],
  large: ["large", "g|grand"],
  huge: ["huge", "tg|très grand"],
  gargantuan: ["gargantuan", "gig|gigantesque"],
  colossal: ["colossal", "c|col|colossal"],
});

export const DAMAGE_TYPE = openVocabulary("damageType", {
  acid: ["acid", "acide"],
  cold: ["cold", "froid"],
  electricity: ["electricity|electrical|electric|elect", "électricité|électrique"],
  lightning: ["lightning", "foudre"],
  fire: ["fire", "feu"],
  sonic: ["sonic|sound", "son|sonique"],
  thunder: ["thunder", "tonnerre"],
  force: ["force", "force"],
  necrotic: ["necrotic", "nécrotique"],
  psychic: ["psychic", "psychique"],
  radiant: ["radiant", "radiant"],
  bludgeoning: ["bludgeoning|blunt|crushing", "contondant"],
  piercing: ["piercing", "perforant|perçant"],
  slashing: ["slashing", "tranchant"],
});

export const CONDITION = openVocabulary("condition", {
  asleep: ["asleep|sleep", "endormi|sommeil|s'endormir"],
  blinded: ["blind|blinded|blindness", "aveuglé|aveuglement|cécité"],
  charmed: ["charmed", "charmé"],
  confused: ["confused|confusion", "confus|confuse|confusion"],
  cowering: ["cower|cowering", "recroquevillé"],
  dazed: ["daze|dazed", "hébété|hébétement"],
  dazzled: ["dazzled", "ébloui"],
  deafened: ["deaf|deafened|deafness", "sourd|assourdi|surdité"],
  entangled: ["entangled", "enchevêtré"],
  exhausted: ["exhausted|exhaustion", "épuisé|épuisement"],
  fascinated: ["fascinated|entranced|captivated", "fasciné|captivé|en transe"],
  fatigued: ["fatigue|fatigued", "fatigué"],
  frightened: ["frightened", "effrayé"],
  grappled: ["grappled", "agrippé"],
  incapacitated: ["incapacitated", "neutralisé"],
  nauseated: ["nausea|nauseated", "nauséeux|nauséeuse|[pris de] nausée"],
  panicked: ["panic|panicked", "paniqué|paniquent"],
  paralyzed: ["paralyzed|paralysed|paralysis", "paralysé|paralysie"],
  petrified: [
    "petrified|petrification|(turn|turned) [in]to stone",
    "pétrifié|pétrification|(transformé|changé) en pierre",
  ],
  poisoned: ["poisoned", "empoisonné"],
  prone: ["prone", "à terre"],
  restrained: ["restrained", "entravé"],
  shaken: ["shaken", "secoué"],
  sickened: ["sickened", "fiévreux|fiévreuse"],
  staggered: ["staggered", "chancelant"],
  stunned: ["stun|stunned|stunning", "étourdi|étourdissement"],
  unconscious: ["unconscious|unconsciousness", "inconscient|inconscience|perte de connaissance|évanouissement"],
});
