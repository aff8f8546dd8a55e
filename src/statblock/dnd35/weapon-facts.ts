export interface WeaponFacts {
  /** Damage types; the first is the one that the card names. Empty where the name does not say. */
  types: string[];
  natural: boolean;
  /** Weapon Finesse applies. */
  finesse: boolean;
  twoHanded: boolean;
  /** How it adds Strength at range. */
  launch: "thrown" | "bow" | "sling" | "mechanical";
  /** In feet. */
  increment: number | undefined;
}

const TYPES: Record<string, string> = { B: "bludgeoning", P: "piercing", S: "slashing" };

/** The first row that matches a name holds. */
// prettier-ignore
const ROWS: [names: string, types: string, use?: string, increment?: number][] = [
  ["hand crossbow", "P", "mechanical", 30],
  ["heavy (?:repeating )?crossbow", "P", "mechanical", 120],
  ["crossbow", "P", "mechanical", 80],
  ["composite long ?bow", "P", "bow", 110],
  ["composite short ?bow", "P", "bow", 70],
  ["long ?bow", "P", "bow", 100],
  ["(?:short ?)?bow", "P", "bow", 60],
  ["sling", "B", "sling", 50],
  ["javelin", "P", "", 30],
  ["rock|boulder", "B", "", 120],
  ["dart|short ?spear", "P", "", 20],
  ["shuriken|trident", "P", "", 10],
  ["long ?spear|ranseur", "P", "twoHanded"],
  ["spear", "P", "twoHanded", 20],
  ["dagger|knife", "PS", "finesse", 10],
  ["throwing axe", "S", "finesse", 10],
  ["light hammer", "B", "finesse", 20],
  ["short ?sword|rapier|light pick|siangham|spiked gauntlet|armor spike", "P", "finesse"],
  ["hand ?axe|kukri|sickle|kama|whip", "S", "finesse"],
  ["light mace|sap|nunchaku|sai|unarmed|gauntlet|flurry", "B", "finesse"],
  ["chain", "P", "finesse twoHanded"],
  ["halberd|scythe", "SP", "twoHanded"],
  ["great ?sword|great ?axe|falchion|glaive|guisarme|double axe", "S", "twoHanded"],
  ["great ?club|heavy flail|dire flail|maul|(?:quarter)?staff", "B", "twoHanded"],
  ["morning ?star", "BP"],
  ["club", "B", "", 10],
  ["bite|jaw|beak|mandible|snake", "PBS", "natural"],
  ["\\w*claw|talon|pincer|rake", "SP", "natural"],
  ["tail blade", "S", "natural"],
  ["gore|horn|tusk|sting|stinger|quill|spike|spine|antler", "P", "natural"],
  ["slam|slap|tail|tentacle|tendril|hoof|wing|arm|stamp|butt|ram|fist|vine|kick|pseudopod", "B", "natural"],
  ["swarm", "PBS", "natural"],
  ["\\w*sword|\\w*axe|scimitar|\\w*blade|urgrosh", "S"],
  ["\\w*hammer|mace|flail|shield|bash", "B"],
  ["pick|lance|pike|fork|harpoon", "P"],
  ["touch|ray|tongue|strand|spit|spittle|web|shock", "", "natural"],
];
const WEAPONS = ROWS.map(([names, ...facts]) => [new RegExp(`\\b(?:${names})\\b`), ...facts] as const);

/** What the rules say of a weapon with this name, in lower case and in the singular. */
export function factsOf(name: string): WeaponFacts {
  const [, types = "", use = "", increment] = WEAPONS.find(([names]) => names.test(name)) ?? [];
  return {
    types: Object.keys(TYPES)
      .filter((letter) => types.includes(letter))
      .sort((a, b) => types.indexOf(a) - types.indexOf(b))
      .flatMap((letter) => TYPES[letter] ?? []),
    natural: use === "natural",
    finesse: /natural|finesse/.test(use),
    twoHanded: use.includes("twoHanded"),
    launch: (["bow", "sling", "mechanical"] as const).find((each) => each === use) ?? "thrown",
    increment,
  };
}

const TAGS: [RegExp, string][] = [
  [/\b(?:masterwork|mwk?)\b/, "masterwork"],
  [/\bsilver/, "silver"],
  [/\bcold.iron/, "coldIron"],
  [/\badamantine/, "adamantine"],
  [/\bghost.touch/, "ghostTouch"],
  [/\bholy\b/, "good"],
  [/\bunholy\b/, "evil"],
  [/\baxiomatic/, "lawful"],
  [/\banarchic/, "chaotic"],
];

/** What manoeuvres, reach and ammunition ask of a weapon that is held. */
const BUILDS: [RegExp, string][] = [
  [/\b(?:unarmed|flurry)/, "unarmed"],
  [/\b(?:gauntlet|shield|bash|armor spike)/, "strapped"],
  [
    /axe|club|staff|spear|hammer|pick|flail|lance|glaive|guisarme|halberd|ranseur|scythe|trident|javelin|star/,
    "hafted",
  ],
  [/\b(?:flail|guisarme|halberd|scythe|sickle|kama|whip|spiked chain)/, "trip"],
  [/\b(?:flail|ranseur|nunchaku|whip|spiked chain)/, "disarm2"],
  [/\b(?:long ?spear|glaive|guisarme|ranseur|lance)\b/, "reach"],
  [/\bcrossbow\b/, "crossbow"],
  [/\b(?:long|short)?bow\b/, "bow"],
  [/\bsling\b/, "sling"],
  [/\bshuriken\b/, "shuriken"],
];

export function tagsInName(name: string): string[] {
  const { natural, finesse, twoHanded } = factsOf(name);
  const tags = [...TAGS, ...(natural ? [] : BUILDS)].filter(([words]) => words.test(name)).map(([, tag]) => tag);
  if (natural) return [...tags, "natural"];
  if (twoHanded) return [...tags, "twoHanded"];
  return finesse && !/rapier|whip/.test(name) ? [...tags, "light"] : tags;
}

/** Properties whose effect an attack line does not print. */
export const UNPRINTED_PROPERTY =
  /\b(?:(?:un)?holy|axiomatic|anarchic|vorpal|dancing|disruption|bane|wounding|burst|thundering|vicious|brilliant|defending|returning|seeking|storing|stealing|slaying|venom)\b/;
