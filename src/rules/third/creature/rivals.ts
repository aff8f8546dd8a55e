import type { Running } from "../../engine/creature.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { idSchema } from "../../engine/schema.ts";

/** PSI-STK-6: of the running effects of one group, such as forms, only the latest works. */
export const rival = defineTrait({
  kind: "rival",
  fields: { group: idSchema },
  describe: () => msg("Describe.rival"),
});

export function isDormant(running: Running, all: readonly Running[]): boolean {
  const group = running.traits.find(rival.is)?.group;
  return group !== undefined && all.findLast(({ traits }) => traits.find(rival.is)?.group === group) !== running;
}
