import { asText, getProperty, setProperty, type Data } from "../../common/objects.ts";
import { notModelled, report } from "../core/problems.ts";
import { Roll } from "../core/roll.ts";
import type { Change } from "./effect.ts";

const PRIORITIES: Record<string, number | undefined> = {
  custom: 0,
  multiply: 10,
  add: 20,
  subtract: 20,
  downgrade: 30,
  upgrade: 40,
  override: 50,
};
const ARITHMETIC: Record<string, ((current: number, value: number) => number) | undefined> = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_a, b) => b,
};

export const priorityOf = (change: Change): number =>
  change.priority ?? PRIORITIES[change.type] ?? notModelled(`The change type "${change.type}"`);

function numberOf(value: unknown, rollData: Data): number {
  const roll = new Roll(asText(value) || "0", rollData);
  if (!roll.isDeterministic) notModelled("Dice in an effect's change");
  roll._evaluated = true;
  return roll.total ?? 0;
}

function changed(current: unknown, { type, value }: Change, rollData: Data): unknown {
  const arithmetic = ARITHMETIC[type];
  if (typeof current === "number" && arithmetic) return arithmetic(current, numberOf(value, rollData));
  if (typeof current === "boolean" && arithmetic)
    return arithmetic(Number(current), Number(value === true || value === "true")) > 0;
  if (current instanceof Set || Array.isArray(current)) {
    const [items, given] = [[...(current as Iterable<unknown>)], [value].flat()];
    const list = {
      add: [...items, ...given],
      subtract: items.filter((item) => !given.includes(item)),
      override: given,
    }[type];
    if (list) return current instanceof Set ? new Set(list) : list;
  }
  if (typeof current === "string" && type === "add") return current + asText(value);
  if (type === "override" || (current === null && type === "add")) return value;
  return notModelled(`A change of type "${type}" to a ${typeof current}`);
}

/** Applies one change to prepared data, and returns the new value. */
export function applyChange(target: object, change: Change, rollData: Data): unknown {
  const current = getProperty(target, change.key);
  if (current === undefined) report(`An effect changes "${change.key}", which does not exist`);
  const value = changed(current ?? null, change, rollData);
  setProperty(target, change.key, value);
  return value;
}
