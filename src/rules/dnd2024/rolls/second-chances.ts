import { pick } from "../../common/procedure.ts";
import type { Running } from "../../engine/creature.ts";
import type { FeatureInput } from "../../engine/feature.ts";
import { msg, type Phrase, term } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import type { Strike } from "../../engine/use.ts";
import { announce, type Occasion } from "../combat/triggers.ts";
import { runningWith } from "../lasting/running.ts";
import { agrees, mayAsk } from "../questions.ts";
import { addBonusDie, bonusDiceFor, type D20Test, faceOf, rollAgain, succeeds, totalOf } from "./d20.ts";

const RULE = "24-INSP-1";
/** With no DC to go by, a roll this low is worth asking about. */
const LOW_FACE = 10;

function isWorthAsking(test: D20Test): boolean {
  const outcome = succeeds(test);
  return mayAsk(test.run) && (outcome === undefined ? faceOf(test) <= LOW_FACE : !outcome);
}

function wants(test: D20Test, topic: string, name: Phrase): boolean {
  const prompt = msg("Fifth.Ask.afterRoll", {
    who: { creature: test.by },
    name,
    total: totalOf(test),
    face: faceOf(test),
  });
  return agrees(test.run, test.by, topic, prompt);
}

/** Dice such as a bard's inspiration, which are spent only once the roll is known. */
export function offerBonusDice(test: D20Test): void {
  const { run, by } = test;
  for (const held of bonusDiceFor(test).filter(({ trait }) => trait.optional)) {
    if (!isWorthAsking(test) || !wants(test, "bonusDie", held.source.name)) continue;
    addBonusDie(test, held);
    const running = run.creature(by).running.find(({ id }) => id === held.source.id);
    if (running) run.end(by, running);
  }
}

/** What features make of a failure. */
export function announceFailure(test: D20Test): void {
  if (succeeds(test) !== false) return;
  const { run, by: subjectId, foeId, kind, scope } = test;
  const on = kind.names.includes("attack") ? "misses" : kind.names.includes("save") ? "failsSave" : "failsCheck";
  const occasion: Occasion = { run, on, subjectId, foeId, test, scope, isOver: () => succeeds(test) === true };
  announce(occasion);
}

function inspirationOf(run: Run, creatureId: string): Running | undefined {
  return runningWith(run, creatureId, "inspired")[0];
}

export function offerInspiration(test: D20Test): void {
  const { run, by } = test;
  const inspiration = inspirationOf(run, by);
  if (!inspiration || !isWorthAsking(test) || !wants(test, "inspiration", term("Condition", "inspired"))) return;
  run.end(by, inspiration, msg("Fifth.usesInspiration", { face: Math.min(...test.faces) }), RULE);
  rollAgain(test);
}

/** Damage has no failure to wait for, so its roller says beforehand that the lowest die is rolled again. */
export function inspiredDamage({ run, use }: Strike, faces: number[], sides: readonly number[]): void {
  const inspiration = use.facts.has("option:inspiration") ? inspirationOf(run, use.userId) : undefined;
  if (!inspiration || faces.length === 0) return;
  const face = Math.min(...faces);
  const index = faces.indexOf(face);
  run.end(use.userId, inspiration, msg("Fifth.usesInspiration", { face }), RULE);
  faces[index] = run.rollOne(use.userId, "inspiration", sides[index % sides.length] ?? face);
}

function giveInspiration(run: Run, creatureId: string): void {
  const name = term("Condition", "inspired");
  run.start(creatureId, { key: "inspired", name, conditions: ["inspired"] });
  run.note(creatureId, msg("Reason.gains", { what: name }), { rule: RULE });
}

/** A creature that has it already gives the new one away, or loses it. */
export const inspire = defineEffect({
  kind: "inspire",
  order: 40,
  qualities: [],
  fields: {},
  describe: () => term("Condition", "inspired"),
  land({ run, targetId }) {
    if (!inspirationOf(run, targetId)) {
      giveInspiration(run, targetId);
      return;
    }
    const others = [...run.snapshot.creatures.values()]
      .filter(({ id, profile }) => profile.character && !inspirationOf(run, id))
      .map(({ id }) => ({ id, label: { creature: id } }));
    const options = [...others, { id: "pass", label: msg("Fifth.nobody") }];
    const { id = "pass" } = (mayAsk(run) && pick(run, targetId, msg("Fifth.Ask.giveInspiration"), options)) || {};
    if (id === "pass") run.note(targetId, msg("Fifth.inspirationLost"), { rule: RULE, tone: "aside" });
    else giveInspiration(run, id);
  },
});

export const INSPIRATION_CONTROL: FeatureInput = {
  ...{ id: "gainInspiration", key: "gainInspiration", type: "ability", tags: ["other", "decision"] },
  name: { en: "Gain Heroic Inspiration", fr: "Recevoir l’Inspiration héroïque" },
  actions: [
    {
      nature: "ex",
      activation: "free",
      range: { type: "personal" },
      when: ["self:character"],
      effects: [{ kind: "inspire" }],
    },
  ],
};
