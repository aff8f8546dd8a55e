import * as v from "valibot";
import { type Figures, traitsOf } from "../engine/figures.ts";
import { distanceBetween } from "../engine/geometry.ts";
import { msg } from "../engine/message.ts";
import { defineTrait } from "../engine/pieces.ts";
import type { Run } from "../engine/run.ts";
import { feetSchema } from "../engine/schema.ts";
import type { Light, LightSource, Place, Wall } from "../engine/snapshot.ts";
import { hasClearLine, headingOf, middleOf, outlookOf } from "./sight-lines.ts";

const CONE_DEGREES = 90;

export const lightFields = {
  bright: v.optional(feetSchema, 0),
  /** From the bearer, not from the edge of the bright light. */
  dim: feetSchema,
  cone: v.optional(v.boolean(), false),
};

/** Light that the creature sheds or carries. */
export const light = defineTrait({
  kind: "light",
  fields: lightFields,
  describe: ({ bright, dim, cone }) => {
    const radii = msg(bright > 0 ? "Senses.light" : "Senses.dimLight", {
      bright: { feet: bright },
      dim: { feet: dim },
    });
    return cone ? msg("Senses.inCone", { light: radii }) : radii;
  },
});

export type Glow = Pick<LightSource, "bright" | "dim" | "angle">;

export function glowsOf(figures: Figures): Glow[] {
  return traitsOf(figures, light).map(({ trait: { bright, dim, cone } }) => ({
    bright,
    dim: Math.max(bright, dim),
    ...(cone && { angle: CONE_DEGREES }),
  }));
}

const bearers = new WeakMap<Run, string[]>();

/** Found once for a run, since a crowd in the dark asks for every pair. */
function bearersIn(run: Run): string[] {
  const mayShine = (id: string): boolean => {
    const { traits, suppressed } = run.figures(id);
    return traits.has(light.kind) || suppressed.some(({ trait }) => light.is(trait));
  };
  const { scene, creatures } = run.snapshot;
  const found = bearers.get(run) ?? [...scene.places.keys()].filter((id) => creatures.has(id) && mayShine(id));
  bearers.set(run, found);
  return found;
}

export function carriedLights(run: Run, ids: readonly string[] = bearersIn(run)): LightSource[] {
  return ids.flatMap((id) => {
    const place = run.place(id);
    return place && !place.hidden ? glowsOf(run.figures(id)).map((glow) => ({ ...place, ...glow })) : [];
  });
}

function shinesOn(source: LightSource, place: Place, radius: number, walls: readonly Wall[]): boolean {
  const distance = distanceBetween(source, place);
  if (radius <= 0 || distance > radius) return false;
  const { angle = 360, facing = 0 } = source;
  const origin = middleOf(source);
  const offAxis = Math.abs(((headingOf(origin, middleOf(place)) - facing + 540) % 360) - 180);
  if (distance > 0 && offAxis > angle / 2 + 0.01) return false;
  return source.throughWalls === true || hasClearLine(walls, [origin], outlookOf(place), "opaque");
}

/** Whether a source of darkness covers it. */
export function isInDarkness(run: Run, creatureId: string): boolean {
  const { lights = [], walls } = run.snapshot.scene;
  const place = run.place(creatureId);
  return (
    !!place && lights.some((each) => each.darkness && shinesOn(each, place, Math.max(each.dim, each.bright), walls))
  );
}

/** The light where a creature stands, for eyes to which radii count `factor` times (35-LOW-1 to 35-LOW-3). */
export function lightOn(run: Run, creatureId: string, factor: number): Light {
  const { light: general, lights = [], walls } = run.snapshot.scene;
  const ambient = general === "dim" && factor > 1 ? "bright" : general;
  const place = run.place(creatureId);
  if (!place) return ambient;
  if (isInDarkness(run, creatureId)) return "dark";
  if (ambient === "bright") return ambient;
  const sources = [...lights.filter(({ darkness }) => !darkness), ...carriedLights(run)];
  const levels = ["bright", "dim"] as const;
  return levels.find((level) => sources.some((each) => shinesOn(each, place, each[level] * factor, walls))) ?? ambient;
}
