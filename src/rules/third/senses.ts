import * as v from "valibot";
import { type Figures, traitsOf } from "../engine/figures.ts";
import { evaluate, formulaPhrase } from "../engine/formula.ts";
import { msg, term } from "../engine/message.ts";
import { defineTrait } from "../engine/pieces.ts";
import { NOBODY, type Run } from "../engine/run.ts";
import { choiceSchema, feetSchema, formulaSchema } from "../engine/schema.ts";
import { type Stance, viewWhileAvoiding } from "./eyes.ts";

// prettier-ignore
export const SENSES = [
  "darkvision", "lowLight", "superiorLowLight", "blindsense", "blindsight", "tremorsense", "scent", "seeInvisibility",
  "truesight",
] as const;
export type Sense = (typeof SENSES)[number];

export const sense = defineTrait({
  kind: "sense",
  /** Without a range it has no limit. */
  fields: { sense: choiceSchema("Sense", SENSES), feet: v.optional(feetSchema) },
  describe: (trait) => {
    const name = term("Sense", trait.sense);
    return trait.feet === undefined ? name : msg("Describe.sense", { name, range: { feet: trait.feet } });
  },
});

/** A miss chance of the creature's own, such as a blur. */
export const concealment = defineTrait({
  kind: "concealment",
  fields: { percent: formulaSchema },
  describe: ({ percent }, scope) => msg("Describe.concealment", { percent: formulaPhrase(percent, scope) }),
});

/** In feet; negative if the creature lacks the sense. */
export function senseRange(figures: Figures, wanted: Sense): number {
  const held = traitsOf(figures, sense).filter(({ trait }) => trait.sense === wanted);
  return Math.max(-1, ...held.map(({ trait }) => trait.feet ?? Infinity));
}

export interface View {
  /** In percent: 0 is a clear view. */
  missChance: number;
  /** False where it cannot make the target out at all. */
  seen: boolean;
  cause?: "blinded" | "dark" | "dim" | "invisible" | "ethereal" | "concealed" | Stance;
}

const CLEAR: View = { missChance: 0, seen: true };
const ETHEREAL_SIGHT = 60;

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
  const { light } = run.snapshot.scene;
  if (light === "dark" && !has("darkvision", "truesight")) return unseen("dark");
  const [viewerEthereal, targetEthereal] = [viewer.conditions.has("ethereal"), target.conditions.has("ethereal")];
  if (viewerEthereal && !targetEthereal && distance > ETHEREAL_SIGHT) return unseen("ethereal");
  if (!has("seeInvisibility", "truesight")) {
    if (targetEthereal && !viewerEthereal) return unseen("ethereal");
    if (target.conditions.has("invisible")) return unseen("invisible");
  }
  const dim = light === "dim" && !has("darkvision", "lowLight", "superiorLowLight", "truesight") ? 20 : 0;
  const veils = has("truesight") ? [] : traitsOf(target, concealment);
  const veiled = Math.max(0, ...veils.map(({ trait }) => evaluate(trait.percent, target.scope)));
  if (veiled > dim) return { missChance: veiled, seen: true, cause: "concealed" };
  return dim > 0 ? { missChance: dim, seen: true, cause: "dim" } : CLEAR;
}

/** 35-INV-9: no sense but the eye finds these. */
export function eludesSenses(viewer: Figures, { conditions }: Figures): boolean {
  const otherPlane = conditions.has("ethereal") !== viewer.conditions.has("ethereal");
  return otherPlane || (conditions.has("invisible") && conditions.has("incorporeal"));
}

export function hasBlindsightOn(run: Run, viewerId: string, targetId: string): boolean {
  const viewer = run.figures(viewerId);
  const inRange = senseRange(viewer, "blindsight") >= run.distance(viewerId, targetId);
  return inRange && !eludesSenses(viewer, run.figures(targetId));
}

/** By eye or by blindsight (35-BLIND-1). Other senses locate a creature but never see it (35-BLIND-3). */
export function viewOf(run: Run, viewerId: string, targetId: string): View {
  if (viewerId === targetId || hasBlindsightOn(run, viewerId, targetId)) return CLEAR;
  return viewWhileAvoiding(run.figures(viewerId), run.figures(targetId), viewByEye(run, viewerId, targetId));
}
