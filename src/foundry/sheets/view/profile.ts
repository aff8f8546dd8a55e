import { SIZES } from "../../../rules/engine/creature.ts";
import type { StoredCreature } from "../../../stored/actor.ts";
import { rules } from "../../rules.ts";
import { COUNT, numberField, optionsOf, selectField, sortedOptions } from "../fields.ts";
import { label, nameOf } from "../words.ts";
import { trainingField } from "./skills.ts";

const SPEEDS = ["land", "fly", "swim", "climb", "burrow"];
// prettier-ignore
const ALIGNMENTS = [
  "lawfulGood", "neutralGood", "chaoticGood", "lawfulNeutral", "neutral", "chaoticNeutral", "lawfulEvil", "neutralEvil",
  "chaoticEvil",
];

/** The inputs for what a creature is. They show stored values, without effects. */
export function profileOf(stored: StoredCreature): object {
  const { creatureTypes, saves, display } = rules();
  const hasRanks = display.training === "ranks";
  const whole = { integer: true };
  const distance = { min: 0, unit: "feet" as const };
  const alignments = [{ value: "", label: "—" }, ...optionsOf("Sheet.Alignment", ALIGNMENTS)];
  const types = sortedOptions("CreatureType", creatureTypes);
  return {
    identity: [
      selectField("system.creatureType", label("creatureType"), stored.creatureType, types),
      selectField("system.size", label("size"), stored.size, optionsOf("Size", SIZES)),
      selectField("system.alignment", label("alignment"), stored.alignment, alignments),
      numberField("system.challenge", label("challenge"), stored.challenge, { min: 0, nullable: true }),
    ],
    subtypes: stored.subtypes.map((id) => ({ label: nameOf("Subtype", id) })),
    movement: [
      ...[...new Set([...SPEEDS, ...Object.keys(stored.speeds)])].map((mode) =>
        numberField(`system.speeds.${mode}`, nameOf("Sheet.Speed", mode), stored.speeds[mode] ?? null, distance),
      ),
      numberField("system.reach", label("reach"), stored.reach, distance),
    ],
    base: [
      numberField("system.hitDice", label("hitDice"), stored.hitDice, { min: 0, max: 1000 }),
      numberField("system.hitPoints", label("hitPoints"), stored.hitPoints, whole),
      ...(hasRanks ? [numberField("system.baseAttack", label("baseAttack"), stored.baseAttack, whole)] : []),
      ...[...saves.keys()].map((id) =>
        hasRanks
          ? numberField(`system.saves.${id}`, nameOf("Save", id), stored.saves[id] ?? 0, whole)
          : trainingField(stored, `save.${id}`, label("saveOf", { ability: nameOf("Ability", id) })),
      ),
      ...(hasRanks
        ? [numberField("system.tally.lostLevels", label("lostLevels"), stored.tally.lostLevels ?? 0, COUNT)]
        : []),
    ],
  };
}
