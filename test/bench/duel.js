// A fighter with a flaming sword, next to a fiend that resists both the blade and the fire.
import { defaultSettings, makeCreature, NO_SCENE, ruleSetFor } from "../../dist/core.js";

const bonus = (to, value, type) => ({ kind: "modifier", to, value, type });
const abilities = { str: 18, dex: 14, con: 16, int: 10, wis: 12, cha: 10 };
const THIRD = {
  blade: { amount: "1d8", strength: 1 },
  defences: [
    { kind: "damageReduction", amount: 5, bypass: [["good"], ["silver"]] },
    { kind: "energyResistance", type: "fire", amount: 2 },
    { kind: "energyResistance", type: "cold", amount: 10 },
  ],
};
const FIFTH = { blade: { amount: "1d8+@mod" }, defences: [{ kind: "resistance", to: ["slashing", "fire", "cold"] }] };

function fighter({ blade }) {
  const effects = [
    { kind: "damage", type: "slashing", ...blade },
    { kind: "damage", type: "fire", amount: "1d6" },
  ];
  const actions = [{ activation: "attack", range: { type: "reach" }, attack: { bonus: 4 }, effects }];
  const traits = [bonus("ac", 6, "armor"), bonus("attack", 1, "untyped"), bonus("damage", 2, "untyped")];
  return {
    profile: { abilities, hitDice: 8, hitPoints: 44, baseAttack: 8, traits },
    features: [{ id: "sword", name: "Sword", type: "weapon", enhancement: 1, actions }],
  };
}

function fiend({ defences }) {
  const senses = [{ kind: "sense", sense: "darkvision", feet: 60 }];
  const traits = [bonus("ac", 5, "natural"), { kind: "immunity", to: ["poison"] }, ...senses, ...defences];
  return { profile: { type: "outsider", abilities, hitDice: 12, hitPoints: 154, traits } };
}

/** The fiends stand in a square block, the first one next to the fighter. */
export function duel(game, fiends = ["fiend"]) {
  const rules = ruleSetFor(game);
  const pieces = game === "dnd2024" ? FIFTH : THIRD;
  const made = (id, input) => [id, makeCreature(rules.catalogue, { id, name: id, ...input })];
  const row = Math.ceil(Math.sqrt(fiends.length + 1));
  const place = (side, index) => ({
    x: (index % row) * 5,
    y: Math.floor(index / row) * 5,
    space: 5,
    elevation: 0,
    side,
  });
  const places = new Map([["fighter", place("a", 0)], ...fiends.map((id, index) => [id, place("b", index + 1)])]);
  const snapshot = {
    settings: defaultSettings(rules),
    now: 0,
    combat: { turnOf: "fighter", fighters: null },
    creatures: new Map([made("fighter", fighter(pieces)), ...fiends.map((id) => made(id, fiend(pieces)))]),
    scene: { ...NO_SCENE, places },
  };
  return { rules, snapshot };
}

export const ATTACK = { kind: "use", by: "fighter", feature: "sword", on: ["fiend"] };
/** Every d20 hits and none threatens. */
export const source = ({ dice }) => dice.map((sides) => (sides === 20 ? 17 : Math.ceil(sides * 0.7)));
