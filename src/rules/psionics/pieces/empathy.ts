import * as v from "valibot";
import { damage, heal } from "../../third/injury/damage.ts";
import { isAlive, restoreHp, wounds } from "../../third/injury/hit-points.ts";
import { pick } from "../../common/procedure.ts";
import { ABILITIES, counted } from "../../engine/creature.ts";
import { traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg, term } from "../../engine/message.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { afflict } from "../../engine/pipeline.ts";
import { choiceSchema, formulaSchema } from "../../engine/schema.ts";
import { defenceScope, type Strike, strikeScope } from "../../engine/use.ts";
import { immuneTo } from "../../common/immunity.ts";

const RULE = "PSI-BACK-1";
const TAG = "empathic";

/** Shared pain has no type, and regeneration does not soften it. */
function pain(amount: number): ReturnType<typeof damage.make> {
  return damage.make({ amount, type: "untyped", tags: [TAG] });
}

/** Whoever hits its holder in melee feels the wound, up to a limit. */
export const feedback = defineTrait({
  kind: "feedback",
  fields: { limit: formulaSchema },
  describe: ({ limit }, scope) => msg("Powers.feedback", { limit: formulaPhrase(limit, scope) }),
});

export function feedBack(strike: Strike, amount: number): void {
  const { run, use, targetId, facts } = strike;
  if (amount === 0 || !use.facts.has("melee") || !facts.has("hit") || targetId === use.userId) return;
  const target = run.figures(targetId);
  const [strongest] = traitsOf(target, feedback, defenceScope(strike))
    .map(({ trait, source }) => ({ name: source.name, limit: evaluate(trait.limit, target.scope) }))
    .sort((a, b) => b.limit - a.limit);
  if (!strongest || immuneTo(run.figures(use.userId), ["mindAffecting"])) return;
  run.note(use.userId, msg("Powers.feelsWound", { name: strongest.name }), { rule: RULE });
  afflict(run, use.userId, strongest.name, [pain(Math.min(amount, strongest.limit))]);
}

function takeWounds(strike: Strike, amount: string | number): void {
  const { run, use, targetId } = strike;
  const before = wounds(run.figures(targetId));
  heal.land(strike, [heal.make({ amount })]);
  const share = Math.floor((before - wounds(run.figures(targetId))) / 2);
  if (share > 0) afflict(run, use.userId, use.name, [pain(share)]);
}

function takeAffliction({ run, use, targetId }: Strike): void {
  const options = run
    .creature(targetId)
    .running.filter(({ process }) => process?.kind === "poison" || process?.kind === "disease")
    .map((running) => ({ id: running.id, label: running.name, running }));
  const running = pick(run, use.userId, msg("Powers.takeWhich"), options)?.running;
  if (!running) return run.note(targetId, msg("Lasting.restore.nothing"), { tone: "aside" });
  run.end(targetId, running, msg("Reason.ended", { name: running.name }), RULE);
  run.start(use.userId, { ...running, id: run.newId(running.key) });
  run.note(use.userId, msg("Powers.takesOn", { what: running.name }), { rule: RULE });
}

function takeAbilityDamage({ run, use, targetId }: Strike, most: number): void {
  const options = ABILITIES.flatMap((ability) => {
    const id = `abilityDamage:${ability}`;
    const amount = Math.min(most, counted(run.creature(targetId), id));
    const label = msg("Describe.abilityDamage", { amount, ability: term("Ability", ability) });
    return amount > 0 ? [{ id, label, amount, ability }] : [];
  });
  const chosen = pick(run, use.userId, msg("Powers.takeWhich"), options);
  if (!chosen) return run.note(targetId, msg("Lasting.restore.nothing"), { tone: "aside" });
  const { id, label, amount, ability } = chosen;
  run.count(targetId, id, -amount);
  run.note(targetId, msg("Reason.abilityHeals", { count: amount, ability: term("Ability", ability) }), { rule: RULE });
  run.count(use.userId, id, amount);
  run.note(use.userId, msg("Powers.takesOn", { what: label }), { rule: RULE });
}

/** Moves some harm from the target to the user. */
export const takeOn = defineEffect({
  kind: "takeOn",
  order: 20,
  qualities: [],
  fields: {
    harm: choiceSchema("Harm", ["wounds", "affliction", "abilityDamage"]),
    amount: v.optional(formulaSchema, 0),
  },
  describe: ({ harm, amount }, scope) => msg(`Powers.takeOn.${harm}`, { amount: formulaPhrase(amount, scope) }),
  land(strike, effects) {
    for (const { harm, amount } of effects) {
      if (harm === "wounds") takeWounds(strike, amount);
      else if (harm === "affliction") takeAffliction(strike);
      else takeAbilityDamage(strike, evaluate(amount, strikeScope(strike)));
    }
  },
});

/** Moves the user's wounds to the target. */
export const giveWounds = defineEffect({
  kind: "giveWounds",
  order: 10,
  qualities: ["harmful", "halves"],
  fields: { amount: formulaSchema },
  describe: ({ amount }, scope) => msg("Powers.giveWounds", { amount: formulaPhrase(amount, scope) }),
  land(strike, effects) {
    const { run, use, targetId, facts } = strike;
    // Every target of an area meets the wounds that the user had at first.
    const before = run.snapshot.creatures.get(use.userId) ?? run.creature(use.userId);
    for (const effect of effects) {
      const offered = Math.min(wounds(run.figuresOf(before)), evaluate(effect.amount, strikeScope(strike)));
      const amount = facts.has("saved") ? Math.floor(offered / 2) : offered;
      if (amount <= 0 || !isAlive(run.figures(targetId))) {
        run.note(targetId, msg("Reason.unharmed"), { rule: RULE });
        continue;
      }
      afflict(run, targetId, use.name, [pain(amount)]);
      const from = run.figures(use.userId).hp.value;
      const count = restoreHp(run, use.userId, amount);
      const detail = { rule: RULE, secret: { of: use.userId } };
      if (count > 0) run.note(use.userId, msg("Reason.healed", { count, from, to: from + count }), detail);
    }
  },
});
