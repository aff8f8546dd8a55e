import { type Figures, traitsOf } from "../../engine/figures.ts";
import { quality } from "../../common/qualities.ts";

/** Whether the target has wiped itself from the viewer's mind, so that no sense finds it. */
export function isObliviousOf(viewer: Figures, target: Figures): boolean {
  return traitsOf(viewer, quality).some(
    ({ trait, source }) =>
      trait.id === "oblivious" &&
      viewer.creature.running.some(({ id, by }) => id === source.id && by === target.creature.id),
  );
}
