import * as v from "valibot";
import { describeLasting, inflictCondition, runningFrom, startLasting } from "../../common/buffs.ts";
import { shrugsOff } from "../../common/immunity.ts";
import { type Control, startedNow } from "../../common/procedure.ts";
import { traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg, term } from "../../engine/message.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { afflict } from "../../engine/pipeline.ts";
import { choiceSchema, durationSchema, formulaSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope } from "../../engine/use.ts";
import { skillCheck } from "../../third/checks.ts";
import { has, takes } from "../../third/creature/conditions.ts";
import { stateOf } from "../../third/magic/states.ts";

const SNARED = "snared";
const RULE = "PF-UMR-7";
const HELPLESS_DC = 5;

/** A web or the like: it entangles until its victim breaks free. With `worsens`, a second one leaves it helpless. */
export const snare = defineEffect({
  kind: "snare",
  order: 40,
  qualities: ["harmful"],
  fields: { dc: formulaSchema, duration: v.optional(durationSchema), worsens: v.optional(v.boolean(), false) },
  describe: ({ dc, duration }, scope) =>
    describeLasting(msg("Pf1.monster.snare", { dc: formulaPhrase(dc, scope) }), duration, scope),
  land(strike, effects) {
    const { run, targetId } = strike;
    for (const { duration, worsens, ...effect } of effects) {
      if (shrugsOff(strike, ["entangled"], RULE)) return;
      const earlier = stateOf(run, targetId, SNARED);
      const isWorse = worsens && earlier !== undefined;
      if (earlier) run.end(targetId, earlier);
      const condition = isWorse ? "helpless" : "entangled";
      const memo = { dc: evaluate(effect.dc, strikeScope(strike)) + (isWorse ? HELPLESS_DC : 0) };
      startLasting(
        strike,
        { ...runningFrom(strike, duration), key: SNARED, conditions: [condition], memo },
        term("Condition", condition),
        RULE,
      );
    }
  },
});

export const breakSnare: Control = {
  key: "breakSnare",
  name: { en: "Break free of a snare", fr: "Se dégager d’une entrave" },
  notes: {
    en: "A Strength or Escape Artist check, whichever is better. It takes the creature’s action.",
    fr: "Un test de Force ou d’Évasion, selon le meilleur. La créature y consacre son action.",
  },
  when: [`self:running:${SNARED}`],
  perform({ run, targetId }) {
    const held = stateOf(run, targetId, SNARED);
    const bonus = (name: string): number => run.rules.figure(run.figures(targetId), name).total;
    const best = bonus("skill.escapeArtist") > bonus("check.str") ? "skill.escapeArtist" : "check.str";
    if (held && skillCheck(run, targetId, best, Number(held.memo?.dc), held.name, RULE)) {
      run.end(targetId, held, msg("Reason.ended", { name: held.name }), RULE);
    }
  },
};

const SUNLIT = "self:sunlit";

/** What the condition `sunlit` does to it. */
export const sunWeakness = defineTrait({
  kind: "sunWeakness",
  rule: "PF-UMR-8",
  fields: { level: choiceSchema("Pf1.Sun", ["sensitivity", "blindness", "powerlessness"]) },
  describe: ({ level }) => term("Pf1.Sun", level),
  grants: ({ level }) =>
    level === "powerlessness"
      ? [has("noAttacks", SUNLIT), has("singleAction", SUNLIT)]
      : takes(-1, ["attack", "skill.perception"], SUNLIT, "!self:dazzled"),
});

export function blindBySun({ run, use, targetId }: Strike): void {
  const isFresh = startedNow(run, targetId).some(({ conditions }) => conditions.includes("sunlit"));
  if (!isFresh || !traitsOf(run.figures(targetId), sunWeakness).some(({ trait }) => trait.level === "blindness"))
    return;
  afflict(run, targetId, use.name, [inflictCondition.make({ id: "blinded", duration: "1 round" })]);
}
