import * as v from "valibot";
import { zone } from "../../common/auras.ts";
import { closeZones, zonesLeftBy } from "../../common/durations.ts";
import { useId } from "../../common/upkeep.ts";
import { counted } from "../../engine/creature.ts";
import { traitsOf } from "../../engine/figures.ts";
import { centreOf, SQUARE } from "../../engine/geometry.ts";
import type { IntentOf } from "../../engine/intent.ts";
import { msg, term } from "../../engine/message.ts";
import { defineEffect, defineTrait } from "../../engine/pieces.ts";
import { afflict } from "../../engine/pipeline.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import { countSchema, feetSchema, termSchema } from "../../engine/schema.ts";
import type { Point, Zone } from "../../engine/snapshot.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { isInZone, zoneName } from "../../engine/zones.ts";
import { stepsAlong } from "../../common/squares.ts";
import { damage } from "../harm/damage.ts";
import { fixEffects, fixNested } from "../lasting/effects.ts";
import { endWhere } from "../lasting/running.ts";
import { inheritedUpkeep } from "../magic/concentration.ts";
import { FIFTH_DAMAGE_TYPES } from "../tables.ts";
import { MARKER } from "./marker.ts";
import { onCaster } from "./upkeep.ts";

const RULE = "24-AREA-1";

/** What a zone will do later keeps the slot and the figures of its casting. */
export function fixZones(use: Use): boolean {
  const { action } = use;
  if (!action.effects.some(zone.is)) return true;
  const strike = onCaster(use);
  const effects = action.effects.map((effect) =>
    zone.is(effect)
      ? {
          ...effect,
          effects: fixEffects(strike, effect.effects),
          traits: effect.traits.map((trait) => fixNested(strike, trait)),
        }
      : effect,
  );
  use.action = { ...action, effects };
  return true;
}

/** A zone passes over those on whom its spell already runs, unless it deals damage. */
export function harmEveryTime(use: Use): void {
  const { run, action } = use;
  if (!action.effects.filter(zone.is).some(({ effects }) => effects.some(damage.is))) return;
  const opened = zonesLeftBy(run, useId(use));
  run.zones = run.zones.map((each) =>
    opened.includes(each) && each.exposure ? { ...each, exposure: { ...each.exposure, key: "" } } : each,
  );
}

function gap(first: Point, second: Point): number {
  return Math.max(Math.abs(first.x - second.x), Math.abs(first.y - second.y));
}

/** A stored zone is never edited, so it is opened anew. Those who stay inside have not entered it. */
function shift({ run, use }: Strike, old: Zone, centre: Point): void {
  const moved = { ...old, centre, id: run.newId("zone") };
  run.zones = run.zones.map((each) => (each === old ? moved : each));
  for (const id of run.snapshot.creatures.keys()) {
    for (const running of run.creature(id).running)
      if (running.zone === old.id) run.edit(id, running, { zone: moved.id });
  }
  run.note(use.userId, msg("Sorcery.zoneMoves", { name: zoneName(old) }), { rule: RULE });
}

function zonesKeptBy(strike: Strike): Zone[] {
  return zonesLeftBy(strike.run, inheritedUpkeep(strike).upkeep?.use ?? "");
}

/** Moves the zones of the spell that its user concentrates on: to where the action is aimed, or `away` from the user. */
export const moveZone = defineEffect({
  kind: "moveZone",
  order: 60,
  qualities: [],
  fields: { feet: feetSchema, away: v.optional(v.boolean(), false) },
  describe: ({ feet, away }) => msg(away ? "Sorcery.zoneDrifts" : "Sorcery.moveZone", { distance: { feet } }),
  land(strike, effects) {
    const { run, use } = strike;
    const user = run.place(use.userId);
    if (!user) return;
    for (const { feet, away } of effects) {
      for (const each of zonesKeptBy(strike)) {
        const [{ x, y }, from] = [each.centre, centreOf(user)];
        const step = (offset: number): number =>
          SQUARE * Math.round((offset / (gap(each.centre, from) || 1)) * (feet / SQUARE));
        const to = away ? { x: x + step(x - from.x), y: y + step(y - from.y) } : use.area?.origin;
        if (!to) return run.refuse(msg("Sorcery.Refusal.unaimed"), RULE);
        const distance = Math.round(gap(each.centre, to));
        if (distance > feet)
          run.refuse(msg("Space.originOutOfRange", { distance: { feet: distance }, range: { feet } }), RULE);
        shift(strike, each, to);
      }
    }
  },
});

/** Ends the magical darkness, of a spell of this level or lower, that the action's area touches. */
export const dispelDarkness = defineEffect({
  ...MARKER,
  kind: "dispelDarkness",
  fields: { level: countSchema },
  describe: ({ level }) => msg("Sorcery.dispelDarkness", { level }),
  place({ run, userId, area }, effects) {
    const { origin, feet = 0 } = area ?? {};
    const isEnded = ({ conditions, upkeep, centre, radius, elsewhere }: Zone): boolean =>
      elsewhere === undefined &&
      conditions.includes("magicalDarkness") &&
      effects.some(({ level }) => (upkeep?.variables.slot ?? Infinity) <= level) &&
      origin !== undefined &&
      Math.hypot(centre.x - origin.x, centre.y - origin.y) < radius + feet;
    closeZones(run, userId, run.zones.filter(isEnded), RULE);
  },
});

/** Among a zone's effects: the zone ends once it has dealt so much damage. */
export const damageBudget = defineEffect({
  kind: "damageBudget",
  order: 15,
  qualities: ["halvable"],
  fields: { amount: countSchema },
  describe: ({ amount }) => msg("Sorcery.damageBudget", { amount }),
  land({ run, use }, [effect]) {
    const found = run.zones.find(({ id }) => id === use.passive?.zone);
    if (!found || !effect || use.userId === NOBODY) return;
    const counter = `dealt:${found.id}`;
    const dealt = counted(run.creature(use.userId), counter) + (use.variables.damage ?? 0);
    run.setCount(use.userId, counter, dealt < effect.amount ? dealt : 0);
    if (dealt >= effect.amount) closeZones(run, use.userId, [found], RULE);
  },
});

/** What a zone did to its holder ends outside it. */
export const whileInside = defineTrait({ kind: "whileInside", fields: {}, describe: () => msg("Sorcery.whileInside") });

export function settleWhileInside(run: Run, creatureId: string): void {
  const place = run.place(creatureId);
  if (!place) return;
  for (const { source } of traitsOf(run.figures(creatureId), whileInside)) {
    const isInside = run.zones.some((each) => each.by === source.by && isInZone(run, each, place));
    if (!isInside) endWhere(run, creatureId, ({ id }) => id === source.id);
  }
}

/** Given by a zone: dice of damage for each square that a creature walks into or within it. */
export const spikes = defineTrait({
  kind: "spikes",
  fields: { dice: countSchema, sides: v.pipe(countSchema, v.minValue(1)), type: termSchema("Tag", FIFTH_DAMAGE_TYPES) },
  describe: ({ dice, sides, type }) =>
    msg("Sorcery.spikes", { dice: `${dice}d${sides}`, type: term("Tag", type), distance: { feet: SQUARE } }),
});

export function treadSpikes(run: Run, { by, path, undone }: IntentOf<"moved">): void {
  const place = run.place(by);
  if (!place || undone || place.elevation > 0) return;
  for (const each of run.zones.filter(({ elsewhere }) => elsewhere === undefined)) {
    for (const { dice, sides, type } of (each.traits ?? []).filter(spikes.is)) {
      const trodden = stepsAlong(path)
        .slice(1)
        .filter((point) => isInZone(run, each, { ...place, ...point }));
      if (trodden.length === 0) continue;
      afflict(run, by, zoneName(each), [damage.make({ amount: `${dice * trodden.length}d${sides}`, type })]);
    }
  }
}
