import type { Figures } from "../../rules/engine/figures.ts";
import { type Glow, glowsOf } from "../../rules/common/light.ts";
import { rules } from "../rules.ts";
import type { LightData } from "./scene-light.ts";

const ALL_ROUND = 360;

/** The part of a token that its creature's senses change. Version 14 keeps detection modes by id. */
export interface Sighted {
  sight: { range: number | null; visionMode: string; saturation?: number };
  detectionModes: Partial<Record<string, { enabled: boolean; range: number | null }>>;
  light: LightData;
  _source: { detectionModes: Partial<Record<string, object>> };
}

/** By detection mode. Three of Foundry's own have other names in the rules. */
const SENSES = {
  ...{ seeInvisibility: "seeInvisibility", seeAll: "truesight", feelTremor: "tremorsense" },
  ...Object.fromEntries(
    ["blindsight", "blindsense", "scent", "etherealSight", "located", "outline"].map((id) => [id, id]),
  ),
};

/** A token shows one light: the one that reaches furthest. */
function shine({ light }: Sighted, glows: Glow[], feetPerUnit: number): void {
  const [widest] = glows.sort((a, b) => b.dim - a.dim || b.bright - a.bright);
  const own = Math.max(light.dim, light.bright);
  if (!widest || (own > 0 && light.negative) || widest.dim / feetPerUnit <= own) return;
  const { bright, dim, angle = ALL_ROUND } = widest;
  Object.assign(light, { bright: bright / feetPerUnit, dim: dim / feetPerUnit, angle, negative: false });
}

/** Adds to the prepared token only. What the GM has set on the token is kept, and a mode set there wins. */
export function applySenses(token: Sighted, figures: Figures, feetPerUnit: number): void {
  const { sight, detectionModes } = token;
  const { range: senseRange, fromOtherPlane } = rules().display.sight;
  const setOwn = (id: string, range: number): void => {
    const mode = detectionModes[id];
    if (mode && !token._source.detectionModes[id]) mode.range = range;
  };
  const inDarkness = Math.max(senseRange(figures, "darkvision"), senseRange(figures, "truesight")) / feetPerUnit;
  if (inDarkness > (sight.range ?? Infinity)) {
    sight.range = inDarkness;
    setOwn("basicSight", inDarkness);
    const isColourless = senseRange(figures, "truesight") < 0 && sight.visionMode === "basic";
    if (isColourless) Object.assign(sight, { visionMode: "darkvision", saturation: -1 });
  }
  const acrossPlanes = fromOtherPlane(figures);
  if (acrossPlanes !== undefined) {
    const limit = acrossPlanes / feetPerUnit;
    for (const id of ["lightPerception", "basicSight"]) setOwn(id, Math.min(limit, detectionModes[id]?.range ?? limit));
  }
  for (const [id, sense] of Object.entries(SENSES)) {
    const feet = senseRange(figures, sense);
    if (feet >= 0) detectionModes[id] ??= { enabled: true, range: feet / feetPerUnit };
  }
  shine(token, glowsOf(figures), feetPerUnit);
}

/** Changes whenever what the token sees, sheds or shows to others may have. */
export function visionStamp(figures: Figures): string {
  const { conditions, traits, creature } = figures;
  const kinds = ["sense", "light", "pace", "outline"].map((kind) => traits.get(kind)?.map(({ trait }) => trait));
  return JSON.stringify([[...conditions], kinds, creature.running.map(({ key }) => key)]);
}
