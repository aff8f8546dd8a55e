import * as v from "valibot";
import { traitsOf } from "../../engine/figures.ts";
import { formulaPhrase } from "../../engine/formula.ts";
import { list, msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { countSchema, formulaSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope, type Use } from "../../engine/use.ts";
import { useThisTurn, wasUsedThisTurn } from "../../common/classes/asking.ts";
import { worth } from "../../common/classes/fixed.ts";

/** What becomes of an action's own damage dice. */
export const damageDice = defineTrait({
  kind: "damageDice",
  fields: {
    least: v.optional(countSchema, 0),
    /** Once a turn they are rolled twice, and the better roll counts. */
    twice: v.optional(v.boolean(), false),
    /** So many of those that fell below their average are rolled again. */
    rerolls: v.optional(formulaSchema, 0),
  },
  describe: ({ least, twice, rerolls }, scope) =>
    list([
      ...(least > 0 ? [msg("Classes.Dice.least", { face: least })] : []),
      ...(twice ? [msg("Classes.Dice.twice")] : []),
      ...(rerolls === 0 ? [] : [msg("Classes.Dice.rerolls", { amount: formulaPhrase(rerolls, scope) })]),
    ]),
});

/** The targets of an area share their dice, which are changed only once. */
const retouched = new WeakSet<number[]>();

const totalOf = (faces: readonly number[]): number => faces.reduce((total, face) => total + face, 0);

/** Changes `faces` in place. After a Critical Hit they go through `sides` twice. */
export function retouchDice(strike: Strike, faces: number[], sides: readonly number[]): void {
  const { run, use, targetId } = strike;
  const user = run.figures(use.userId);
  if (!user.traits.has(damageDice.kind) || faces.length === 0 || retouched.has(faces)) return;
  retouched.add(faces);
  const sizes = faces.map((_, index) => sides[index % sides.length] ?? 1);
  const all = traitsOf(user, damageDice, strikeScope(strike));
  for (const held of all.toSorted((a, b) => a.trait.least - b.trait.least)) {
    const { least, twice, rerolls } = held.trait;
    const from = totalOf(faces);
    if (twice && !wasUsedThisTurn(run, use.userId, held.source.key)) {
      useThisTurn(run, use.userId, held.source.key);
      const second = run.roll(targetId, "damageAgain", sizes);
      if (totalOf(second) > from) faces.splice(0, faces.length, ...second);
    }
    const poorest = faces
      .map((face, index) => ({ face, index, size: sizes[index] ?? 1 }))
      .filter(({ face, size }) => face <= size / 2)
      .sort((a, b) => a.face - b.face)
      .slice(0, worth(user, held, rerolls));
    for (const { index, size } of poorest) faces[index] = run.rollOne(use.userId, "damageAgain", size);
    for (const [index, face] of faces.entries()) faces[index] = Math.max(face, least);
    const params = { name: held.source.name, from, to: totalOf(faces) };
    if (params.to !== from) run.note(targetId, msg("Classes.diceChange", params), { tone: "aside" });
  }
}

/** A Versatile weapon's second action holds it in both hands. */
export function planBothHands({ action, facts }: Use): void {
  if (facts.has("tag:twoHanded") || action.id === "twoHanded") facts.add("bothHands");
}
