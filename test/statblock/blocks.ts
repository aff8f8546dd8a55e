/** Creatures invented for these tests. */
export const MIRE_STALKER = `Mire Stalker
Large Outsider (Evil, Extraplanar)
Hit Dice:\t8d8+24 (60 hp)
Initiative:\t+6
Speed:\t30 ft. (6 squares), fly 50 ft. (poor), swim 20 ft.
Armor Class:\t23 (–1 size, +2 Dex, +6 natural, +4 chain shirt, +1 deflection, +1 dodge), touch 13, flat-footed 20
Base Attack/Grapple:\t+8/+16
Attack:\t+1 cold iron greatsword +13 melee (3d6+7/19–20 plus 1d6 fire) or claw +11 melee (1d6+4 plus paralysis) or javelin +9 ranged (1d8+4)
Full Attack:\t+1 cold iron greatsword +13/+8 melee (3d6+7/19–20 plus 1d6 fire) and bite +6 melee (1d8+2 plus poison); or 2 claws +11 melee (1d6+4 plus paralysis) and bite +6 melee (1d8+2 plus poison); or javelin +9 ranged (1d8+4)
Space/Reach:\t10 ft./10 ft. (15 ft. with claw)
Special Attacks:\tBreath weapon, improved grab, paralysis, poison
Special Qualities:\tBlindsense, damage reduction 5/magic, darkvision 60 ft., immunity to sleep, charm, and fear, regeneration 3, resistance to acid 5, cold 10, and fire 10, spell resistance 17
Saves:\tFort +9, Ref +8, Will +7
Abilities:\tStr 18, Dex 15, Con 16, Int 9, Wis 12, Cha 13
Skills:\tHide +9, Knowledge (the planes) +4, Listen +12, Survival +1 (+3 in marshes, bogs)
Feats:\tBlind-Fight, Cleave, Improved InitiativeB, Weapon Focus (greatsword)
Environment:\tWarm marshes
Challenge Rating:\t8
Alignment:\tAlways neutral evil
Level Adjustment:\t—
Breath Weapon (Su): 30-foot cone, once every 1d4 rounds, damage 4d6 acid, Reflex DC 17 half. The save DC is Constitution-based.
Improved Grab (Ex): A mire stalker that hits with a claw may start a grapple as a free action.
Paralysis (Su): Those hit by a mire stalker’s claw must succeed on a DC 15 Fortitude save or be paralyzed for 1d4 rounds. The save DC is Charisma-based.
Poison (Ex): Injury, Fortitude DC 17, initial damage 1d4 Dex, secondary damage 1d6 Con. The save DC is Constitution-based.
Blindsense (Ex): A mire stalker feels every ripple within 40 feet.
Regeneration (Ex): Silvered weapons and sonic attacks deal normal damage to a mire stalker.`;

/** A plain creature; `lines` are added below its figures, and `attack` is its attack line. */
export function barrowHound(lines = "", attack = "Bite +3 melee (1d6+1)", special = "—"): string {
  return `Barrow Hound
Medium Undead
HD: 4d12 (26 hp)
Init: +1
Spd: 40 ft.
AC: 14 (+1 Dex, +3 natural)
Base Atk/Grp: +2/+3
Atk: ${attack}
SA: ${special}
SQ: Undead traits
Saves: Fort +1, Ref +2, Will +4
Abilities: Str 13, Dex 12, Con —, Int 4, Wis 10, Cha 14
CR: 1/3
${lines}`;
}

function wrap(line: string, width: number): string {
  const rows = [""];
  for (const word of line.split(/[ \t]/)) {
    const last = rows.at(-1) ?? "";
    if (last.length + word.length >= width) rows.push(word);
    else rows[rows.length - 1] = last ? `${last} ${word}` : word;
  }
  return rows.join("\n");
}

function eachLine(text: string, change: (line: string, index: number) => string): string {
  return text.split("\n").map(change).join("\n");
}

/** Ways in which one block reaches the clipboard. */
export const PASTES: Record<string, (text: string) => string> = {
  spaces: (text) => text.replaceAll("\t", "   "),
  "a line break after labels": (text) => text.replaceAll("\t", "\n"),
  "no colons": (text) => text.replaceAll(":\t", " "),
  "CRLF and a BOM": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "blank lines": (text) => `\n\n${text.replaceAll("\n", "\n\n")}\n`,
  hyphens: (text) => text.replace(/[–—]/g, "-").replaceAll("’", "'"),
  "minus signs and hard spaces": (text) => text.replaceAll("–", "−").replaceAll(" ", "\u00a0"),
  "upper case": (text) => text.toUpperCase(),
  "lower case": (text) => text.toLowerCase(),
  "lines wrapped at 45": (text) => eachLine(text, (line, index) => (index === 0 ? line : wrap(line, 45))),
  "lines wrapped at 70": (text) => eachLine(text, (line, index) => (index === 0 ? line : wrap(line, 70))),
  "Markdown bold": (text) => `## ${text.replace(/^([^:\n]{3,40}:)\t?/gm, "**$1** ")}`,
  "a Markdown table": (text) =>
    text.replace(/^(.*)\t(.*)$/gm, "| **$1** | $2 |").replace("\n|", "\n| | |\n|---|:--|\n|"),
};
