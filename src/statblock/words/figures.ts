import { keywords, vocabulary } from "../grammar/vocabulary.ts";

export const CREATURE_TYPE = vocabulary({
  aberration: ["aberration|shapechanger", "aberration"],
  animal: ["animal", "animal"],
  construct: ["construct", "créature artificielle|artificiel"],
  dragon: ["dragon", "dragon"],
  elemental: ["elemental", "élémentaire"],
  fey: ["fey", "fée"],
  giant: ["giant", "géant"],
  humanoid: ["humanoid", "humanoïde"],
  magicalBeast: ["[magical] beast", "créature magique|bête [magique]"],
  monstrousHumanoid: ["monstrous humanoid", "humanoïde monstrueux"],
  ooze: ["ooze", "vase"],
  outsider: ["outsider|fiend|celestial", "extérieur|fiélon|céleste"],
  plant: ["plant", "plante"],
  undead: ["undead", "mort-vivant"],
  vermin: ["vermin", "vermine"],
});

// prettier-ignore
export const SUBTYPE = vocabulary({
  air: ["air", "air"], angel: ["angel", "ange"], aquatic: ["aquatic", "aquatique"], archon: ["archon", "archon"],
  augmented: ["augmented", "altéré"], chaotic: ["chaotic", "chaos|chaotique"], cold: ["cold", "froid"],
  demon: ["demon", "démon"], devil: ["devil", "diable"], dwarf: ["dwarf", "nain"], earth: ["earth", "terre"],
  elemental: ["elemental", "élémentaire"], elf: ["elf", "elfe"], evil: ["evil", "mal"],
  extraplanar: ["extraplanar", "extraplanaire"], fire: ["fire", "feu"], giant: ["giant", "géant"],
  goblinoid: ["goblinoid", "gobelinoïde"], good: ["good", "bien"], halfling: ["halfling", "halfelin"],
  human: ["human", "humain"], incorporeal: ["incorporeal", "intangible"], lawful: ["lawful", "loi|loyal"],
  native: ["native", "natif"], orc: ["orc", "orque"], psionic: ["psionic", "psionique"],
  reptilian: ["reptilian", "reptilien"], shapechanger: ["shapechanger", "métamorphe"], swarm: ["swarm", "nuée"],
  water: ["water", "eau"],
});

// prettier-ignore
export const ALIGNMENT = vocabulary({
  "lawful good": ["lg|lawful good", "lb|loyal (bon|bonne)"], "neutral good": ["ng|neutral good", "nb|neutre (bon|bonne)"],
  "chaotic good": ["cg|chaotic good", "cb|chaotique (bon|bonne)"], "lawful neutral": ["ln|lawful neutral", "ln|loyal neutre"],
  neutral: ["n|neutral", "n|neutre"], "chaotic neutral": ["cn|chaotic neutral", "cn|chaotique neutre"],
  "lawful evil": ["le|lawful evil", "lm|loyal (mauvais|mauvaise)"], "neutral evil": ["ne|neutral evil", "nm|neutre (mauvais|mauvaise)"],
  "chaotic evil": ["ce|chaotic evil", "cm|chaotique (mauvais|mauvaise)"],
  good: ["good", "bon|bonne"], evil: ["evil", "mauvais|mauvaise"], lawful: ["lawful", "loyal"], chaotic: ["chaotic", "chaotique"],
});

export const MOVEMENT = vocabulary({
  fly: ["fly|flying|flight", "vol"],
  swim: ["swim|sw", "nage"],
  burrow: ["burrow", "creusement|fouissement"],
  climb: ["climb", "escalade"],
});

/** A part of the Armor Class, by the first of these that its name holds. */
export const ARMOR_PART = vocabulary({
  size: ["size", "taille"],
  dex: ["dex|dexterity", "dex|dextérité"],
  naturalEnhancement: ["amulet of natural|barkskin", "amulette d'armure naturelle|peau d'écorce"],
  natural: ["natural|nat", "[armure] naturelle|naturel"],
  deflection: ["deflection|protection|shield of faith", "parade|déflexion|protection|bouclier de la foi"],
  dodge: ["dodge|haste", "esquive|rapidité"],
  forceShield: ["force screen|shield spell", "sort de bouclier"],
  forceArmor: ["bracers|mage (armor|armour)|inertial", "bracelets|armure de mage"],
  shield: ["shield|buckler", "bouclier|écu|rondache|targe|pavois"],
  heavy: ["full plate|half-plate|banded|splint|plate", "harnois|armure à plaques|crevice|clibanion|plaques"],
  medium: ["breastplate|chain-mail|scale|hide", "cuirasse|cotte de mailles|armure (d'écailles|de peau)"],
  armor: ["armor|armour|mail|leather|padded|shirt|barding", "armure|cuir|chemise|barde"],
  insight: ["insight", "intuition"],
  luck: ["luck", "chance"],
  profane: ["profane", "malfaisance"],
  sacred: ["sacred", "sainteté"],
  morale: ["morale", "moral"],
});

export const FIGURE = keywords({
  sized: ["size|sized", "de taille|taille"],
  enchantments: ["enchantment", "enchantement"],
  illusions: ["illusion", "illusion"],
  anySpell: ["spells|spell-like (abilities|effects)", "sorts|pouvoirs magiques"],
  fear: ["fear", "terreur|peur"],
  creature: ["creature", "créature"],
  descriptor: ["descriptor|spell", "registre|sort"],
  exception: ["except|in addition", "sauf|exception|de plus|en outre"],
  hp: ["hp|hit points", "pv|points de vie"],
  hitDice: ["hd|hit dice", "dv|dés de vie"],
  bareArmor: ["armor|armour|shield", "armure|bouclier"],
  touch: ["touch [ac]", "[au] contact"],
  flatFooted: ["flat-footed [ac]|ff|flat", "[pris] [au] dépourvu"],
  base: ["base", "[vitesse de] base"],
  reachWith: ["with", "avec|pour"],
  versus: ["vs|versus|against", "contre"],
  any: ["any|one|two|three|or", "choix|une|deux|trois|ou"],
  seeText: ["[and] [also] see text", "[et] voir (description|texte)"],
  naturalWeapons: ["natural weapons", "armes naturelles"],
  wielded: ["wields", "armes manufacturées"],
  treatedAs: ["treated as", "considérées comme [étant]"],
  mindless: ["mindless", "dénué d'intelligence"],
  lethal: ["(normal|lethal|takes) damage", "dégâts (normaux|létaux)"],
  nothing: ["no form|nothing", "aucune (forme|attaque)"],
  lostLimb: ["regrow|reattach|severed", "repousse|repoussent|rattacher|recoller|membre"],
  bySound: [
    "sonar|echolocation|high-frequency sound|silence spell|uses hearing|hearing is impaired",
    "sonar|écholocation|ultrasons|sort de silence",
  ],
  has: ["(has|have|possess|possesses|gains|is|are) [a|an]", "(a|ont|possède|possèdent|bénéficie d|est|sont) [une|la]"],
  plusLevels: ["+ [its|their] (class levels|hit dice|hd)", "+ [ses] (niveaux de classe|dv)"],
  equalTo: ["equal to|of", "égale à|de"],
  limited: [
    "only|provided|except|while|when|if|unless|against|form|once|per day|concentrating|as long as it is (touching|in)",
    "uniquement|seulement|sauf|tant qu|lorsqu|quand|si|s'il|(sous|en) [sa|cette|leur] forme|(sa|la|cette|leur) forme|par jour",
  ],
  aboutDefences: [
    "traits|resistance|immunity|immunities|damage reduction|healing|regeneration|senses|vision|defenses|amorphous",
    "traits|résistance|immunité|réduction|guérison|régénération|sens|vision",
  ],
  staysInvisible: [
    "(remain|remains) invisible (even|at all times)",
    "(reste|rester) (invisible|actif) (même|à tout moment)",
  ],
  noAbility: [
    "skills|feats|challenge rating|carrying capacity|possessions|combat|tactics|languages|note|power points|domains|domain spell|(automatic|bonus) languages|favored class|weapon (familiarity|proficiency)",
    "compétences|dons|facteur de puissance|charge transportable|possessions|combat|tactique|langues|note|domaines|sort de domaine|langues (d'office|supplémentaires)|classe de prédilection",
  ],
});
