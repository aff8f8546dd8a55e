import type { Figures } from "../../engine/figures.ts";
import { STATES } from "../../common/procedure.ts";
import { burdenOf } from "../creature/load.ts";

/** A load rests on modifiers, which may ask about the load in turn. Meanwhile it counts as light. */
const weighing = new WeakSet<Figures>();

function maxDexUnderLoad(figures: Figures): number {
  if (weighing.has(figures)) return Infinity;
  weighing.add(figures);
  const { maxDex = Infinity } = burdenOf(figures) ?? {};
  weighing.delete(figures);
  return maxDex;
}

export function addLoadFacts(): void {
  STATES.set("self:state:laden", (figures) => maxDexUnderLoad(figures) < Infinity);
  STATES.set("self:state:heavilyLaden", (figures) => maxDexUnderLoad(figures) <= 1);
}
