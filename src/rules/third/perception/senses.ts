import * as v from "valibot";
import { type Sense, senseRange } from "../../common/senses.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { askedOnce } from "../../engine/run-memory.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { faintGlow, shadowBlend, showsByGlow } from "../monsters/shadows.ts";
import { type Stance, viewWhileAvoiding } from "./eyes.ts";
import { isObliviousOf } from "./oblivion.ts";
import { invisibleMissChance } from "./bearing.ts";
import { ETHEREAL_SIGHT, isIncorporealTo, sharePlane } from "./ether.ts";
import { hasQuality } from "../../common/qualities.ts";
import { lightOn } from "../../common/light.ts";
import { isWalledOff } from "../../common/sight-lines.ts";
import { isFogBetween, revealedIn } from "../spells/fog.ts";
import { SQUARE } from "../../engine/geometry.ts";

/** A miss chance of the creature's own, such as a blur. */
export const concealment = defineTrait({
  kind: "concealment",
  /** With `dark` it is magical darkness, which some eyes pierce. */
  fields: { percent: formulaSchema, dark: v.optional(v.boolean()) },
  describe: ({ percent }, scope) => msg("Describe.concealment", { percent: formulaPhrase(percent, scope) }),
});

/** How many times as far a light reaches for these eyes (35-LOW-1, 35-LOW-3). */
export function lowLightFactor(figures: Figures, distance = 0): number {
  if (senseRange(figures, "superiorLowLight") >= distance) return 4;
  return senseRange(figures, "lowLight") >= distance ? 2 : 1;
}

export interface View {
  /** In percent: 0 is a clear view. */
  missChance: number;
  /** False where it cannot make the target out at all. */
  seen: boolean;
  cause?: "blinded" | "dark" | "dim" | "invisible" | "ethereal" | "concealed" | "wall" | "fog" | Stance;
}

const CLEAR: View = { missChance: 0, seen: true };

function unseen(cause: View["cause"] & string): View {
  return { missChance: 50, seen: false, cause };
}

/** What the viewer's eyes alone make of the target (35-ATK-4, 35-INV-1, 35-DARK-1, 35-LOW-2, 35-ETH-1). */
export function viewByEye(run: Run, viewerId: string, targetId: string): View {
  if (viewerId === NOBODY || targetId === NOBODY) return CLEAR;
  const [viewer, target] = [run.figures(viewerId), run.figures(targetId)];
  const distance = run.distance(viewerId, targetId);
  const has = (...senses: Sense[]): boolean => senses.some((each) => senseRange(viewer, each) >= distance);
  if (viewer.conditions.has("blinded")) return unseen("blinded");
  if (isObliviousOf(viewer, target)) return unseen("invisible");
  if (isWalledOff(run, viewerId, targetId, "opaque")) return unseen("wall");
  const fogged = isFogBetween(run, viewerId, targetId);
  if (fogged && distance > SQUARE) return unseen("fog");
  const glows = target.traits.has(faintGlow.kind) && showsByGlow(run, targetId, distance, lowLightFactor(viewer));
  if (glows && !fogged && sharePlane(viewer, target)) return CLEAR;
  const shown = revealedIn(target);
  const light =
    shown.veils || has("darkvision", "truesight") ? "bright" : lightOn(run, targetId, lowLightFactor(viewer, distance));
  if (light === "dark") return unseen("dark");
  const apart = !sharePlane(viewer, target);
  if (apart && viewer.conditions.has("ethereal") && distance > ETHEREAL_SIGHT) return unseen("ethereal");
  if (!has("seeInvisibility", "truesight")) {
    if (apart && target.conditions.has("ethereal")) return unseen("ethereal");
    if (target.conditions.has("invisible") && !shown.invisibility)
      return { ...unseen("invisible"), missChance: invisibleMissChance(target) };
  }
  const blends = target.traits.has(shadowBlend.kind) && traitsOf(target, shadowBlend).some(({ trait }) => trait.hides);
  if (blends && !has("truesight")) return unseen("concealed");
  const dim = light === "dim" ? 20 : 0;
  const veils = has("truesight") || shown.veils ? [] : traitsOf(target, concealment);
  const hiding = veils.filter(({ trait }) => !(trait.dark && hasQuality(viewer, "devilsSight")));
  const veiled = Math.max(0, ...hiding.map(({ trait }) => evaluate(trait.percent, target.scope)));
  if (veiled > dim) return { missChance: veiled, seen: true, cause: "concealed" };
  if (fogged) return { missChance: 20, seen: true, cause: "fog" };
  return dim > 0 ? { missChance: dim, seen: true, cause: "dim" } : CLEAR;
}

/** 35-INV-9: no sense but the eye finds these. */
export function eludesSenses(viewer: Figures, target: Figures): boolean {
  if (isObliviousOf(viewer, target)) return true;
  return !sharePlane(viewer, target) || (target.conditions.has("invisible") && isIncorporealTo(viewer, target));
}

export function hasBlindsightOn(run: Run, viewerId: string, targetId: string): boolean {
  const viewer = run.figures(viewerId);
  const inRange = senseRange(viewer, "blindsight") >= run.distance(viewerId, targetId);
  return inRange && !eludesSenses(viewer, run.figures(targetId)) && !isWalledOff(run, viewerId, targetId, "solid");
}

/** By eye or by blindsight (35-BLIND-1). Other senses locate a creature but never see it (35-BLIND-3). */
export const viewOf = askedOnce((run, viewerId, targetId): View => {
  if (viewerId === targetId || hasBlindsightOn(run, viewerId, targetId)) return CLEAR;
  return viewWhileAvoiding(run.figures(viewerId), run.figures(targetId), viewByEye(run, viewerId, targetId));
});
