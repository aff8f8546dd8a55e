import { keywords, vocabulary } from "../grammar/vocabulary.ts";

// prettier-ignore
export const WEAPON = vocabulary({
  handCrossbow: ["hand crossbow", "arbalète de poing"], heavyCrossbow: ["heavy [repeating] crossbow", "arbalète lourde"],
  crossbow: ["crossbow", "arbalète"], compositeLongbow: ["composite long-bow", "arc long composite"],
  compositeShortbow: ["composite short-bow", "arc court composite"], longbow: ["long-bow", "arc long"],
  shortbow: ["short-bow|bow", "arc [court]"], sling: ["sling", "fronde|fustibale"], javelin: ["javelin", "javeline|javelot"],
  rock: ["rock|boulder", "rocher|pierre"], dart: ["dart", "fléchette"], shortspear: ["short-spear|halfspear", "épieu|demi-pique"],
  shuriken: ["shuriken", "shuriken"], trident: ["trident", "trident"], longspear: ["long-spear", "pique"],
  ranseur: ["ranseur", "corsèque"], spear: ["spear", "lance"], lance: ["lance", "lance d'arçon"],
  dagger: ["dagger|knife|knives|starknife", "dague|couteau|poignard|lamétoile"], throwingAxe: ["throwing axe", "hache de lancer"],
  lightHammer: ["light hammer", "marteau léger"], shortSword: ["short-sword|siangham|light pick", "épée courte|siangham|pic de guerre léger"],
  rapier: ["rapier", "rapière"], spikes: ["spiked gauntlet|armor spike", "gantelet clouté|armure à pointes"],
  handaxe: ["hand-axe", "hachette"], kukri: ["kukri", "kukri"], sickle: ["sickle|kama", "serpe|kama"], whip: ["whip", "fouet"],
  sap: ["light mace|sap|sai", "masse d'armes légère|matraque|saï"], nunchaku: ["nunchaku", "nunchaku"],
  unarmed: ["unarmed|flurry", "mains nues|déluge de coups"], gauntlet: ["gauntlet", "gantelet"],
  chain: ["chain", "chaîne"], halberd: ["halberd|scythe", "hallebarde|faux"],
  greatsword: ["great-sword|falchion|curve blade", "(épée|cimeterre) à deux mains|lame elfique"],
  greataxe: ["great-axe|double axe", "grande hache|hache double"], glaive: ["glaive", "coutille"], guisarme: ["guisarme", "guisarme"],
  greatclub: ["great-club|maul|quarter-staff|staff|earth breaker", "massue|bâton"],
  heavyFlail: ["(heavy|dire) flail", "fléau (d'armes lourd|double)"], flail: ["flail", "fléau|fléaux"],
  morningstar: ["morning-star", "morgenstern"], club: ["club|aklys", "gourdin|aclys"],
  sword: ["sword|longsword|broadsword|scimitar|blade|cutlass|katana|sabre|saber", "épée|cimeterre|lame|sabre|katana"],
  axe: ["axe|battleaxe|waraxe|urgrosh", "hache|urgrosh"], hammer: ["hammer|warhammer|mace", "marteau|masse"],
  shield: ["shield|bash", "écu|rondache|bouclier"], pick: ["pick|pike|fork|harpoon", "pic|fourche|harpon"],
  net: ["net|rope|lasso|bolas", "filet|corde|lasso|bolas"],
  bite: ["bite|bitten|jaw|beak|mandible|snake|fang", "morsure|mordre|mordu|bec|mandibule|serpent|mâchoire"],
  claw: ["claw|foreclaw|rake", "griffe"], talon: ["talon", "serre|ergot"], pincer: ["pincer", "pince"],
  tailBlade: ["tail blade", "lame caudale"], gore: ["gore|horn|tusk|antler", "corne|défense|bois|coup de corne"],
  sting: ["sting|stinger", "dard|aiguillon"], spine: ["quill|spike|spine", "piquant|épine"],
  slam: ["slam|fist|arm|stamp|butt|headbutt|ram|kick|pseudopod", "coup|poing|bras|piétinement|pseudopode|branche"],
  tail: ["tail|slap", "[coup de] queue|fouet caudal|fouets caudaux"], tentacle: ["tentacle|tendril|vine", "tentacule|vrille|liane|appendice"],
  hoof: ["hoof|hooves", "sabot"], wing: ["wing", "aile"], swarm: ["swarm", "nuée"],
  touch: ["touch|antennae|shock", "contact|toucher|antenne|baiser"], ray: ["ray", "rayon"], tongue: ["tongue", "langue"],
  strand: ["strand|filament|web", "filament|toile"], spit: ["spit|spittle", "crachat|salive"],
});

export const WEAPON_TAG = vocabulary({
  masterwork: ["masterwork|mwk|mw", "de maître"],
  silver: ["silver|silvered|mithral", "argent|mithral"],
  coldIron: ["cold iron", "fer froid"],
  adamantine: ["adamantine", "adamantium"],
  ghostTouch: ["ghost touch", "spectral"],
  good: ["holy", "saint|sainte"],
  evil: ["unholy", "maudit|impie"],
  lawful: ["axiomatic", "axiomatique"],
  chaotic: ["anarchic", "anarchique"],
  vorpal: ["vorpal", "vorpal"],
  /** Properties whose effect an attack line does not print. */
  unprinted: [
    "dancing|disruption|bane|wounding|burst|thundering|vicious|brilliant|defending|returning|seeking|storing|stealing|slaying|venom",
    "dansant|destruction|tueur|tueuse|sanglant|intense|tonnerre|vicieux|vicieuse|lumière|gardien|gardienne|boomerang",
  ],
});

export const ATTACK = keywords({
  melee: ["melee", "[au] corps à corps|cac|mêlée"],
  ranged: ["ranged", "[à] distance"],
  touch: ["[incorporeal] touch", "[de] contact"],
  critical: ["crit|critical", "crit|critique"],
  times: ["x", "x"],
  strength: ["str|strength", "for|force"],
  primary: ["primary", ""],
  plus: ["plus", "plus"],
});
