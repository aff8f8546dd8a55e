import { keywords, vocabulary } from "../../grammar/vocabulary.ts";

/** The small words from which the larger phrases are made. */
export const PART = keywords({
  the: ["the|this|that", "le|la|l|ce|cet|cette"],
  ofThe: ["", "du|de (la|l|ce|cet|cette|le)"],
  possessive: ["s", ""],
  pronoun: ["it|itself|he|she", "il|elle|lui|(lui|elle)-même|celui-ci|celle-ci|ce dernier"],
  ofPronoun: ["", "de (lui|lui-même|celui-ci|celle-ci)|d (elle|elle-même)"],
  /** What follows "the" and is not the creature whose block it is. */
  notSelf: [
    "target|creature|wearer|ally|attacker|spell|effect|attack|damage|object|weapon|armor|end|start|next|same|grapple|" +
      "curse|area|wound|following|save|saving|triggering|caster|corpse|body|web|chain|poison|ground|space|bag|song",
    "cible|créature|porteur|allié|attaquant|sort|effet|attaque|dégâts|objet|arme|armure|fin|début|état|même|zone|" +
      "malédiction|plaie|js|jet|incantateur|cadavre|corps|toile|chaîne|poison|sol|espace|sac|chant|tour|maximum|vitesse",
  ],
  target: [
    "[the|a|an|that] [swallowed|engulfed|cursed|poisoned|restrained|grappled|charmed|frightened] (target|creature)|it|they",
    "(la|une|cette) (cible|créature) [[ainsi] (engloutie|maudite|empoisonnée|entravée|agrippée|charmée)]|elle|celle-ci",
  ],
  targets: ["its|the [poisoned|cursed] (target|creature) s", "sa|son|ses"],
  takes: ["[also] takes|taking|take", "subit [aussi|en outre|également]|subir|subissant"],
  hp: ["hit points|hp", "points de vie|pv"],
  save: ["save|saving throw", "js|jet de sauvegarde|sauvegarde"],
  damage: ["damage", "dégâts"],
  of: ["", "de|d"],
  toThe: ["on", "aux|au"],
  by: ["by", "par"],
  exposed: ["", "exposé"],
  if: ["if", "si|s"],
  article: ["a|an", "un|une"],
  nor: ["or|and|nor", "ou|et|ni|ainsi qu"],
  chosenType: ["of the type chosen", "du type choisi"],
  /** What ends the name of a spell. */
  afterSpell: [
    "the spell|spell|one of|or|on (itself|that)|in response|requiring|using|twice|and (it|the)",
    "ou|l'un des|(le|la|l) (charisme|sagesse|intelligence|constitution) étant|sur (lui|elle|cette)|en réponse|sans (composante|la moindre)|avec la même|deux fois|et (il|elle|la durée)",
  ],
  /** What ends the name of a shape. */
  afterForm: ["or|form|while|only|and", "ou|de taille|uniquement|et|bien|reprend|retrouve"],
  invisible: ["invisible", "invisible"],
  hybrid: ["hybrid", "hybride"],
  /** Between two clauses. */
  joiner: [
    "and|but|plus|then|also|in addition|additionally|as well as|-|;|,|:",
    "et|mais|plus|puis|ainsi que|ainsi qu|en outre|tandis que|-|;|,|:",
  ],
  /** What follows limits the clause before it, which cannot stand alone. */
  proviso: [
    "if|unless|except|instead|provided|only|against|for every|when|whenever|at the",
    "si|s|sauf|à moins|au lieu|uniquement|contre|quand|lorsque|lorsqu|à la fin|au début",
  ],
});

/** Spells and items that end a monster's effect, by their keys. */
export const REMEDY = vocabulary({
  holyWater: ["holy water", "eau bénite"],
  dispelEvilAndGood: ["dispel evil and good", "dissipation du mal et du bien"],
  wish: ["wish", "souhait"],
});

export const SHAPE = vocabulary({
  cone: ["cone", "cône"],
  line: ["line", "ligne"],
  emanation: ["emanation", "émanation"],
  sphere: ["sphere", "sphère"],
  cylinder: ["cylinder", "cylindre"],
  cube: ["cube", "cube"],
});

export const TIMES = vocabulary({
  1: ["once", "une fois"],
  2: ["twice", "deux fois"],
  3: ["three times", "trois fois"],
  4: ["four times", "quatre fois"],
});

export const EDGE = vocabulary({ start: ["start|beginning", "début"], end: ["end", "fin"] });

export const MODE = vocabulary({
  advantage: ["advantage", "[l|un] avantage|avantagé"],
  disadvantage: ["disadvantage", "[le|un] désavantage|désavantagé"],
});

export const ROLL = vocabulary({
  attack: ["[its] attack rolls", "[ses] jets d'attaque"],
  melee: ["[all] melee [weapon] attack rolls", "jets d'attaque (de|au) corps à corps"],
  save: ["[all] saving throws", "jets de sauvegarde"],
  magic: [
    "saving throws against spells [and other magical effects]",
    "jets de sauvegarde contre les sorts [et [les] autres effets magiques]",
  ],
  concentration: [
    "[constitution] saving throws to maintain concentration",
    "jets de sauvegarde visant à maintenir sa concentration",
  ],
  check: ["ability checks", "(tests|jets) de caractéristique"],
  strength: ["strength-based d20 tests", "tests d20 basés sur la force"],
  initiative: ["initiative [rolls]", "[jets d] initiative"],
  d20: ["d20 tests", "tests d20"],
});

export const COMMON_ACTION = vocabulary({
  dash: ["dash", "pointe|foncer"],
  disengage: ["disengage", "désengagement|se désengager"],
  dodge: ["dodge", "esquive|esquiver"],
  hide: ["hide", "furtivité|se cacher"],
});

/** Words whose presence alone says something. */
export const FLAG = keywords({
  half: ["half [of]", "la moitié de"],
  safely: ["without provoking opportunity attacks", "sans provoquer d'attaques d'opportunité"],
  onSelf: ["on itself", "sur (lui|elle)-même"],
  melee: ["melee", "(de|au) corps à corps"],
  close: ["melee", "corps à corps"],
  ranged: ["ranged", "à distance"],
  alive: ["if it has at least 1 hit point", "(s'il lui reste|s'il a|si elle a) au moins 1 (point de vie|pv)"],
  willing: ["willing", "consentante"],
  gilled: ["unless it can breathe water", "sauf si elle peut respirer sous l'eau"],
  flying: ["flies", "volant"],
  next: ["next", "prochain|suivant"],
  every: ["any", "n'importe quelle|toute|chaque"],
  allLimbs: ["both [of]|all", "les"],
  somatic: ["somatic", "somatiques"],
  watching: ["and can see", "et peut (le|la) voir"],
  heeding: ["that can see or hear it", "parmi celles qui l'entendent ou le voient"],
  arrived: ["at its destination space", "à son espace de destination"],
  toward: ["straight toward an enemy it can (see|sense)", "vers un ennemi qu (il|elle) (voit|perçoit)"],
  class: [
    "bard|cleric|druid|paladin|ranger|sorcerer|warlock|wizard",
    "barde|clerc|druide|paladin|rôdeur|ensorceleur|occultiste|magicien",
  ],
});

export const REST = vocabulary({ short: ["short", "court"], long: ["long", "long"] });

export const SIDE = vocabulary({
  creature: ["[living] creature|target", "créature [vivante]|cible"],
  enemy: ["enemy|enemies", "ennemi"],
});

export const WHOM = {
  whom: [
    "[{size?} or smaller] [{states?}] ({side?}|{kinds?})",
    "({side?}|{kinds?}) [de taille {size?} (ou|et) inférieure] [[subissant l'état] {states?}]",
  ],
} as const;

/** So many attacks, each with one of these. */
export const ATTACKS = {
  group: [
    "{n} [other] ({names?} attack|[{melee?}|{ranged?}] [weapon] attack [using {names?} in any combination|with (its|his|her) {names?}]|with (its|his|her) {names?})",
    "{n} [autres] [attaque] ((de|d|avec (sa|son|ses)) {names?}|réparties à sa guise entre {names?})|{n} attaque [{melee?}|{ranged?}]",
  ],
} as const;

export const FORM = {
  form: [
    "(a|an) [{size?} [or {other?}]] {noun} [form] [{speeds?}]",
    "[en|d] [un|une] {noun} [de taille {size?} [ou {other?}]] [{speeds?}]",
  ],
} as const;

export const DEED = {
  deed: [
    "[< @words >] {name} [to cast {spell?} [{onSelf?}]]",
    "[< @words >] {name} [pour lancer {spell?} [{onSelf?}]]",
  ],
} as const;

/** In the brackets after a spell's name. */
export const SPELL_NOTE = {
  level: [
    "level {n} version|[as a] {n} (st|nd|rd|th) level [spell]",
    "au {n} (e|er|ème) niveau|[version de] niveau {n}",
  ],
  self: ["self only", "(lui|elle|soi)-même uniquement|personnel uniquement|uniquement sur (lui|elle|soi)-même"],
  included: ["included in ac", "(compris|inclus|incluse|comprise) dans la ca"],
  lasts: ["{time} duration|lasts {time}", "(dure|durée de) {time}"],
} as const;
