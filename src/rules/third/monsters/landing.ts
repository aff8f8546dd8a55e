import type { Phrase } from "../../engine/message.ts";
import type { Effect } from "../../engine/pieces.ts";
import { landEffects } from "../../engine/pipeline.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import { planUse } from "../../engine/use.ts";

/** Lands effects that a creature causes without acting, such as those of its stomach. It may have left the world. */
export function landBy(run: Run, byId: string, targetId: string, name: Phrase, effects: readonly Effect[]): void {
  const by = run.snapshot.creatures.has(byId) ? byId : NOBODY;
  const use = planUse(run, { kind: "use", by, on: [targetId], improvised: { nature: "ex" }, unrestricted: true });
  landEffects({ run, use: { ...use, name }, targetId, facts: new Set() }, effects);
}
