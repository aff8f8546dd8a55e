import { type Formula, formulaPhrase, type Scope } from "../../engine/formula.ts";
import { msg, type Phrase } from "../../engine/message.ts";

const BY_SLOT = /^\((\d+)\+(?:(\d+)\*)?@upcast\)(d\d+)/;
const BY_TIER = /^\(@tier\)(d\d+)/;

/** With nobody's figures to go by, dice that grow read as "8d6 fire (+1d6 a slot level higher)". */
export function describeScaled(amount: Formula, scope: Scope | undefined, say: (amount: Phrase) => Phrase): Phrase {
  const written = scope ? "" : String(amount);
  const [, count, step = "1", die] = BY_SLOT.exec(written) ?? [];
  if (count && die)
    return msg("Sorcery.bySlot", { what: say(formulaPhrase(written.replace(BY_SLOT, count + die))), dice: step + die });
  if (BY_TIER.test(written))
    return msg("Sorcery.byTier", { what: say(formulaPhrase(written.replace(BY_TIER, "1$1"))) });
  return say(formulaPhrase(amount, scope));
}
