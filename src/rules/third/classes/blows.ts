import { traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { defenceScope, type Strike, strikeScope } from "../../engine/use.ts";
import { offerOne } from "../../common/classes/asking.ts";
import { canPay, pay, resourceSchema } from "../../common/classes/resources.ts";
import { PHYSICAL_TYPES } from "../../common/damage-types.ts";
import { immuneTo } from "../../common/immunity.ts";
import { hasQuality } from "../../common/qualities.ts";
import { type Part, totalOfParts } from "../injury/damage-parts.ts";
import { damage } from "../injury/damage.ts";
import { makeSave } from "../tests.ts";

/** The blows that its `when` picks out pass any damage reduction. */
export const passesReduction = defineTrait({
  kind: "passesReduction",
  fields: {},
  describe: () => msg("Classes.passesReduction"),
});

type DamageStep = (strike: Strike, parts: Part[]) => void;

export function unlessPassed(reduce: DamageStep): DamageStep {
  return (strike, parts) => {
    const { run, use, targetId } = strike;
    const [held] = use.action.attack ? traitsOf(run.figures(use.userId), passesReduction, strikeScope(strike)) : [];
    if (!held) reduce(strike, parts);
    else if (run.figures(targetId).traits.has("damageReduction")) {
      const message = msg("Classes.reductionPassed", { name: held.source.name });
      run.note(targetId, message, { rule: "35-DR-2", tone: "aside", secret: { of: targetId } });
    }
  };
}

/** Adds the fact "sneakAttack" to a hit whose precision damage will count. */
export function noteSneakAttack(strike: Strike): boolean {
  const { run, targetId, facts, added = [] } = strike;
  if (!added.some((effect) => damage.is(effect) && effect.tags.includes("precision")) || facts.has("concealed"))
    return true;
  if (!immuneTo(run.figures(targetId), ["critical", "precision"], defenceScope(strike))) facts.add("sneakAttack");
  return true;
}

/** A Reflex save, against the damage, to halve a blow that would fell its holder. */
export const defensiveRoll = defineTrait({
  kind: "defensiveRoll",
  fields: { resource: resourceSchema },
  describe: () => msg("Classes.defensiveRoll"),
});

export function rollWithBlow(strike: Strike, parts: Part[]): void {
  const { run, use, targetId, facts } = strike;
  const target = run.figures(targetId);
  const held = traitsOf(target, defensiveRoll).find(({ trait }) => canPay(target, trait.resource));
  if (!held) return;
  const isBlow = use.action.nature === "weapon" && parts.some(({ type }) => PHYSICAL_TYPES.includes(type));
  const dc = totalOfParts(parts.filter(({ nonlethal }) => !nonlethal));
  const isAware = !facts.has("dexDenied") && !hasQuality(target, "dexDenied");
  if (!isBlow || !isAware || dc < target.hp.value + target.hp.temp) return;
  const options = [{ id: "roll", label: held.source.name }];
  if (!offerOne(run, targetId, defensiveRoll.kind, msg("Classes.askFelled", { count: dc }), options)) return;
  pay(run, targetId, held.trait.resource);
  if (!makeSave(run, targetId, { type: "ref", dc, from: targetId, topic: held.source.name })) return;
  for (const part of parts) part.amount = Math.floor(part.amount / 2);
  run.note(targetId, msg("Reason.halved", { left: totalOfParts(parts) }));
}
