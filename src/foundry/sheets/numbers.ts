import { METRIC } from "../../rules/engine/units.ts";
import { usesMetres } from "../settings.ts";

export type Unit = "feet" | "pounds";

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

/** A stored amount in the user's units. */
export function shownIn(unit: Unit | undefined, value: number): number {
  return unit && usesMetres() ? rounded(value * METRIC[unit]) : value;
}

export function storedIn(unit: Unit | undefined, value: number): number {
  return unit && usesMetres() ? rounded(value / METRIC[unit]) : value;
}

/** Reads "3", "+3", "−3", "1,5" and "1/2". */
export function readNumber(text: string): number | undefined {
  const plain = text.replace(/\s/g, "").replace(/[−–]/, "-").replace(",", ".");
  const [, amount, divisor = "1"] = /^([+-]?(?:\d{1,12}(?:\.\d*)?|\.\d+))(?:\/([1-9]\d{0,2}))?$/.exec(plain) ?? [];
  return amount === undefined ? undefined : Number(amount) / Number(divisor);
}

/** "1/3" for a challenge rating or Hit Dice below 1. */
export function asFraction(value: number): string | undefined {
  const divisor = Math.round(1 / value);
  return value > 0 && value < 1 && Math.abs(value - 1 / divisor) < 0.005 ? `1/${divisor}` : undefined;
}
