import * as v from "valibot";
import { abilitySchema } from "../../engine/creature.ts";
import { scopeAgainst, traitsOf } from "../../engine/figures.ts";
import { list, msg, term } from "../../engine/message.ts";
import { figureName } from "../../engine/modifiers.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { choiceSchema, countSchema, termSchema } from "../../engine/schema.ts";
import { giveBack } from "../../common/classes/resources.ts";
import { occasionOf } from "../combat/triggers.ts";
import { type D20Test, faceOf, succeeds, totalOf } from "../rolls/d20.ts";

const faceSchema = v.optional(v.pipe(countSchema, v.minValue(1), v.maxValue(20)));

/** What its holder's D20 Tests come to, with nothing asked. */
export const adjustsRoll = defineTrait({
  kind: "adjustsRoll",
  fields: {
    to: v.array(termSchema("Figure", ["d20", "check", "save", "deathSave"])),
    /** A die that shows this or less is rolled again, once. */
    rerollUpTo: faceSchema,
    leastFace: faceSchema,
    /** From this face up, it counts as a 20. */
    twentyFrom: faceSchema,
    /** The total is at least this ability's score. */
    leastScore: v.optional(abilitySchema),
    unfailing: v.optional(v.boolean(), false),
  },
  describe({ to, rerollUpTo, leastFace, twentyFrom, leastScore, unfailing }) {
    const faces = Object.entries({ rerollUpTo, leastFace, twentyFrom }).flatMap(([key, face]) =>
      face === undefined ? [] : [msg(`Classes.Roll.${key}`, { face })],
    );
    const score = leastScore ? [msg("Classes.Roll.leastScore", { ability: term("Ability", leastScore) })] : [];
    return msg("Fifth.Describe.named", {
      name: list(to.map(figureName)),
      what: list([...faces, ...score, ...(unfailing ? [msg("Fifth.Describe.succeed")] : [])]),
    });
  },
});

export function adjustRoll(test: D20Test): void {
  const { run, by, of, purpose, kind, scope } = test;
  const figures = run.figures(by);
  for (const { trait, source } of traitsOf(figures, adjustsRoll, scope)) {
    if (!trait.to.some((name) => kind.names.includes(name))) continue;
    const { rerollUpTo = 0, leastFace = 0, twentyFrom = 20, leastScore } = trait;
    const lowest = Math.min(...test.faces);
    const isRerolled = lowest <= rerollUpTo;
    const isTwenty = faceOf(test) >= twentyFrom && faceOf(test) < 20;
    if (isRerolled) test.faces[test.faces.indexOf(lowest)] = run.rollOne(of, purpose, 20);
    if (trait.unfailing) test.granted = true;
    if (isRerolled || isTwenty || trait.unfailing)
      run.note(by, msg("Classes.uses", { name: source.name }), { tone: "aside" });
    if (isRerolled) test.replaced.push(lowest);
    if (isTwenty) test.faces = test.faces.map(() => 20);
    const least = leastScore ? (figures.scores[leastScore] ?? 0) : -Infinity;
    const value = Math.max(leastFace - faceOf(test), least - totalOf(test));
    if (value > 0) test.terms.push({ label: source.name, value });
  }
}

/** No Advantage on its holder's attacks, or on attacks against it. */
export const cancelsAdvantage = defineTrait({
  kind: "cancelsAdvantage",
  fields: { on: choiceSchema("Figure", ["attack", "attacked"]) },
  describe: ({ on }) => msg("Classes.cancelsAdvantage", { what: figureName(on) }),
});

export function cancelAdvantage(test: D20Test): void {
  const { run, by, foeId, kind, scope, edges } = test;
  if (!kind.names.includes("attack") || foeId === undefined || !edges.some(({ mode }) => mode === "advantage")) return;
  const foe = run.figures(foeId);
  const [held] = [
    ...traitsOf(run.figures(by), cancelsAdvantage, scope).filter(({ trait }) => trait.on === "attack"),
    ...traitsOf(foe, cancelsAdvantage, scopeAgainst(foe, run.figures(by))).filter(
      ({ trait }) => trait.on === "attacked",
    ),
  ];
  if (!held) return;
  test.edges = edges.filter(({ mode }) => mode !== "advantage");
  run.note(foeId, msg("Classes.advantageLost", { name: held.source.name }), { rule: "24-ADV-1", tone: "aside" });
}

/** In a trigger: the d20 becomes `face` or, with none, is rolled anew with Advantage. */
export const rollAfresh = defineEffect({
  kind: "rollAfresh",
  order: 20,
  qualities: [],
  fields: { face: faceSchema },
  describe: ({ face }) =>
    face === undefined ? msg("Classes.rollsWithAdvantage") : msg("Classes.rollBecomes", { face }),
  land({ run, use }, effects) {
    const { test } = occasionOf(use) ?? run.refuse(msg("Fifth.Refusal.onlyWhenOffered", { name: use.name }));
    if (!test) return;
    for (const { face } of effects) {
      test.replaced.push(...test.faces);
      test.faces = face === undefined ? [1, 2].map(() => run.rollOne(test.of, test.purpose, 20)) : [face];
      test.mode = face === undefined ? "advantage" : "normal";
    }
  },
});

/** In a trigger: what the action cost comes back if the roll still fails. */
export const refundOnFailure = defineEffect({
  kind: "refundOnFailure",
  order: 30,
  qualities: [],
  fields: {},
  describe: () => msg("Classes.refundOnFailure"),
  land({ run, use }) {
    const test = occasionOf(use)?.test;
    if (test && succeeds(test) === false)
      for (const { pool, amount } of use.costs) giveBack(run, use.userId, pool, amount);
  },
});
