import { addStep } from "../engine/rule-set.ts";

/** Adds steps in the order of writing, just before another or last. */
export function addAll<F>(all: Map<string, F>, named: Record<string, NoInfer<F>>, before?: string): void {
  for (const [id, step] of Object.entries(named)) addStep(all, id, step, before);
}
