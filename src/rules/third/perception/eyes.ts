import type { Figures } from "../../engine/figures.ts";
import { hasQuality } from "../../common/qualities.ts";

export const STANCES = ["eyesClosed", "eyesAverted"] as const;
export type Stance = (typeof STANCES)[number];

export function stanceOf({ conditions }: Figures): Stance | undefined {
  return STANCES.find((id) => conditions.has(id));
}

/** 35-GAZE-2, 35-GAZE-3: what keeping its eyes from a gazer leaves a creature of its view of that gazer. */
export function viewWhileAvoiding<V extends { missChance: number; seen: boolean }>(
  viewer: Figures,
  target: Figures,
  view: V,
): V | { missChance: number; seen: boolean; cause: Stance } {
  const cause = stanceOf(viewer);
  if (!cause || !view.seen || !hasQuality(target, "gazer")) return view;
  if (cause === "eyesClosed") return { missChance: 50, seen: false, cause };
  return view.missChance >= 20 ? view : { missChance: 20, seen: true, cause };
}
