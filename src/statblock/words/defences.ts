import { keywords, vocabulary } from "../grammar/vocabulary.ts";

export const DEFENCE = keywords({
  unflanked: ["cannot be flanked", "(pris|prendre) en tenaille"],
  ofShape: ["natural form|squeezing", "forme naturelle|se serrer|se faufiler"],
  reduction: ["dr|damage reduction", "rd|réduction (de|des) (dégâts|dommages)"],
  spellResistance: ["sr|spell resistance", "rm|résistance (à la magie|magique|aux sorts)"],
  powerResistance: ["pr|power resistance", "rp|rpsi|résistance (psi|psionique|aux (facultés|pouvoirs) [psioniques])"],
  regeneration: ["regeneration", "régénération"],
  except: ["except", "sauf"],
  fastHealing: ["fast healing", "guérison (accélérée|rapide)"],
  turnResistance: ["turn resistance", "résistance au renvoi [des morts-vivants]"],
  channelResistance: ["channel resistance", "résistance à la canalisation [d'énergie]"],
  damageThreshold: ["damage threshold", "seuil de dégâts"],
  hardness: ["hardness", "solidité"],
  sneakAttack: ["sneak attack", "attaque sournoise"],
  resistance: ["[energy] (resist|resistance|resistant)", "résistance|résistant"],
  immunity: ["immune|immunity|immunities", "immunité|immunisé"],
  vulnerability: ["vulnerable|vulnerability|vulnerabilities", "vulnérable|vulnérabilité"],
  allDamage: ["[to] all damage [types]", "[à] tous les [types de] dégâts"],
  /** The labels of a block's lines, which may be typed along with one entry. */
  label: [
    "weakness|weaknesses|senses|defensive (ability|abilities)",
    "faiblesse|sens|(capacités|pouvoirs) (défensives|défensifs)",
  ],
  qualifier: ["damage|condition", "dégâts|état"],
  halfDamage: ["half damage", "demi-dégâts|moitié des dégâts"],
  traits: ["traits|subtype|type", "traits|sous-type"],
  upTo: ["out to|to|with a range of|:", "sur|à|jusqu'à|:"],
  radius: ["radius|range", "de (rayon|portée)"],
  /** Words before an item of a list that add nothing to it. */
  lead: [
    "to|against|vs|from|all|the|any|[spells|effects] with the",
    "contre|à|au|aux|le|la|les|l|de|des|du|d|en|tous|effets|attaques|dégâts|type|alignement|registre|état",
  ],
  /** And those after it. */
  tail: ["effects|attacks|damage|energy|aligned|spells|descriptor|condition", "de type"],
  /** What may deal the damage that stops regeneration. */
  source: ["weapons|spells|effects|artifacts|attacks", "armes|sorts|effets|artefacts|attaques"],
});

/** What gets past damage reduction or regeneration, besides the damage types. */
export const MATERIAL = vocabulary({
  magic: ["magic|magical|+ (1|2|3|4|5)", "magie|magique|+ (1|2|3|4|5)"],
  epic: ["epic|+ (6|7|8|9)", "épique|+ (6|7|8|9)"],
  silver: ["[alchemical] (silver|silvered)", "argent [alchimique]"],
  coldIron: ["cold-iron", "fer froid"],
  adamantine: ["adamantine|adamantium|adamantite", "adamantium|adamantine|adamantite"],
  good: ["good|holy|blessed", "bien|bon|bonne|sainte"],
  evil: ["evil|unholy", "mal|mauvais|mauvaise|maudite|impie"],
  lawful: ["law|lawful", "loi|loyal"],
  chaotic: ["chaos|chaotic", "chaos|chaotique"],
});

/** What a creature can be immune to, besides damage types and conditions. */
export const THREAT = vocabulary({
  poison: ["poison|venom", "poison|venin"],
  disease: ["disease", "maladie"],
  mindAffecting: ["mind-(affecting|influencing)", "mental|mentaux"],
  fear: ["fear", "terreur|peur"],
  charm: ["charm", "charme"],
  compulsion: ["compulsion", "coercition"],
  sleep: ["[magic|magical] sleep", "sommeil [magique]"],
  paralysis: ["paralysis", "paralysie"],
  stun: ["stun|stunning", "étourdissement"],
  petrification: ["petrification", "pétrification"],
  polymorph: ["polymorph|polymorphing|transformation", "transformation|métamorphose|changement de forme"],
  death: ["death [magic]", "mort"],
  fatigue: ["fatigue", "fatigue"],
  nonlethal: ["non-lethal|subdual", "non-létaux"],
  critical: ["critical [hit]", "[coup] critique"],
  precision: ["precision|sneak attack", "précision|attaque sournoise"],
  flanking: ["flanking", "prise en tenaille"],
  bleed: ["bleed|bleeding", "saignement"],
  curse: ["curse", "malédiction"],
  illusion: ["illusion", "illusion"],
  phantasm: ["phantasm", "fantasme"],
  energyDrain: ["(energy|level)-drain|negative level", "absorption d'énergie|niveaux négatifs"],
  abilityDrain: ["ability [score] drain", "diminution [permanente] de caractéristique"],
  abilityDamage: ["ability [score] damage", "affaiblissement [temporaire] de caractéristique"],
  massiveDamage: ["massive damage", "excessifs"],
  gaze: ["gaze", "regard"],
  magic: ["magic", "magie|sorts"],
  psionics: ["psionics", "[facultés] psioniques"],
  weapons: ["weapon", "[par] armes"],
});

export const SENSE = vocabulary({
  darkvision: ["dark-vision", "vision dans le noir"],
  lowLight: ["low-light[-vision]|lowlight vision", "vision nocturne"],
  superiorLowLight: ["superior low-light vision", "vision nocturne (supérieure|améliorée|exceptionnelle)"],
  blindsense: ["blind-sense", "perception aveugle"],
  blindsight: ["blind-sight", "vision aveugle"],
  tremorsense: ["tremor-sense", "perception des vibrations"],
  scent: ["scent", "odorat"],
  keenScent: ["keen scent", "odorat surdéveloppé"],
  seeInvisibility: ["see (invisibility|invisible)", "détection de l'invisibilité"],
  truesight: ["true-sight|true seeing", "vision (lucide|véritable)"],
  seeInDarkness: ["see in darkness", "vision dans les ténèbres|perception à travers les ténèbres"],
  lifesense: ["life-(sense|sight)", "perception de la vie"],
  dragonSenses: ["dragon senses", "sens draconiques"],
});

/** Abilities that a name alone states. */
export const NAMED_TRAIT = vocabulary({
  evasion: ["evasion", "esquive totale"],
  improvedEvasion: ["improved evasion", "esquive (extraordinaire|surnaturelle)"],
  blindFight: ["blind-(fight|fighting)", "combat en aveugle"],
  track: ["track", "pistage"],
  manifestation: ["manifestation", "manifestation"],
  uncannyDodge: ["uncanny dodge", "esquive instinctive"],
  improvedUncannyDodge: ["improved uncanny dodge", "esquive instinctive supérieure"],
  weaponFinesse: ["weapon finesse", "attaque en finesse"],
  combatReflexes: ["combat reflexes", "attaques réflexes"],
  improvedUnarmedStrike: ["improved unarmed strike", "science du combat à mains nues"],
  preciseShot: ["precise shot", "tir de précision"],
  powerAttack: ["power attack", "attaque en puissance"],
  combatExpertise: ["combat expertise", "expertise du combat"],
  singleAction: ["single action only", "limité à une seule action"],
  pounce: ["pounce", "bond"],
  allAroundVision: ["all-around vision", "vision à 360 [degrés|°]"],
  incorporeal: ["incorporeal [traits]|incorporeality", "intangible|intangibilité"],
  amorphous: ["amorphous", "[créature] informe|corps malléable"],
  naturalInvisibility: ["natural invisibility", "invisibilité naturelle"],
  deathWard: ["death ward", "protection contre la mort"],
  ferocity: ["ferocity", "férocité"],
  magicResistance: ["magic resistance", "résistance à la magie"],
});
