import * as v from "valibot";
import { AFFECTS, type ActionInput, descriptorsSchema, saveTypeSchema } from "../engine/action.ts";
import { type Area, onSideOf } from "../engine/area.ts";
import { conditionIdSchema } from "../engine/conditions.ts";
import { describeDuration, type Duration, type Moment, momentAfter, parseDuration } from "../engine/duration.ts";
import { type Figures, type Held, scopeWithin, traitsOf } from "../engine/figures.ts";
import { diceOf, evaluate, formulaPhrase, type Scope } from "../engine/formula.ts";
import { centreOf } from "../engine/geometry.ts";
import { stableId, toId } from "../engine/ids.ts";
import { english, InputError, list, msg, type Phrase, term, type Text } from "../engine/message.ts";
import { type Catalogue, defineEffect, defineTrait, type Nature, type PieceOf } from "../engine/pieces.ts";
import { performUse } from "../engine/pipeline.ts";
import { describePredicate, holds } from "../engine/predicate.ts";
import { NOBODY, type Run } from "../engine/run.ts";
import {
  choiceSchema,
  durationSchema,
  effectListSchema,
  formulaSchema,
  predicateSchema,
  traitListSchema,
} from "../engine/schema.ts";
import { type Aura, TRIGGERS } from "../engine/snapshot.ts";
import { type Use, useScope } from "../engine/use.ts";
import { isBeyondSuppression, reconcileBoard } from "../engine/zones.ts";
import { describeLasting, runningFrom, startLasting } from "./buffs.ts";
import { upkeepOf } from "./upkeep.ts";

/** What an aura or a zone does to those inside. */
const INSIDE = {
  affects: v.optional(choiceSchema("Affects", AFFECTS), "all"),
  /** Only creatures of which this holds, such as "!self:type:undead". */
  whom: v.optional(predicateSchema),
  /** Held for as long as they stay. */
  conditions: v.optional(v.array(conditionIdSchema), []),
  traits: v.optional(traitListSchema, []),
  /** Landed at each `trigger`, after any save. */
  effects: v.optional(effectListSchema, []),
  trigger: v.optional(choiceSchema("Trigger", TRIGGERS), "both"),
  /** How long a successful save protects from it. */
  immunity: v.optional(durationSchema),
};
type Inside = v.InferOutput<v.StrictObjectSchema<typeof INSIDE, undefined>>;

function describeInside(inside: Inside, save: Phrase[], scope: Scope | undefined, catalogue: Catalogue): Phrase {
  const { affects, whom, conditions, traits, effects, trigger, immunity } = inside;
  const landed = list([...effects.map((effect) => catalogue.effects.describe(effect, scope)), ...save]);
  const what = list([
    ...conditions.map((id) => term("Condition", id)),
    ...traits.map((trait) => catalogue.traits.describe(trait, scope)),
    ...(effects.length > 0 ? [msg("Space.triggered", { when: term("Trigger", trigger), what: landed })] : []),
    ...(immunity === undefined ? [] : [msg("Space.immuneAfterSave", { time: describeDuration(immunity, scope) })]),
  ]);
  const who = list([term("Affects", affects), ...(whom?.length ? [describePredicate(whom)] : [])]);
  return msg("Space.inside", { who, what });
}

function describeFeet(feet: string | number, scope: Scope | undefined): Phrase {
  if (scope) return { feet: evaluate(feet, scope) };
  return Number.isFinite(Number(feet))
    ? { feet: Number(feet) }
    : msg("Sheet.Action.feetFormula", { formula: formulaPhrase(feet) });
}

/** An emanation that goes where its bearer does. */
export const aura = defineTrait({
  kind: "aura",
  fields: {
    feet: formulaSchema,
    ...INSIDE,
    descriptors: v.optional(descriptorsSchema, []),
    save: v.optional(saveTypeSchema),
    /** Left out, 10 + half the bearer's Hit Dice + its Charisma modifier. */
    dc: v.optional(formulaSchema),
    onSave: v.optional(choiceSchema("OnSuccess", ["negates", "half", "partial"]), "negates"),
    resistible: v.optional(v.boolean(), false),
  },
  natureOf: () => "su",
  describe(trait, scope, catalogue) {
    const { save, dc, onSave } = trait;
    const saves = [
      ...(save ? [msg("Sheet.Action.saveFor", { save: term("Save", save), result: term("OnSuccess", onSave) })] : []),
      ...(save && dc !== undefined ? [msg("Sheet.Action.dc", { dc: formulaPhrase(dc, scope) })] : []),
    ];
    const inside = describeInside(trait, saves, scope, catalogue);
    return msg("Space.aura", { size: describeFeet(trait.feet, scope), inside });
  },
});
type AuraTrait = PieceOf<typeof aura>;

interface Origin {
  id: string;
  key: string;
  name: Phrase;
  nature: Nature;
  by: string;
  casterLevel?: number | undefined;
  ends?: Moment | undefined;
  running?: string | undefined;
}

function textOf(name: Phrase): Text | undefined {
  return typeof name === "string" || (typeof name === "object" && "en" in name) ? name : undefined;
}

/** The aura with its formulas worked out, so that it no longer depends on whoever made it. */
function workedOut(catalogue: Catalogue, trait: AuraTrait, scope: Scope, origin: Origin): Aura {
  const { affects, whom, conditions, effects, trigger, immunity, descriptors, resistible, save, dc } = trait;
  const { casterLevel, ends, ...named } = origin;
  const name = textOf(origin.name) ?? origin.key;
  const action: ActionInput = {
    ...{ name, nature: origin.nature, activation: "free", descriptors, resistible, effects, casterLevel },
    ...(save && { save: { type: save, onSuccess: trait.onSave, dc: dc && evaluate(dc, scope) } }),
  };
  const exposure = { action, key: toId(english(name)), on: trigger, ...(immunity !== undefined && { immunity }) };
  return {
    ...{ ...named, affects, conditions, radius: evaluate(trait.feet, scope) },
    // 35-AM-7: no field or dispelling touches the zone itself, while what it does to a creature is still magic.
    ...(descriptors.includes("unsuppressible") && { nature: "ex" as const }),
    traits: trait.traits.map((each) => catalogue.traits.mapFormulas(each, (formula) => evaluate(formula, scope))),
    ...(whom && { whom }),
    ...(casterLevel !== undefined && { casterLevel }),
    ...(ends && { ends }),
    ...(effects.length > 0 && { exposure }),
  };
}

/** The dead give off nothing of their own, and an aura that a zone lends does not spread further. */
export function aurasOf(catalogue: Catalogue, figures: Figures): Aura[] {
  if (!figures.traits.has(aura.kind)) return [];
  const { creature, conditions } = figures;
  return traitsOf(figures, aura).flatMap(({ trait, source, nature }: Held<AuraTrait>, _, all) => {
    const running = creature.running.find(({ id }) => id === source.id);
    if (running ? running.zone !== undefined : conditions.has("dead")) return [];
    const nth = all.filter((held) => held.source.id === source.id).findIndex((held) => held.trait === trait);
    return workedOut(catalogue, trait, scopeWithin(figures, source.feature), {
      ...{ id: stableId(`aura|${creature.id}|${source.id}|${nth}`), name: source.name, nature, by: creature.id },
      ...{ key: source.feature?.key ?? source.key, casterLevel: running?.casterLevel, ends: running?.ends },
      running: running?.id,
    });
  });
}

/** A zone's dice are rolled as it opens, so that everyone in it leaves it at one moment. */
function endOf(use: Use, duration: Duration | undefined): Moment | undefined {
  if (duration === undefined) return undefined;
  const { run, userId } = use;
  const scope = useScope(use);
  const { formula, unit } = parseDuration(duration);
  const count = evaluate(formula, scope, run.roll(userId, "duration", diceOf(formula, scope)));
  return momentAfter(`${Math.max(0, count) * unit} seconds`, scope, run.now, run.turnOf);
}

/** The zone as an aura, with the action's save and descriptors. */
function asAura(use: Use, effect: Inside & { feet?: string | number | undefined }): AuraTrait {
  const { save, descriptors, resistible, area } = use.action;
  const { affects, whom, conditions, traits, effects, trigger, immunity, feet = area?.feet ?? 0 } = effect;
  const { catalogue, conditions: known } = use.run.rules;
  const unknown = conditions.find((id) => !known.has(id));
  if (unknown !== undefined) throw new InputError(msg("Error.unknownCondition", { id: unknown }));
  const fix = (formula: string | number): number => evaluate(formula, useScope(use));
  return aura.make({
    ...{ affects, whom, conditions, effects, trigger, immunity, descriptors, resistible, feet: fix(feet) },
    traits: traits.map((trait) => catalogue.traits.mapFormulas(trait, fix)),
    ...(save && !save.harmless && { save: save.type, dc: use.dc?.total, onSave: save.onSuccess }),
  });
}

function takeInQuietly(run: Run, zoneId: string): void {
  reconcileBoard(run);
  const others = run.followUps.filter((intent) => intent.kind !== "use" || intent.passive?.zone !== zoneId);
  run.followUps.splice(0, Infinity, ...others);
}

/** PSI-DUR-3: a lasting area, which stays where it is put or follows the action's target. */
export const zone = defineEffect({
  kind: "zone",
  order: 60,
  qualities: [],
  fields: {
    /** Left out, the size of the action's area. */
    feet: v.optional(formulaSchema),
    follows: v.optional(v.boolean(), false),
    /** Those that it opens on have not entered it. */
    sparesPresent: v.optional(v.boolean()),
    duration: v.optional(durationSchema),
    ...INSIDE,
  },
  describe(effect, scope, catalogue) {
    const inside = describeInside(effect, [], scope, catalogue);
    const size = effect.feet === undefined ? msg("Space.wholeArea") : describeFeet(effect.feet, scope);
    return describeLasting(msg(effect.follows ? "Space.aura" : "Space.zone", { size, inside }), effect.duration, scope);
  },
  land(strike, effects) {
    const { run, use } = strike;
    for (const effect of effects.filter(({ follows }) => follows)) {
      const ends = endOf(use, effect.duration);
      const upkeep = use.action.duration && { upkeep: upkeepOf(use, use.action.duration) };
      const traits = [asAura(use, effect)];
      const running = { ...runningFrom(strike, undefined), ...upkeep, traits, ...(ends && { ends }) };
      if (isBeyondSuppression(run, effect.conditions) || use.facts.has("descriptor:unsuppressible"))
        running.nature = "ex";
      startLasting(strike, running, use.name, "PSI-DUR-3");
    }
  },
  place(use, effects) {
    const { run, userId, area, action, name } = use;
    for (const effect of effects.filter(({ follows }) => !follows)) {
      const user = run.place(userId);
      // Where nothing was placed on the board, it opens on the first target.
      const anchor = run.place(use.targetIds[0] ?? userId);
      const { origin: placed, ...outline } = area ?? {};
      const shaped = area?.width !== undefined &&
        placed && { centre: placed, outline: outline as Omit<Area, "origin"> };
      const centre = user && placed ? onSideOf(user, placed) : anchor && centreOf(anchor);
      const {
        key,
        nature = "ex",
        casterLevel,
      } = runningFrom({ run, use, targetId: NOBODY, facts: new Set() }, undefined);
      const ends = endOf(use, effect.duration);
      const origin = { id: run.newId("zone"), key, name, nature, by: userId, casterLevel, ends };
      const opened = workedOut(run.rules.catalogue, asAura(use, effect), useScope(use), origin);
      if (!centre) {
        run.note(userId, msg("Space.noBoard"), { rule: "PSI-DUR-3", tone: "aside" });
        const on = use.targetIds.filter((id) => holds(opened.whom, run.figures(id).scope));
        const improvised = opened.exposure?.action;
        if (improvised && !effect.sparesPresent)
          performUse(run, { kind: "use", by: userId, on, improvised, passive: {} });
        continue;
      }
      const upkeep = action.duration && { upkeep: upkeepOf(use, action.duration) };
      run.zones = [
        ...run.zones,
        { ...opened, ...upkeep, centre, ...shaped, ...(action.area?.shape === "spread" && { spreads: true }) },
      ];
      const time = { seconds: (ends?.at ?? 0) - run.now };
      run.note(userId, msg(ends ? "Space.zoneOpensFor" : "Space.zoneOpens", { name, time }), { rule: "PSI-DUR-3" });
      if (effect.sparesPresent) takeInQuietly(run, opened.id);
    }
  },
});

/** Such an action meets nobody itself: its save is for the zone to ask. */
export function onlyOpensZone({ run, action: { effects } }: Use): boolean {
  const meeting = effects.filter(({ kind }) => !run.rules.catalogue.effects.get(kind).qualities.includes("aimless"));
  return meeting.length > 0 && meeting.every((effect) => zone.is(effect) && !effect.follows);
}
