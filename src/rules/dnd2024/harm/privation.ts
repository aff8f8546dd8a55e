import type { Control } from "../../common/procedure.ts";
import { SIZE_TABLE } from "../../common/sizes.ts";
import { counted } from "../../engine/creature.ts";
import { msg, term } from "../../engine/message.ts";
import type { Run } from "../../engine/run.ts";
import type { Strike } from "../../engine/use.ts";
import { exhaust, levelsFrom, type Privation } from "../creature/exhaustion.ts";
import { makeSave } from "../rolls/saves.ts";

/** A day's needs from Tiny to Gargantuan, in litres and kilograms. */
const NEEDS = [
  [1, 0.11],
  [4, 0.45],
  [4, 0.45],
  [15, 1.8],
  [61, 7.3],
  [242, 29],
] as const;
const FASTED = "daysWithoutFood";
const [HUNGER_DC, LONGEST_FAST] = [10, 5];
const [HALF, WHOLE] = [50, 100];

/** A full day's lets a Long Rest remove the levels that the lack gave. */
function release(run: Run, creatureId: string, cause: Privation): void {
  const name = term("Condition", "exhaustion");
  for (const running of levelsFrom(run, creatureId, cause)) run.edit(creatureId, running, { name, memo: {} });
}

/** 24-FOOD-1. */
function starves(run: Run, creatureId: string, food: number): boolean {
  run.setCount(creatureId, FASTED, food === 0 ? counted(run.creature(creatureId), FASTED) + 1 : 0);
  if (food >= HALF) return false;
  if (counted(run.creature(creatureId), FASTED) >= LONGEST_FAST) return true;
  return !makeSave(run, creatureId, {
    figure: "save.con",
    dc: HUNGER_DC,
    topic: msg("Fifth.Lack.food"),
    rule: "24-FOOD-1",
  }).saved;
}

/** 24-WATER-1, 24-FOOD-1. */
function endDay({ run, use: { variables }, targetId }: Strike): void {
  const [water = WHOLE, food = WHOLE] = [variables["input.water"], variables["input.food"]];
  const step = SIZE_TABLE[run.figures(targetId).creature.profile.size].step;
  const [litres = 0, kilograms = 0] = NEEDS[Math.min(NEEDS.length - 1, Math.max(0, step + 2))] ?? [];
  run.note(targetId, msg("Fifth.rations", { water, food, litres, kilograms }), { rule: "24-WATER-1" });
  if (water >= WHOLE) release(run, targetId, "water");
  if (food >= WHOLE) release(run, targetId, "food");
  if (water < HALF) exhaust(run, targetId, "water", "24-WATER-1");
  if (starves(run, targetId, food)) exhaust(run, targetId, "food", "24-FOOD-1");
}

export const RATIONS: Control = {
  key: "countRations",
  name: { en: "Count the day’s food and water", fr: "Compter les vivres et l’eau du jour" },
  notes: "",
  inputs: [
    {
      id: "water",
      name: { en: "Water drunk (% of a day’s)", fr: "Eau bue (% d’une journée)" },
      initial: WHOLE,
      max: WHOLE,
    },
    {
      id: "food",
      name: { en: "Food eaten (% of a day’s)", fr: "Nourriture prise (% d’une journée)" },
      initial: WHOLE,
      max: WHOLE,
    },
  ],
  perform: endDay,
};
