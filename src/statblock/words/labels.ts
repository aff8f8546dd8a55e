import { keywords, vocabulary } from "../grammar/vocabulary.ts";

/** The labels of 3.5's and Pathfinder's lines, in every layout that their books use. */
export const LABEL = vocabulary({
  hitDice: ["hit (dice|die)|hd", "dés de vie|dé de vie|dv"],
  hp: ["hit points|hp", "points de vie|pv"],
  initiative: ["initiative|init", "initiative|init"],
  speed: ["speed|spd", "vitesse [de déplacement]|vd|déplacement|vit"],
  ac: ["(armor|armour) class|ac", "classe d'armure|ca"],
  baseAttack: [
    "(base (attack|atk|att) [.] [bonus]|bab) [/ (grapple|grp)]",
    "([bonus d] attaque de base|bonus de base à l'attaque|att [.] de base|bba) [/ lutte]",
  ],
  grapple: ["grapple|grp", "lutte"],
  cmb: ["cmb", "bmo"],
  cmd: ["cmd", "dmd"],
  fullAttack: ["full (attack|atk|att)", "(attaque|att [.]) à outrance|outrance|out"],
  specialAttacks: ["special (attacks|actions|atk)|(atk|attack) options|sa", "attaques spéciales|options d'attaque|as"],
  attack: ["attack|atk|att", "attaque|att"],
  melee: ["melee", "[au] corps à corps|càc|mêlée"],
  ranged: ["ranged", "[à] distance"],
  damage: ["damage|dmg", "dégâts"],
  space: ["(space|face) [/ reach]", "(espace [occupé]|esp) [/ (allonge|all)]"],
  reach: ["reach", "allonge"],
  qualities: ["special (quality|qualities)|sq", "particularités|part|qualités spéciales"],
  defences: ["defensive (ability|abilities)", "(capacités|pouvoirs) (défensives|défensifs)"],
  senses: ["senses", "sens"],
  aura: ["aura", "aura"],
  immune: ["immune|immunities", "immunités"],
  resist: ["resist|resistances", "résistances"],
  weakness: ["weakness|weaknesses", "faiblesses"],
  dr: ["dr", "rd"],
  sr: ["sr", "rm"],
  pr: ["pr", "rp"],
  saves: ["saves|saving throws|sv", "jets de sauvegarde|sauvegardes|js"],
  scores: ["abilities|ability scores", "caractéristiques|carac"],
  skills: ["skills [and feats]", "compétences [et dons]"],
  racial: ["racial modifiers", "modificateurs raciaux|modificateur racial"],
  feats: ["feats", "dons"],
  challenge: ["challenge [rating]|cr", "facteur de puissance|fp"],
  xp: ["xp", "px|xp"],
  source: ["source", "source"],
  alignment: ["alignment|al", "alignement|al"],
  environment: ["environment|climate / terrain", "environnement|climat / terrain"],
  organization: ["organization|organisation", "organisation [sociale]"],
  treasure: ["treasure", "trésor"],
  advancement: ["advancement [range]", "évolution [possible]"],
  levelAdjustment: ["level adjustment|la", "ajustement de niveau"],
  languages: ["languages", "langues"],
  possessions: ["possessions|[combat|other] gear", "possessions|[autre] équipement [de combat]"],
});

/** Headings that stand on a line of their own. */
export const SECTION = vocabulary({
  plain: ["defense|defence|offense|offence|ecology", "défense|attaque|écologie"],
  tactics: ["tactics", "tactiques"],
  statistics: ["statistics", "caractéristiques|statistiques"],
  prose: ["special abilities|description", "(capacités|pouvoirs) (spéciales|spéciaux)|particularités|description"],
});

export const LAYOUT = keywords({
  typeLabel: ["size [/|and] type", "taille [/|et] type"],
  nameLabel: ["name :", "nom :"],
  /** A line that ends in one of these goes on. */
  joins: ["and|or|plus|to|of|with", "et|ou|plus|de|du|des|à|au|contre|le|la|les"],
  /** Under "Skills", they mark the paragraph and not the line of figures. */
  tells: ["has|have|bonus|gain|receive", "bénéficie|bénéficient|bonus|confère|confèrent"],
});
