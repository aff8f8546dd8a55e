import * as v from "valibot";
import { isGear } from "../../common/body.ts";
import { describeLasting, startLasting } from "../../common/buffs.ts";
import { describeAll } from "../../common/classes/fixed.ts";
import { pick } from "../../common/procedure.ts";
import { endsOnSchema } from "../../engine/conditions.ts";
import type { Feature } from "../../engine/feature.ts";
import type { Figures } from "../../engine/figures.ts";
import { list, msg, term } from "../../engine/message.ts";
import { defineEffect, type Trait } from "../../engine/pieces.ts";
import { performUse, refusalOf } from "../../engine/pipeline.ts";
import { durationSchema, termSchema, traitListSchema } from "../../engine/schema.ts";
import { planUse, type Use } from "../../engine/use.ts";
import { abilityOf, attackAbility } from "../combat/attack-bonus.ts";
import { damage } from "../harm/damage.ts";
import { lastingFrom } from "../lasting/effects.ts";
import { endWhere } from "../lasting/running.ts";
import { onCaster } from "./upkeep.ts";

function weaponsOf({ creature }: Figures): Feature[] {
  return creature.features.filter((feature) => feature.type === "weapon" && feature.active && isGear(feature));
}

function isEdged({ actions }: Feature): boolean {
  return actions.some(({ effects }) =>
    effects.filter(damage.is).some(({ type }) => type === "piercing" || type === "slashing"),
  );
}

function castingAbility(use: Use): Trait {
  return attackAbility.make({ ability: abilityOf(use) });
}

/** The user picks one of the target's weapons. The traits count for attacks with it. */
export const enchantWeapon = defineEffect({
  kind: "enchantWeapon",
  order: 40,
  qualities: [],
  fields: {
    traits: traitListSchema,
    /** By key. Left out, any. */
    weapons: v.optional(v.array(termSchema("Feature", []))),
    edged: v.optional(v.boolean(), false),
    mundane: v.optional(v.boolean(), false),
    /** Its attacks may use the spellcasting ability. */
    casting: v.optional(v.boolean(), false),
    duration: v.optional(durationSchema),
    endsOn: v.optional(endsOnSchema),
  },
  describe({ traits, weapons, edged, mundane, casting, duration }, scope, catalogue) {
    const named =
      weapons &&
      list(
        weapons.map((key) => term("Feature", key)),
        "or",
      );
    const weapon = named ?? msg(`Sorcery.Weapon.${edged ? "edged" : mundane ? "mundane" : "any"}`);
    const what = list([...(casting ? [msg("Sorcery.casting")] : []), describeAll(catalogue, traits, [], scope)]);
    return describeLasting(msg("Fifth.Describe.named", { name: weapon, what }), duration, scope);
  },
  land(strike, effects) {
    const { run, use, targetId } = strike;
    for (const { traits, weapons, edged, mundane, casting, ...lasting } of effects) {
      const options = weaponsOf(run.figures(targetId))
        .filter(({ key, tags }) => !weapons || weapons.some((each) => each === key || tags.includes(each)))
        .filter(
          (each) => (!edged || isEdged(each)) && !(mundane && (each.enhancement > 0 || each.tags.includes("magic"))),
        )
        .map(({ id, key, name }) => ({ id, key, label: name }));
      const weapon =
        pick(run, use.userId, msg("Sorcery.Ask.weapon"), options) ?? run.refuse(msg("Sorcery.Refusal.noWeapon"));
      const given = [...traits, ...(casting ? [castingAbility(use)] : [])];
      const own = given.map((trait) => ({ ...trait, when: [...(trait.when ?? []), `feature:${weapon.key}`] }));
      const running = lastingFrom(strike, lasting, undefined, own);
      endWhere(
        run,
        targetId,
        ({ key, by }) => key === running.key && by === use.userId && use.action.nature === "spell",
      );
      const name = msg("Describe.from", { what: use.name, source: weapon.label });
      startLasting(strike, { ...running, name }, name);
    }
  },
});

/** The user attacks the target with a weapon, by its spellcasting ability and with these traits. */
export const weaponStrike = defineEffect({
  kind: "weaponStrike",
  order: 10,
  qualities: ["harmful"],
  fields: { traits: v.optional(traitListSchema, []) },
  describe: ({ traits }, scope, catalogue) =>
    list([msg("Sorcery.weaponStrike"), msg("Sorcery.casting"), describeAll(catalogue, traits, [], scope)]),
  land({ run, use, targetId }, effects) {
    const { userId } = use;
    for (const { traits } of effects) {
      const lent = run.start(userId, lastingFrom(onCaster(use), {}, undefined, [...traits, castingAbility(use)]));
      const attacks = weaponsOf(run.figures(userId)).flatMap((feature) =>
        feature.actions.flatMap(({ id, attack }) => {
          if (!attack) return [];
          const intent = { kind: "use" as const, by: userId, on: [targetId], feature: feature.id, action: id };
          const planned = planUse(run, intent);
          planned.facts.add("free");
          return refusalOf(planned) ? [] : [{ id: `${feature.key}.${id}`, label: planned.name, intent, planned }];
        }),
      );
      const chosen =
        pick(run, userId, msg("Sorcery.Ask.weapon"), attacks) ?? run.refuse(msg("Sorcery.Refusal.noWeapon"));
      performUse(run, chosen.intent, chosen.planned);
      run.end(userId, lent);
    }
  },
});
