import { traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { formulaSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { immuneTo } from "../../common/immunity.ts";
import { makeSave } from "../../third/tests.ts";
import { changePoints } from "../effects.ts";
import { POWER_POINTS, powerPoints } from "../manifesting.ts";
import { isFresh } from "../../third/magic/states.ts";

const RULE = "PSI-BACK-2";

/** Each power that its holder manifests costs more, unless it makes a Will save. */
export const interference = defineTrait({
  kind: "interference",
  fields: { amount: formulaSchema, dc: formulaSchema },
  describe: ({ amount, dc }, scope) =>
    msg("Powers.interference", { amount: formulaPhrase(amount, scope), dc: formulaPhrase(dc, scope) }),
});

export function manifestThroughInterference(use: Use): boolean {
  const { run, userId, variables } = use;
  const user = run.figures(userId);
  const paid = use.costs.find(({ pool }) => pool.id === POWER_POINTS)?.amount;
  if (paid === undefined || !isFresh(use) || immuneTo(user, ["mindAffecting"])) return true;
  const [worst] = traitsOf(user, interference)
    .map(({ trait, source }) => ({ trait, topic: source.name, dc: evaluate(trait.dc, user.scope) }))
    .sort((a, b) => b.dc - a.dc);
  if (!worst || makeSave(run, userId, { type: "will", dc: worst.dc, topic: worst.topic, rule: RULE })) return true;
  const more = evaluate(worst.trait.amount, user.scope);
  const canPay = more <= powerPoints(user).value && paid + more <= (variables.casterLevel ?? 0);
  if (!canPay) run.note(userId, msg("Powers.drownedOut"), { rule: RULE, tone: "failure" });
  changePoints(run, userId, canPay ? -more : paid, RULE);
  return canPay;
}
