import { immuneTo } from "../../common/immunity.ts";
import { msg, term } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { holds } from "../../engine/predicate.ts";
import type { Run } from "../../engine/run.ts";
import { choiceSchema, feetSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope, type Use } from "../../engine/use.ts";
import { sees } from "../creature/senses.ts";
import type { D20Test } from "../rolls/d20.ts";
import { MARKER } from "./marker.ts";

const TWISTS = ["advantage", "disadvantage", "succeeds", "fails", "noCover"] as const;

/** How the action's save goes for the targets that its `when` picks out. */
export const saveTwist = defineEffect({
  ...MARKER,
  kind: "saveTwist",
  fields: { twist: choiceSchema("Sorcery.Twist", TWISTS) },
  describe: ({ twist }) => term("Sorcery.Twist", twist),
});

/** What spells ask about a target. */
export function addSpellFacts({ run, use, targetId, facts }: Strike): boolean {
  const { userId, action } = use;
  const target = run.figures(targetId);
  if (run.areAllies(userId, targetId)) facts.add("allied");
  else if (run.snapshot.combat) facts.add("fighting");
  if (action.descriptors.includes("sleep") && immuneTo(target, ["sleep", "exhaustion"])) facts.add("sleepless");
  if (action.attack && sees(run, userId, targetId)) facts.add("seenByFoe");
  for (const { key, by } of target.creature.running) if (by === userId) facts.add(`marked:${key}`);
  return true;
}

const pending = new WeakMap<Run, { strike: Strike; twists: readonly string[] }>();

/** The rule set's own save step, with the twists. A spell on its caster alone keeps its save for its aura. */
export function twisted(save: (strike: Strike) => boolean): (strike: Strike) => boolean {
  return (strike) => {
    const { run, use, targetId } = strike;
    const { effects, range, area } = use.action;
    if (use.action.nature === "spell" && range.type === "personal" && !area && targetId === use.userId) return true;
    const twists = effects
      .filter(saveTwist.is)
      .filter(({ when }) => holds(when, strikeScope(strike)))
      .map(({ twist }) => twist);
    if (twists.length === 0) return save(strike);
    if (twists.includes("fails")) {
      run.note(targetId, msg("Sorcery.makesNoSave"), { rule: "24-SAVE-2", tone: "aside" });
      run.record(targetId, { saved: false });
      return true;
    }
    if (twists.includes("noCover")) use.choices = { ...use.choices, cover: "none" };
    pending.set(run, { strike, twists });
    const goesOn = save(strike);
    pending.delete(run);
    return goesOn;
  };
}

export function twistRoll(test: D20Test): void {
  const { run, by, edges } = test;
  const { strike, twists = [] } = pending.get(run) ?? {};
  if (strike?.targetId !== by) return;
  pending.delete(run);
  for (const mode of ["advantage", "disadvantage"] as const)
    if (twists.includes(mode)) edges.push({ mode, label: strike.use.name });
  if (!twists.includes("succeeds")) return;
  test.granted = true;
  run.note(by, msg("Sorcery.cannotFail"), { tone: "aside" });
}

/** Every other target must be this near the first. */
export const nearFirst = defineEffect({
  ...MARKER,
  kind: "nearFirst",
  fields: { feet: feetSchema },
  describe: ({ feet }) => msg("Sorcery.nearFirst", { distance: { feet } }),
});

export function allowNearFirst({ run, action, targetIds: [first = "", ...others] }: Use): void {
  for (const { feet } of action.effects.filter(nearFirst.is)) {
    const far = others.find((id) => run.distance(first, id) > feet);
    if (far !== undefined)
      run.refuse(msg("Sorcery.Refusal.farFromFirst", { name: { creature: far }, distance: { feet } }));
  }
}
