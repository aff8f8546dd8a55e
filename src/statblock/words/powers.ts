import { keywords, vocabulary } from "../grammar/vocabulary.ts";

/** Phrases of the abilities that have pieces of their own. */
export const POWER = keywords({
  hurtInCombat: ["takes damage in combat", "blessé (au|en) combat|blessé au cours d'un combat"],
  mayChoose: ["can (fly|enter)", "peut (se laisser|entrer|devenir)"],
  toTheDeath: ["until either it or its (opponent|foe) is dead", "jusqu'à le tuer|jusqu'à la mort de son adversaire"],
  forTheFight: ["as long as the battle", "fin du combat"],
  cannotStop: ["cannot end its", "ne peut pas (se calmer|décider)"],
  bonusTo: ["to|penalty|bonus|its|and", "en|et|à|la|sa"],
  atSight: ["[mere] sight of|that see a", "vue d|vue de|vue du|aperçoit|(pose|posent) les yeux|capables de voir"],
  saveOrNot: [
    "whether or not the save|affected by this power or that",
    "réussi ou non|quel que soit le résultat|affectées par ce pouvoir",
  ],
  floorAtZero: ["cannot reduce a victim", "ne peut pas (réduire|faire tomber)"],
  atZero: [
    "reduced to (strength|dexterity|intelligence|wisdom|charisma) 0|equals or exceeds its actual",
    "supérieur ou égal à sa valeur|tombe à 0",
  ],
  dies: ["dies", "meurt"],
  levelCheck: ["caster level check", "test de (niveau de lanceur de sorts|nls)"],
  neverHeals: [
    "(doesn't|does not) heal naturally",
    "ne (guérissent|se soignent|se referment) pas (naturellement|de manière naturelle)",
  ],
  alsoCurse: ["is a powerful curse|both a curse and", "(puissante|à la fois une|fois d'une) malédiction"],
  ofCursedDisease: [
    "continues until the victim|cannot recover naturally|dust",
    "guérir naturellement|en levant la malédiction|poussière",
  ],
  intoShadows: ["disappear into the shadows", "(se fondre|disparaître) dans (les ombres|l'ombre)"],
  ofShadows: ["artificial illumination|daylight spell", "lumières artificielles|éclairage artificiel|lumière du jour"],
  invisible: ["invisible", "invisible"],
  anyForm: [
    "(assume|shape of) any",
    "(prendre|adopter) (n'importe quelle|toute)|(forme|apparence) de (n'importe quel|tout)",
  ],
  orSmaller: ["or smaller", "ou (moins|inférieure)"],
  aForm: ["form", "forme"],
  ofForms: [
    "loses its (natural|claw and bite) attacks|until it chooses|cannot be dispelled|true seeing|functions as a polymorph spell",
    "perd ses (attaques|armes) naturelles|jusqu'à ce qu|ne peut [pas] être dissipé|vision lucide|(fonctionne comme (un|le)|identique au) sort [de] métamorphose",
  ],
  alterSelf: ["alter self", "modification d'apparence"],
  ofHumanoids: ["any|small|medium|or|humanoid", "n'importe quel|tout|quelconque|humanoïde|de taille|p|m|ou"],
  toCutOut: ["cut its way out", "se libérer|se frayer un chemin"],
  lightBlade: ["light slashing", "arme légère"],
  ofGullets: [
    "closes the hole|climb out|returns it to the|new save is required each round",
    "fermer le trou|referme le trou|remonter|nouveau jet de sauvegarde est nécessaire chaque round",
  ],
  canHold: ["can hold", "peut contenir"],
  subjectTo: ["is subject to", "est victime du"],
  thirtyTwo: ["thirty-two", "trente-deux"],
  ofSize: ["", "adversaire|créature|de taille"],
  high: ["high", "de (haut|hauteur)|haut de"],
  wide: ["wide", "de (large|largeur)|large de"],
  long: ["long", "de (long|longueur)|long de"],
  movesAway: ["(do nothing but|only) move away", "ne (rien faire d'autre que|pouvoir que) s'éloigner"],
  strikesIt: [
    "(creature|creatures|anyone|opponent|those) (attacking|striking|hitting)|(that|who) (contacts|touches|strikes|hits|attacks) (it|a|an|the)",
    "(créature|quiconque) [qui] [le|la|l] (frappe|frappent|attaque|attaquent|touche|touchent)|créatures (frappant|attaquant)",
  ],
  mereTouch: ["merely touching", "fait de toucher"],
  turnInSwarm: [
    "(begins|starts) its turn (with|in)",
    "(commence|débute) son tour [de jeu] (dans le même espace|dans la même case|au sein)",
  ],
  whileNear: ["until it is no longer within|as long as (they are|it is) within", "(le (reste|restent)|dure) tant qu"],
  notice: ["to notice", "pour (remarquer|repérer|la repérer|la remarquer)"],
  purge: ["invisibility purge", "négation de l'invisibilité"],
  asInvisibility: [
    "works like greater invisibility|against foes that cannot pinpoint it",
    "ennemis qui ne savent pas déterminer|reste immobile|bonus ne sont pas inclus",
  ],
  showsWhenDead: ["becomes visible", "redevient visible"],
  suppresses: ["(can|may) suppress or resume", "peut l'arrêter"],
  twiceStrength: ["(twice|double) its strength", "(double de|deux fois) son modificateur de force"],
  sparesDragons: ["dragons ignore", "dragons (ignorent|sont immunisés)"],
  impale: ["impale", "empalement"],
  tows: ["tow|tows", "en entraînant"],
  withArm: ["", "(de|du) bras"],
  cleave: ["cleave", "enchaînement"],
  brightLight: ["bright light", "lumière vive"],
  againstOne: ["(against|for) (a|an)", "(contre|pour) (un|une)"],
  see: ["see", "voir"],
  oneOf: ["any one of the following", "un parmi les sorts suivants"],
  lasts: ["for [up to]|duration", "pendant|durée [de]"],
});

/** The times longer than a day in which a spell-like ability may come back. */
export const LONG_PERIOD = vocabulary({
  "10 days": ["tenday", ""],
  "30 days": ["month", "mois"],
  "365 days": ["year", "an|année"],
  "36500 days": ["century", "siècle"],
});
