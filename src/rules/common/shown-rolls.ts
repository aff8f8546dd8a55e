import { msg } from "../engine/message.ts";
import type { Breakdown } from "../engine/modifiers.ts";
import type { Reason, ShownRoll } from "../engine/resolution.ts";

/** How a card shows a roll against a DC. `of` is the creature whose DC it is. */
export function againstDc(
  roll: ShownRoll,
  ruling: NonNullable<Reason["ruling"]>,
  of: string,
  dc: number | Breakdown,
): Pick<Reason, "ruling" | "tone" | "roll" | "against"> {
  const figure = typeof dc === "number" ? { total: dc, terms: [] } : dc;
  return {
    ruling,
    tone: ruling.value ? "success" : "failure",
    roll,
    against: { of, label: msg("Term.dc"), ...figure },
  };
}

/** The faces of a formula's dice, which may have been rolled several times over. */
export function shownDice(faces: readonly number[], sides: readonly number[]): ShownRoll["dice"] {
  return faces.map((face, index) => ({ face, sides: sides[index % sides.length] ?? 0 }));
}
