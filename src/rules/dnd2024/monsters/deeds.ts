import * as v from "valibot";
import { inTrueForm, isNaturalWeapon } from "../../common/body.ts";
import { rolledAmount } from "../../common/buffs.ts";
import { SIZES } from "../../engine/creature.ts";
import { formulaPhrase } from "../../engine/formula.ts";
import { MOVE_MODES } from "../../engine/intent.ts";
import { list, msg, term } from "../../engine/message.ts";
import { modifier } from "../../engine/modifiers.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { performUse, refusalOf } from "../../engine/pipeline.ts";
import { choiceSchema, countSchema, feetSchema, formulaSchema, idSchema, textSchema } from "../../engine/schema.ts";
import { planUse } from "../../engine/use.ts";
import { shelterMove } from "../combat/safe-moves.ts";
import { bestOfSpeeds, speedOf } from "../creature/speed.ts";
import { setHitPoints } from "../harm/hit-points.ts";
import { endWhere, untilTurn } from "../lasting/running.ts";
import { freeCasting } from "../magic/slots.ts";

/** Its user takes another of its actions as part of this one, if it can. */
export const useAction = defineEffect({
  kind: "useAction",
  order: 80,
  qualities: [],
  fields: { feature: idSchema, name: textSchema },
  describe: ({ name }) => msg("Monsters24.uses", { name }),
  land: () => undefined,
  place(outer, effects) {
    const { run, userId, targetIds } = outer;
    for (const { feature: key, name } of effects) {
      const feature = run.figures(userId).creature.features.find((each) => each.key === key);
      const standing = targetIds.filter((id) => !run.rules.use.isDown(run.figures(id)));
      const [action] = feature?.actions ?? [];
      // What is only text is still the GM's to apply now.
      if (feature && !action) run.note(userId, msg("Monsters24.usesByHand", { name }));
      if (!feature || !action || feature === outer.feature) continue;
      const surrounds = action.area?.shape === "emanation";
      const on = action.area ? standing : standing.slice(0, 1);
      const intent = { kind: "use" as const, by: userId, on, feature: feature.id, ...(surrounds && { aim: {} }) };
      const use = planUse(run, intent);
      use.facts.add("free");
      const refusal = refusalOf(use);
      run.note(userId, refusal?.reason ?? msg("Monsters24.uses", { name: use.name }), { tone: "aside" });
      if (!refusal && (use.targetIds.length > 0 || use.area)) performUse(run, intent, use);
    }
  },
});

/** Its user may cast a spell of its choice as part of this action. */
export const spareCasting = defineEffect({
  kind: "spareCasting",
  order: 80,
  qualities: [],
  fields: {},
  describe: () => msg("Monsters24.spareCasting"),
  land: () => undefined,
  place({ run, userId, name }) {
    run.note(userId, msg("Monsters24.spareCasting"), { rule: "24-ACT-1" });
    const traits = [modifier.make({ to: "actions", value: 1 })];
    if (run.turnOf === userId)
      run.start(userId, { key: "spareCasting", name, traits, discreet: true, ...untilTurn(run, "end") });
  },
});

/** A move that comes on top of its user's own: a `share` of its Speed, or so many `feet`. The token is moved by hand. */
export const extraMove = defineEffect({
  kind: "extraMove",
  order: 5,
  qualities: [],
  fields: {
    share: v.optional(feetSchema, 0),
    feet: v.optional(feetSchema, 0),
    /** The one Speed that it is a share of, and adds to. */
    mode: v.optional(choiceSchema("Sheet.Speed", MOVE_MODES)),
    /** It must lead straight to an enemy. */
    toward: v.optional(v.boolean(), false),
    /** These feet provoke no Opportunity Attack. */
    safely: v.optional(v.boolean(), false),
    teleport: v.optional(v.boolean(), false),
  },
  describe: ({ share, feet, mode, toward, safely, teleport }) =>
    list([
      ...(feet > 0 ? [msg(teleport ? "Monsters24.teleports" : "Monsters24.movesFeet", { distance: { feet } })] : []),
      ...(share > 0 ? [msg(share < 1 ? "Monsters24.movesHalf" : "Monsters24.moves")] : []),
      ...(mode ? [term("Sheet.Speed", mode)] : []),
      ...(toward ? [msg("Monsters24.towardEnemy")] : []),
      ...(safely && !teleport ? [term("Quality", "neverProvokes")] : []),
    ]),
  land: () => undefined,
  place({ run, userId, name }, effects) {
    for (const { share, feet: fixed, mode, toward, safely, teleport } of effects) {
      const figures = run.figures(userId);
      const feet = fixed + Math.floor(share * (mode ? speedOf(figures, mode).total : bestOfSpeeds(figures)));
      if (feet > 0)
        run.note(userId, msg(teleport ? "Monsters24.teleports" : "Monsters24.movesFeet", { distance: { feet } }), {
          rule: teleport ? "24-MAGIC-2" : "24-MOVE-1",
        });
      if (toward) run.note(userId, msg("Monsters24.towardEnemy"), { tone: "aside" });
      // Movement is metered, and provokes, only on the mover's own turn.
      if (run.turnOf !== userId) continue;
      const traits = [modifier.make({ to: mode ? `speed.${mode}` : "speed", value: feet })];
      const safety = safely && { memo: shelterMove(figures.creature, feet, teleport) };
      run.start(userId, {
        key: run.newId("extraMove"),
        name,
        traits,
        ...safety,
        discreet: true,
        ...untilTurn(run, "end"),
      });
    }
  },
});

export const dropToZero = defineEffect({
  kind: "dropToZero",
  order: 12,
  qualities: ["harmful"],
  fields: {},
  describe: () => msg("Monsters24.dropsToZero"),
  land({ run, targetId }) {
    setHitPoints(run, targetId, 0);
    run.note(targetId, msg("Monsters24.dropsToZero"), { rule: "24-HP-1", tone: "failure" });
  },
});

/** A loss that is not damage: no defence or Temporary Hit Point stops it, and it breaks no Concentration. */
export const loseHp = defineEffect({
  kind: "loseHp",
  order: 12,
  qualities: ["harmful"],
  fields: { amount: formulaSchema },
  describe: ({ amount }, scope) => msg("Monsters24.loseHp", { amount: formulaPhrase(amount, scope) }),
  land(strike, effects) {
    const { run, targetId } = strike;
    for (const effect of effects) {
      const count = rolledAmount(strike, effect, effect.amount, "damage");
      setHitPoints(run, targetId, run.figures(targetId).hp.value - count);
      run.note(targetId, msg("Monsters24.lostHp", { count }), { rule: "24-HP-1", tone: "failure" });
    }
  },
});

/** 24-MAGIC-1: one of a creature's own shapes, in place of any other. With none, its true one. */
export const changeShape = defineEffect({
  kind: "changeShape",
  internal: true,
  order: 40,
  qualities: [],
  fields: {
    shape: v.optional(idSchema),
    size: v.optional(choiceSchema("Size", SIZES)),
    speeds: v.optional(v.record(idSchema, feetSchema)),
  },
  describe: ({ shape, size }) =>
    shape === undefined
      ? msg("Monsters24.trueForm")
      : list([term("Running", `${shape}Shape`), ...(size ? [term("Size", size)] : [])]),
  land({ run, targetId }, effects) {
    for (const { shape, size, speeds } of effects) {
      endWhere(run, targetId, ({ memo }) => memo?.ownShape === true, "24-MAGIC-1");
      if (shape === undefined) continue;
      const { profile, features } = inTrueForm(run.creature(targetId));
      const form = {
        profile: { ...(size && { size }), ...(speeds && { speeds }) },
        features: features.filter(isNaturalWeapon),
        shape: profile.type,
      };
      const name = term("Running", `${shape}Shape`);
      run.start(targetId, { key: `${shape}Shape`, name, form, memo: { ownShape: true } });
      run.note(targetId, msg("Reason.gains", { what: name }), { rule: "24-MAGIC-1" });
    }
  },
});

/** On a monster's spell: it needs no slot. */
export const innate = defineTrait({
  kind: "innate",
  rule: "24-SPELL-1",
  fields: { spell: idSchema, slot: v.optional(v.pipe(countSchema, v.minValue(1), v.maxValue(9))) },
  grants: ({ spell, slot }) => [freeCasting.make({ spells: [spell], slot })],
  describe: ({ slot }) => (slot === undefined ? msg("Monsters24.innate") : msg("Monsters24.innateAt", { slot })),
});
