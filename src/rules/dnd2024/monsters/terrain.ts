import * as v from "valibot";
import { describeAll } from "../../common/classes/fixed.ts";
import type { Control } from "../../common/procedure.ts";
import { stepsAlong } from "../../common/squares.ts";
import { counted } from "../../engine/creature.ts";
import { MINUTE } from "../../engine/duration.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { centreOf, SQUARE } from "../../engine/geometry.ts";
import type { IntentOf } from "../../engine/intent.ts";
import { msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { afflict } from "../../engine/pipeline.ts";
import type { Rhythm } from "../../engine/rule-set.ts";
import { Run } from "../../engine/run.ts";
import { countSchema, effectListSchema, termSchema } from "../../engine/schema.ts";
import type { Place } from "../../engine/snapshot.ts";
import { isBlocked } from "../../engine/walls.ts";
import { distinct } from "../creature/stacking.ts";
import { damage } from "../harm/damage.ts";
import { breatheAgain, holdBreath } from "../harm/hazards.ts";
import { FIFTH_DAMAGE_TYPES } from "../tables.ts";
import { type Knack, knackOf } from "./knacks.ts";

/** Kinds of Difficult Terrain that a knack makes nothing of. */
const WAIVED_BY: Partial<Record<string, Knack>> = { icy: "iceWalk", narrowGap: "seeps" };
/** A counter: it was last seen underwater. */
const SUBMERGED = "submerged";

/** 24-MOVE-2: whether ground that gives these conditions slows this creature. */
export function hinders(figures: Figures, conditions: readonly string[]): boolean {
  const waivers = conditions.flatMap((id) => WAIVED_BY[id] ?? []);
  if (waivers.length > 0) return waivers.some((id) => !knackOf(figures, id));
  return conditions.includes("difficultTerrain") || conditions.includes("insideObject");
}

/** Whether a creature that passes through objects takes this step through a wall. */
export function phasesThroughWall(run: Run, moverId: string, from: Place, to: Place): boolean {
  const { walls } = run.snapshot.scene;
  if (walls.length === 0 || !knackOf(run.figures(moverId), "phasing")) return false;
  return isBlocked(walls, centreOf(from), centreOf(to), "solid");
}

export function isInWater({ conditions }: Figures): boolean {
  return conditions.has("underwater") || conditions.has("inRunningWater");
}

/** Dice of damage for each square that its holder moves in water. */
export const quenched = defineTrait({
  kind: "quenched",
  fields: { dice: countSchema, sides: v.pipe(countSchema, v.minValue(1)), type: termSchema("Tag", FIFTH_DAMAGE_TYPES) },
  describe: ({ dice, sides, type }) =>
    msg("Monsters24.quenched", { dice: `${dice}d${sides}`, type: term("Tag", type), distance: { feet: SQUARE } }),
});

export function wade(run: Run, { by, path }: IntentOf<"moved">): void {
  const [figures, squares] = [run.figures(by), stepsAlong(path).length - 1];
  if (squares < 1 || !isInWater(figures)) return;
  for (const { trait, source } of traitsOf(figures, quenched))
    afflict(run, by, source.name, [
      damage.make({ amount: `${trait.dice * squares}d${trait.sides}`, type: trait.type }),
    ]);
}

/** 24-SUFF-1: what breathes only water holds its breath from when it leaves it. */
export function settleGills(run: Run, creatureId: string): void {
  const figures = run.figures(creatureId);
  if (!knackOf(figures, "gills") || figures.conditions.has("dead")) return;
  const [is, was] = [isInWater(figures), counted(figures.creature, SUBMERGED) > 0];
  if (is === was) return;
  run.setCount(creatureId, SUBMERGED, Number(is));
  if (is) breatheAgain(run, creatureId);
  else holdBreath(run, creatureId);
}

/** Effects that land every 10 minutes that its bearer spends out of water, unless its skin is wetted meanwhile. */
export const drying = defineTrait({
  kind: "drying",
  fields: { effects: effectListSchema },
  describe: ({ effects }, scope, catalogue) =>
    msg("Monsters24.drying", { what: describeAll(catalogue, [], effects, scope) }),
});

export const DRYING: Rhythm = {
  seconds: 10 * MINUTE,
  applies: (figures) => figures.traits.has(drying.kind) && !isInWater(figures) && !figures.conditions.has("dead"),
  beat(run, creatureId) {
    for (const { trait, source } of distinct(traitsOf(run.figures(creatureId), drying)))
      afflict(run, creatureId, source.name, trait.effects);
  },
};

export const MOISTEN: Control = {
  key: "moisten",
  name: { en: "Wet its skin", fr: "Humecter sa peau" },
  notes: "",
  when: [`self:trait:${drying.kind}`],
  perform({ run, targetId }) {
    run.setCount(targetId, "clock:drying", 0);
    run.note(targetId, msg("Monsters24.moistened"));
  },
};
