import { keywords, vocabulary } from "../../grammar/vocabulary.ts";

export const LABEL = vocabulary({
  ac: ["ac|(armor|armour) class", "ca|classe d'armure"],
  initiative: ["initiative", "initiative"],
  hp: ["hp|hit points", "pv|points de vie"],
  speed: ["speed", "vitesse"],
  saves: ["saving throws", "jets de sauvegarde"],
  skills: ["skills", "compétences"],
  vulnerabilities: ["[damage] vulnerabilities", "vulnérabilités [aux dégâts]"],
  resistances: ["[damage] resistances", "résistances [aux dégâts]"],
  immunities: ["[damage] immunities", "immunités [(aux|contre les) dégâts]"],
  conditionImmunities: ["condition immunities", "immunités (aux|contre les|contre l) états"],
  gear: ["gear", "équipement"],
  senses: ["senses", "sens"],
  languages: ["languages", "langues"],
  challenge: ["cr|challenge [rating]", "fp|[facteur de] puissance|dangerosité"],
  proficiency: ["proficiency bonus", "bonus de maîtrise"],
});

export const SECTION = vocabulary({
  trait: ["traits", "traits"],
  action: ["actions", "actions"],
  bonus: ["bonus actions", "actions bonus"],
  reaction: ["reactions", "réactions"],
  legendary: ["legendary actions", "actions légendaires"],
  other: ["(lair|mythic) actions|regional effects", "actions (de repaire|d'antre|mythiques)|effets régionaux"],
});

/** Small capitals come out of a PDF with a space after their first letter. */
export const SCORE = vocabulary({
  str: ["str|strength|s tr", "for|force|f or"],
  dex: ["dex|dexterity|d ex", "dex|dextérité|d ex"],
  con: ["con|constitution|c on", "con|constitution|c on"],
  int: ["int|intelligence|i nt", "int|intelligence|i nt"],
  wis: ["wis|wisdom|w is", "sag|sagesse|s ag"],
  cha: ["cha|charisma|c ha", "cha|charisme|c ha"],
});

export const CREATURE_TYPE = vocabulary({
  aberration: ["aberration", "aberration"],
  beast: ["beast", "bête"],
  celestial: ["celestial", "céleste"],
  construct: ["construct", "artificiel|créature artificielle|construction"],
  dragon: ["dragon", "dragon"],
  elemental: ["elemental", "élémentaire"],
  fey: ["fey", "fée"],
  fiend: ["fiend", "fiélon"],
  giant: ["giant", "géant"],
  humanoid: ["humanoid", "humanoïde"],
  monstrosity: ["monstrosity|monstrosities", "monstruosité|créature monstrueuse"],
  ooze: ["ooze", "vase"],
  plant: ["plant", "plante"],
  undead: ["undead", "(mort|morts)-vivant"],
});

export const SUBTYPE = vocabulary({
  angel: ["angel", "ange"],
  chromatic: ["chromatic", "chromatique"],
  cleric: ["cleric", "clerc"],
  demon: ["demon", "démon"],
  devil: ["devil", "diable"],
  dinosaur: ["dinosaur", "dinosaure"],
  druid: ["druid", "druide"],
  elf: ["elf|elves", "elfe"],
  genie: ["genie", "génie"],
  goblinoid: ["goblinoid", "gobelinoïde"],
  lycanthrope: ["lycanthrope", "lycanthrope"],
  metallic: ["metallic", "métallique"],
  shapechanger: ["shapechanger", "métamorphe"],
  swarm: ["swarm", "nuée"],
  titan: ["titan", "titan"],
  wizard: ["wizard", "magicien"],
});

export const MOVEMENT = vocabulary({
  land: ["walk", "marche|au sol"],
  burrow: ["burrow", "fouissement|creusement"],
  climb: ["climb", "escalade"],
  fly: ["fly", "vol"],
  swim: ["swim", "nage"],
});

export const SKILL = vocabulary({
  acrobatics: ["acrobatics", "acrobaties"],
  animalHandling: ["animal handling", "dressage"],
  arcana: ["arcana", "arcanes"],
  athletics: ["athletics", "athlétisme"],
  deception: ["deception", "tromperie|supercherie"],
  history: ["history", "histoire"],
  insight: ["insight", "intuition|perspicacité"],
  intimidation: ["intimidation", "intimidation"],
  investigation: ["investigation", "investigation"],
  medicine: ["medicine", "médecine"],
  nature: ["nature", "nature"],
  perception: ["perception", "perception"],
  performance: ["performance", "représentation"],
  persuasion: ["persuasion", "persuasion"],
  religion: ["religion", "religion"],
  sleightOfHand: ["sleight of hand", "escamotage"],
  stealth: ["stealth", "discrétion"],
  survival: ["survival", "survie"],
});

export const HEADER = keywords({
  hover: ["hover", "[vol] stationnaire"],
  columns: ["[ability score] mod save|ability score mod", "mod js"],
  passive: ["passive perception", "perception passive"],
  magicalDarkness: ["(unimpeded by|penetrates) magical darkness", "perce les ténèbres magiques"],
  nonmagical: [
    "from non-magical (attacks|weapons)",
    "[infligés] (d|de|des|par des|provenant d) (attaques|armes) non-magiques",
  ],
  unlessMadeOf: ["that (aren't|are not) [made with]|not made with", "qui ne sont pas en|non"],
  chosenType: [
    "damage type chosen for the draconic origin trait [below]",
    "type de dégâts choisi pour le trait origine draconique [ci-après]",
  ],
  metal: ["weapons", "armes"],
  telepathy: ["telepathy", "télépathie [à|sur]"],
  poison: ["poison", "poison"],
  /** No ability's name begins with one of these, and most sentences do. */
  opener: [
    "the|a|an|it|its|if|while|when|whenever|each|this|that|these|they|on|in|at|as|until|after|otherwise|any|no|only|" +
      "he|she|his|her|half damage|hit or miss|nothing|roll",
    "le|la|les|l|un|une|il|elle|si|s|ce|cet|cette|ces|son|sa|ses|en|à|au|tant|quand|lorsque|chaque|sinon|rien|" +
      "ainsi|tout|tous|toute|seul|demi-dégâts|lancez",
  ],
});

export const KIND = {
  single: [
    "{size} [or @size] {type} [{tags?}]",
    "{type} [{tags?}] de taille {size} [ou @size] [{tags?}]|{type} de {size} taille [{tags?}]",
  ],
  swarm: ["{size} swarm of @size {type} [{tags?}]", "nuée de taille {size} (de|d) {type} de taille @size [{tags?}]"],
} as const;
