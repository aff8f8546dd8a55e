import * as v from "valibot";
import { describeLasting, startLasting } from "../../common/buffs.ts";
import { fixed } from "../../common/classes/fixed.ts";
import { summonsOf } from "../../common/summon.ts";
import { type Action, parseAction } from "../../engine/action.ts";
import { type CreatureInput, type FeatureInput, parseProfile } from "../../engine/feature.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { stableId } from "../../engine/ids.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect, type PieceOf } from "../../engine/pieces.ts";
import { holds } from "../../engine/predicate.ts";
import { durationSchema, formulaSchema, textSchema, traitListSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope } from "../../engine/use.ts";
import { attackBonus } from "../combat/attack-bonus.ts";
import { acFormula } from "../creature/armor.ts";
import { fixEffects, lastingFrom } from "../lasting/effects.ts";
import { endWhere } from "../lasting/running.ts";
import { onCaster } from "./upkeep.ts";

/** With its summoner's spell attack and save DC, and the slot that called it. */
function featureOf(strike: Strike, action: Action, name: FeatureInput["name"]): FeatureInput {
  const { use } = strike;
  const { attack, save, effects } = action;
  const total = attackBonus({ ...use, facts: new Set([...use.facts, "proficient"]) }).total;
  const own = {
    ...action,
    ...(attack && { attack: { ...attack, total: attack.total ?? total } }),
    ...(save && { save: { ...save, dc: use.variables.dc } }),
    effects: fixEffects(strike, effects),
  };
  return {
    name: action.name ?? name,
    type: attack ? "weapon" : "ability",
    tags: attack ? ["natural"] : [],
    actions: [own],
  };
}

function creatureOf(strike: Strike, { name, profile, ac, hp, traits, actions }: PieceOf<typeof spirit>): CreatureInput {
  const { catalogue } = strike.run.rules;
  const scope = strikeScope(strike);
  const due = traits.filter(({ when }) => holds(when, scope)).map((trait) => ({ ...trait, when: undefined }));
  const armor = acFormula.make({ base: evaluate(ac, scope), abilities: [] });
  const own = { hitPoints: evaluate(hp, scope), traits: [armor, ...fixed(catalogue, "traits", due, scope)] };
  const features = actions.map((action) => featureOf(strike, parseAction(catalogue, action), name));
  return { id: "spirit", name, profile: parseProfile(catalogue, { ...profile, ...own }), features };
}

/** Summons a creature whose figures come from the casting. A trait's `when` is read as it is summoned. */
export const spirit = defineEffect({
  kind: "spirit",
  // The editor has no form for a whole creature.
  internal: true,
  order: 60,
  qualities: [],
  fields: {
    name: textSchema,
    count: v.optional(formulaSchema, 1),
    ac: formulaSchema,
    hp: formulaSchema,
    profile: v.record(v.string(), v.unknown()),
    traits: v.optional(traitListSchema, []),
    actions: v.optional(v.array(v.unknown()), []),
    duration: v.optional(durationSchema),
  },
  describe: ({ name, ac, hp, duration }, scope) =>
    describeLasting(
      msg("Sorcery.spirit", { name, ac: formulaPhrase(ac, scope), hp: formulaPhrase(hp, scope) }),
      duration,
      scope,
    ),
  land({ use }, effects): void {
    const strike = onCaster(use);
    for (const effect of effects) {
      const count = evaluate(effect.count, strikeScope(strike));
      if (count < 1) continue;
      const running = lastingFrom(strike, effect);
      endWhere(
        use.run,
        use.userId,
        (each) => each.key === running.key && each.casting !== running.casting && !!summonsOf(each),
      );
      const written = JSON.stringify(creatureOf(strike, effect));
      const what = count === 1 ? effect.name : msg("Summon.group", { name: effect.name, count });
      const memo = { summon: stableId(written), count, written };
      startLasting(strike, { ...running, name: what, memo }, msg("Summon.service", { what }));
    }
  },
});
