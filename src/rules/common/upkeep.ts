import type { Lasts } from "../engine/action.ts";
import type { Upkeep } from "../engine/creature.ts";
import { momentAfter } from "../engine/duration.ts";
import { stableId } from "../engine/ids.ts";
import { type Use, useScope } from "../engine/use.ts";

export function useId({ run, userId, feature }: Use): string {
  return stableId(`${run.inputs.id}|${userId}|${feature?.id ?? ""}`);
}

/** What a running effect must remember of its use, to be concentrated on, dismissed or discharged. */
export function upkeepOf(use: Use, { concentration, extra, dismissible, discharge }: Lasts): Upkeep {
  return {
    use: useId(use),
    variables: { ...use.variables },
    ...(use.range !== undefined && { range: use.range }),
    ...(concentration && { concentration }),
    ...(extra !== undefined && { extra: momentAfter(extra, useScope(use), 0, null).at }),
    ...(dismissible && { dismissible }),
    ...(discharge && { discharge }),
  };
}
