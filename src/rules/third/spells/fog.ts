import * as v from "valibot";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { centreOf } from "../../engine/geometry.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import type { Point, Zone } from "../../engine/snapshot.ts";
import { feetSchema } from "../../engine/schema.ts";

/** Given by a zone: eyes see a square into, out of or through it, and no further. */
export const fog = defineTrait({ kind: "fog", rule: "35-SPELL-19", fields: {}, describe: () => msg("Spells.fog") });

/** Invisibility does not hide its holder; with `veils`, neither does a blur, dim light or the dark. */
export const revealed = defineTrait({
  kind: "revealed",
  rule: "35-SPELL-20",
  fields: { veils: v.optional(v.boolean(), false) },
  describe: ({ veils }) => msg(veils ? "Spells.outlined" : "Spells.revealed"),
});

/** Its holder's attacks meet no miss chance from concealment. */
export const unerring = defineTrait({
  kind: "unerring",
  rule: "35-SPELL-20",
  fields: {},
  describe: () => msg("Spells.unerring"),
});

function crosses({ centre, radius }: Zone, from: Point, to: Point): boolean {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((centre.x - from.x) * dx + (centre.y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(1, Math.max(0, along));
  return Math.hypot(from.x + share * dx - centre.x, from.y + share * dy - centre.y) < radius;
}

/** 35-SPELL-19. */
export function isFogBetween(run: Run, viewerId: string, targetId: string): boolean {
  if ([viewerId, targetId].some((id) => run.figures(id).traits.has(fog.kind))) return true;
  const [from, to] = [run.place(viewerId), run.place(targetId)];
  if (!from || !to) return false;
  return run.zones.some(
    (zone) => zone.elsewhere === undefined && zone.traits?.some(fog.is) && crosses(zone, centreOf(from), centreOf(to)),
  );
}

/** 35-SPELL-20: what no longer hides the creature. */
export function revealedIn(figures: Figures): { invisibility: boolean; veils: boolean } {
  const held = traitsOf(figures, revealed);
  return { invisibility: held.length > 0, veils: held.some(({ trait }) => trait.veils) };
}

export function isUnerring(figures: Figures): boolean {
  return traitsOf(figures, unerring).length > 0;
}

/** Its holder moves no faster than this. */
export const speedCap = defineTrait({
  kind: "speedCap",
  rule: "35-SPELL-19",
  fields: { feet: feetSchema },
  describe: ({ feet }) => msg("Spells.speedCap", { speed: { feet } }),
});
