import * as v from "valibot";
import { isInDarkness, light, lightOn } from "../../common/light.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { feetSchema } from "../../engine/schema.ts";

/** The lowest level of a spell whose light is as good as the sun's. */
const DAYLIGHT_LEVEL = 3;

/** Daylight ends the effect that gives it. With `hides`, its holder has total concealment until then. */
export const shadowBlend = defineTrait({
  kind: "shadowBlend",
  fields: { hides: v.optional(v.boolean(), false) },
  describe: ({ hides }) => msg(hides ? "Monster.shadows.hides" : "Monster.shadows.untilDaylight"),
});

function shedsDaylightOn(run: Run, bearerId: string, creatureId: string): boolean {
  return run.creature(bearerId).running.some(({ traits, upkeep }) => {
    const bright = traits.find(light.is)?.bright ?? -1;
    return (upkeep?.variables.spellLevel ?? 0) >= DAYLIGHT_LEVEL && run.distance(bearerId, creatureId) <= bright;
  });
}

/** A scene that is bright all over, or a strong enough spell. Torches and lesser spells do not count. */
function isInDaylight(run: Run, creatureId: string): boolean {
  const { scene, creatures } = run.snapshot;
  if (lightOn(run, creatureId, 1) !== "bright") return false;
  const bearers = [...scene.places.keys()].filter((id) => creatures.has(id));
  return scene.light === "bright" || bearers.some((id) => shedsDaylightOn(run, id, creatureId));
}

export function leaveShadows(run: Run, creatureId: string): void {
  for (const running of run.creature(creatureId).running) {
    if (running.traits.some(shadowBlend.is) && isInDaylight(run, creatureId))
      run.end(creatureId, running, msg("Monster.shadows.lit", { name: running.name }));
  }
}

/** The light may have changed since the last turn. */
export function allLeaveShadows(run: Run): void {
  for (const { id, running } of run.snapshot.creatures.values()) if (running.length > 0) leaveShadows(run, id);
}

/** Where no light falls and no magic darkens, it can be seen from this far, invisible or not. */
export const faintGlow = defineTrait({
  kind: "faintGlow",
  fields: { feet: feetSchema },
  describe: ({ feet }) => msg("Monster.shadows.glow", { distance: { feet } }),
});

/** `factor` is the viewer's, for low-light vision. */
export function showsByGlow(run: Run, targetId: string, distance: number, factor: number): boolean {
  const [held] = traitsOf(run.figures(targetId), faintGlow);
  if (!held || distance > held.trait.feet * factor) return false;
  return lightOn(run, targetId, 1) === "dark" && !isInDarkness(run, targetId);
}
