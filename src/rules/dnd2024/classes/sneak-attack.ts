import * as v from "valibot";
import { scopeWithin, traitsOf } from "../../engine/figures.ts";
import { formulaPhrase } from "../../engine/formula.ts";
import { toId } from "../../engine/ids.ts";
import { english, msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { landEffects } from "../../engine/pipeline.ts";
import { countSchema, effectListSchema, formulaSchema, textSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope } from "../../engine/use.ts";
import { offerOne, useThisTurn, wasUsedThisTurn } from "../../common/classes/asking.ts";
import { describeAll, fixed, worth } from "../../common/classes/fixed.ts";
import { damage } from "../harm/damage.ts";

/** So many d6, once a turn, on a hit with a Finesse or Ranged weapon that has Advantage or an ally's help. */
export const sneakAttack = defineTrait({
  kind: "sneakDice",
  fields: {
    dice: formulaSchema,
    /** How many cunning strikes one hit may carry. */
    strikes: v.optional(formulaSchema, 1),
  },
  describe: ({ dice }, scope) => msg("Combat.sneakAttack", { dice: formulaPhrase(dice, scope) }),
});

/** Effects that are bought with dice of a sneak attack. */
export const cunningStrike = defineTrait({
  kind: "cunningStrike",
  fields: { name: textSchema, cost: countSchema, effects: effectListSchema },
  describe: ({ name, cost, effects }, scope, catalogue) =>
    msg("Classes.cunningStrike", { name, cost, what: describeAll(catalogue, [], effects, scope) }),
});

function isSneaky({ use, facts }: Strike): boolean {
  const isShot = use.facts.has("ranged") && use.feature?.type === "weapon" && !use.facts.has("tag:thrown");
  const isHelped = facts.has("allyNearFoe") && !facts.has("disadvantage");
  return (isShot || use.facts.has("tag:finesse")) && facts.has("hit") && (facts.has("advantage") || isHelped);
}

const bought = new WeakMap<Strike, (() => void)[]>();

/** Gives the dice that are left. */
function buyStrikes(strike: Strike, dice: number, most: number): number {
  const { run, use, targetId } = strike;
  const user = run.figures(use.userId);
  let open = traitsOf(user, cunningStrike, strikeScope(strike)).map((held) => ({
    id: toId(english(held.trait.name)),
    label: msg("Classes.forDice", { name: held.trait.name, cost: held.trait.cost }),
    ...held,
  }));
  const deeds: (() => void)[] = [];
  let left = dice;
  while (deeds.length < most) {
    const affordable = open.filter(({ trait }) => trait.cost <= left);
    const chosen = offerOne(
      run,
      use.userId,
      cunningStrike.kind,
      msg("Classes.askCunning", { count: left }),
      affordable,
    );
    if (!chosen) break;
    const { trait, source } = chosen;
    open = open.filter((each) => each !== chosen);
    left -= trait.cost;
    const effects = fixed(run.rules.catalogue, "effects", trait.effects, scopeWithin(user, source.feature));
    deeds.push(() => {
      run.note(targetId, msg("Classes.carries", { name: trait.name }));
      landEffects({ ...strike, use: { ...use, name: trait.name, feature: source.feature } }, effects);
    });
  }
  bought.set(strike, deeds);
  return left;
}

export function addSneakAttack(strike: Strike): boolean {
  const { run, use, targetId } = strike;
  const user = run.figures(use.userId);
  const [held] = traitsOf(user, sneakAttack);
  const blow = use.action.effects.find(damage.is);
  if (!held || !blow || !isSneaky(strike) || wasUsedThisTurn(run, use.userId, sneakAttack.kind)) return true;
  useThisTurn(run, use.userId, sneakAttack.kind);
  const dice = buyStrikes(strike, worth(user, held, held.trait.dice), worth(user, held, held.trait.strikes));
  run.note(targetId, msg("Classes.carries", { name: held.source.name }));
  if (dice > 0) strike.added = [...(strike.added ?? []), damage.make({ amount: `${dice}d6`, type: blow.type })];
  return true;
}

/** They come after the damage. */
export function landCunningStrikes(strike: Strike): void {
  if (!strike.run.figures(strike.targetId).conditions.has("dead")) for (const deed of bought.get(strike) ?? []) deed();
}
