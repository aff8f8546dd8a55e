import { describe, expect, it } from "vitest";
import { bestiaryOf, play } from "./support.ts";

interface Result {
  lost?: number;
  is?: string;
  /** Ability damage or drain, as its counter and its amount. */
  loses?: [string, number];
}

// Worked out from each creature's printed text. The victim fails its saves, attacks hit, and other dice show 2.
// prettier-ignore
const CASES: Record<string, [creature: string, feature: string, result: Result][]> = {
  dnd35: [
    ["abyssalGreaterBasilisk", "bite", { lost: 14 }], ["basilisk", "petrifyingGaze", { is: "petrified" }],
    ["direShark", "bite", { lost: 13 }], ["achaierai", "blackCloud", { lost: 4, is: "confused" }],
    ["allip", "babble", { is: "fascinated" }], ["ankheg", "spitAcid", { lost: 8 }],
    ["bodak", "deathGaze", { is: "dead" }], ["chimera", "breathWeapon", { lost: 6 }],
    ["dragonTurtle", "breathWeapon", { lost: 24 }], ["frostWorm", "breathWeapon", { lost: 30 }],
    ["gorgon", "breathWeapon", { is: "petrified" }], ["ghoul", "claw", { is: "paralyzed" }],
    ["wight", "slam", { lost: 3, is: "energyDrained" }], ["spectre", "incorporealTouch", { lost: 2, is: "energyDrained" }],
    ["phaseSpider", "bite", { lost: 6, loses: ["abilityDamage:con", 2] }], ["shadow", "incorporealTouch", { loses: ["abilityDamage:str", 2] }],
    ["wraith", "incorporealTouch", { lost: 2, loses: ["abilityDrain:con", 2] }], ["yethHound", "bay", { is: "panicked" }],
    ["vrock", "stunningScreech", { is: "stunned" }], ["spiritNaga", "charmingGaze", { is: "charmed" }],
    ["stoneGolem", "slam", { lost: 13 }], ["gelatinousCube", "slam", { lost: 4, is: "paralyzed" }],
    ["troll", "fullAttack", { lost: 8 + 8 + 5 + 13 }], ["balor", "deathThroes", { lost: 100 }],
    ["digester", "acidSpray", { lost: 8 }], ["harpy", "captivatingSong", { is: "fascinated" }],
    ["adultBlackDragon", "breathWeapon", { lost: 24 }], ["greatWyrmRedDragon", "breathWeapon", { lost: 48 }],
    ["ancientBlackDragon", "bite", { lost: 15 }], ["youngAdultBlackDragon", "frightfulPresence", { is: "shaken" }],
    ["elderXorn", "bite", { lost: 15 }], ["trumpetArchon", "trumpet", { is: "paralyzed" }],
  ],
  pf1: [
    ["bulette", "bite", { lost: 13 }], ["direRat", "bite", { lost: 2 }], ["aasimar", "lightCrossbow", { lost: 2 }],
    ["greaterShadow", "incorporealTouch", { loses: ["abilityDamage:str", 2] }], ["basilisk", "gaze", { is: "petrified" }],
    ["boneDevilOsyluth", "sting", { lost: 11, loses: ["abilityDamage:str", 2] }], ["darkNaga", "sting", { lost: 6, is: "asleep" }],
    ["quasit", "claw", { lost: 1, loses: ["abilityDamage:dex", 2] }], ["dragonTurtle", "breathWeapon", { lost: 24 }],
    ["cragLinnorm", "breathWeapon", { lost: 30 }], ["iceLinnorm", "breathWeapon", { lost: 36 }],
    ["gorgon", "breathWeapon", { is: "petrified" }], ["ancientBlueDragon", "breathWeapon", { lost: 40 }],
    ["adultSilverDragon", "bite", { lost: 16 }], ["ankheg", "spitAcid", { lost: 8 }], ["chimera", "breathWeapon", { lost: 12 }],
    ["yethHound", "bay", { is: "panicked" }], ["vrock", "stunningScreech", { is: "stunned" }],
    ["spiritNaga", "charmingGaze", { is: "charmed" }], ["neothelid", "mindThrust", { lost: 30 }],
    ["boggard", "terrifyingCroak", { is: "shaken" }], ["darkStalker", "deathThroes", { lost: 6 }],
    ["darkCreeper", "deathThroes", { is: "blinded" }], ["iceGolem", "icyDestruction", { lost: 10 }],
    ["marid", "watersFury", { lost: 2, is: "blinded" }], ["gelatinousCube", "slam", { is: "paralyzed" }],
    ["cockatrice", "bite", { loses: ["abilityDamage:dex", 2] }], ["ankylosaurus", "tail", { is: "dazed" }],
    ["fireGiant", "rock", { lost: 19 }], ["roper", "bite", { lost: 26 }], ["lemure", "fullAttack", { lost: 4 }],
    ["nalfeshnee", "unholyNimbus", { is: "dazed" }], ["violetFungus", "tentacle", { loses: ["abilityDamage:str", 2] }],
    ["ancientBronzeDragon", "brWeapon", { lost: 40 }], ["ancientGoldDragon", "breathWeapon", { lost: 40 }],
  ],
};

describe.each(Object.entries(CASES))("creatures of the %s bestiary", { timeout: 60_000 }, (game, cases) => {
  const { creatures } = bestiaryOf(game);

  it.each(cases)("%s: %s", (key, feature, { lost, is, loses }) => {
    const result = play(game, creatures.find(({ id }) => id === key)!, feature);
    if (lost !== undefined) expect(result.lost).toBe(lost);
    if (is) expect([...result.figures.conditions]).toContain(is);
    if (loses) expect(result.victim.tally[loses[0]]).toBe(loses[1]);
  });
});
