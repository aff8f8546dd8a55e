import type { Fields } from "./compact.ts";
import type { Source } from "./entries.ts";

// prettier-ignore
const AGES = [
  "Wyrmling", "Very Young", "Young", "Juvenile", "Young Adult", "Adult", "Mature Adult", "Old", "Very Old", "Ancient",
  "Wyrm", "Great Wyrm",
];
// prettier-ignore
const SIZES: Record<string, string> = { T: "Tiny", S: "Small", M: "Medium", L: "Large", H: "Huge", G: "Gargantuan", C: "Colossal" };
const FIRST_BREATH = /breath weapon, a (line|cone) of (?:corrosive \()?(\w+)(?:.*? and a cone of (\w+))?/;
const LIMITED_BY_AGE = / \(([a-z ]+?)(?: or older)?(?:;[^)]*)?\)$/;

/** A true dragon's age category, from its key. It is 0 for any other creature. */
export function ageOf(key: string): number {
  const ages = AGES.map((age) => age.replace(" ", "").toLowerCase());
  const found = ages.filter((age) => key.toLowerCase().startsWith(age)).sort((a, b) => b.length - a.length)[0];
  return key.endsWith("Dragon") ? ages.indexOf(found ?? "") + 1 : 0;
}

function rowsOf(text: string, first: string): string[][] {
  const rows = text.split("\n").map((line) => line.split("|").slice(1, -1).map((cell) => cell.trim()));
  return rows.filter(([cell = ""]) => cell.toLowerCase() === first.toLowerCase());
}

function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

function modifierIn(score = "10"): number {
  return Math.floor((Number(score) - 10) / 2);
}

function attacksOf([, , bite, claw, wing, tail]: string[], bonus: number, strength: number): string {
  const blow = (name: string, dice: string | undefined, share: number, penalty = 5): string[] =>
    dice?.includes("d") ? [`${name} ${signed(bonus - penalty)} melee (${dice}${signed(Math.floor(strength * share))})`] : [];
  return [...blow("bite", bite, 1, 0), ...blow("2 claws", claw, 0.5), ...blow("2 wings", wing, 0.5), ...blow("tail slap", tail, 1.5)].join(" and ");
}

/** The spell-like abilities that a dragon of this age has, as a list for the reader. */
function spellsOf(section: string, age: number): string[] {
  const groups = (/Spell-Like Abilities: (.*)\./.exec(section)?.[1] ?? "").split(/; (?=\d\/day)/);
  return groups.flatMap((group) => {
    const [often = "", list = ""] = group.split("—");
    const had = list.split(/, (?![^(]*\))/).filter((spell) => AGES.findIndex((each) => each.toLowerCase() === LIMITED_BY_AGE.exec(spell)?.[1]) < age);
    const names = had.map((spell) => spell.replace(LIMITED_BY_AGE, "").replace(" or mud to rock", ", transmute mud to rock"));
    return names.length > 0 ? [`${often}—${names.join(", ")}`] : [];
  });
}

function dragonAt(general: string, section: string, age: number, casting: (level: number) => Fields): Source {
  const [title = "", kind = ""] = section.split("\n").filter(Boolean);
  const label = AGES[age - 1] ?? "";
  const [figures = [], [, speed, initiative, ac, ...cells] = []] = rowsOf(section, label);
  const [, letter = "", hitDice = "", str, dex, con, int, wis, cha, grapple, attack = "", fort, ref, will, breath = "", presence = ""] = figures;
  const size = SIZES[letter] ?? "";
  const [[, line, cone] = [], body = []] = rowsOf(general, size);
  // Some rows have lost a cell, so each figure is known by its form.
  const level = Number(/(\d+)(?:st|nd|rd|th)\b/.exec(cells.join(" "))?.[1] ?? 0);
  const resistance = cells.find((cell) => /^\d+$/.test(cell));
  const gained = AGES.slice(0, age)
    .flatMap((each) => (rowsOf(section, each)[1]?.[4] ?? "").replace(/ ?\d+(?:st|nd|rd|th)$/, "").split(", "))
    .map((each) => each.replace(/^(?=\d+\/)/, "DR "));
  const listedSpells = /Spell-Like Abilities: .*/.exec(section)?.[0].toLowerCase() ?? "";
  const abilities = gained.filter((each) => each && !each.startsWith("DR") && !listedSpells.includes(each.toLowerCase().split("/")[0] ?? ""));
  const [, shape, energy = "", gas] = FIRST_BREATH.exec(section) ?? [];
  const [dice, dc] = breath.split(/[ ()]+/);
  const spells = spellsOf(section, age);
  const ranks = parseInt(hitDice) + 3;
  const skills = Object.entries({ Listen: wis, Search: int, Spot: wis }).map(([skill, score]) => `${skill} ${signed(ranks + modifierIn(score))}`);
  const special = [
    `breath weapon (${(shape === "line" ? line : cone) ?? ""} ${shape ?? ""}, every 1d4 rounds, ${dice ?? ""} ${energy}, Reflex DC ${dc ?? ""} half. The DC is Constitution-based)`,
    ...(gas ? [`${gas} breath`] : []),
    ...(/\d/.test(presence) ? [`frightful presence (${30 * age} ft., DC ${presence}. The DC is Charisma-based. Dragons ignore it)`] : []),
    ...["crush", "tail sweep"].flatMap((name, index) => (body[6 + index]?.includes("d") ? [`${name} (DC ${dc ?? ""}. The DC is Constitution-based)`] : [])),
  ];
  const qualities = [
    ...["blindsense 60 ft.", "darkvision 120 ft.", "superior low-light vision", "chosen feats", ...abilities],
    ...gained.filter((each) => each.startsWith("DR")).slice(-1),
    ...(resistance ? [`spell resistance ${resistance}`] : []),
  ];
  const lines = {
    ...{ "Hit Dice": hitDice.replace(")", " hp)"), Initiative: initiative, Speed: speed, "Armor Class": ac, "Base Attack/Grapple": grapple },
    "Full Attack": attacksOf(body, parseInt(attack), modifierIn(str)),
    ...{ "Space/Reach": body[1], "Special Attacks": special.join(", "), "Special Qualities": qualities.join(", ") },
    Saves: `Fort ${fort ?? ""}, Ref ${ref ?? ""}, Will ${will ?? ""}`,
    Abilities: Object.entries({ Str: str, Dex: dex, Con: con, Int: int, Wis: wis, Cha: cha }).flat().join(" "),
    Skills: skills.join(", "),
    "Challenge Rating": new RegExp(`Challenge Ratings?:(?:.*;)? ${label} (\\d+)`, "i").exec(section)?.[1],
    Alignment: /Alignment: (.*)/.exec(section)?.[1],
    ...(spells.length > 0 && { "Spell-Like Abilities": `${spells.join("; ")}. Caster level ${Math.max(age, level)}.` }),
  };
  const text = [`${label} ${title}`, `${size} ${kind}`, ...Object.entries(lines).map(([name, value]) => `${name}:\t${value ?? ""}`)];
  if (abilities.some((each) => /^alternate form$/i.test(each)))
    text.push(`Alternate form (Su): Assume any animal or humanoid, Medium or smaller, 3/day, caster level ${Math.max(age, level)}.`);
  return { text: text.join("\n"), more: level > 0 ? [casting(level)] : [] };
}

/** A stat block for each of 3.5's true dragons at each age, from the SRD's chapter in Markdown. */
export function dragonBlocks(chapter: string, casting: (level: number) => Fields): Source[] {
  const [general = "", ...sections] = chapter.split(/^### (?=\w+ Dragon$)/m);
  return sections.flatMap((section) => AGES.map((_, index) => dragonAt(general, section, index + 1, casting)));
}
