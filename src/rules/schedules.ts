import type { Schedule } from "./advancement/builder.ts";
import { SCHEDULE as dnd2024 } from "./dnd2024/advancement.ts";
import { SCHEDULE as dnd35 } from "./dnd35/advancement.ts";
import { InputError, list, msg } from "./engine/message.ts";
import { SCHEDULE as pf1 } from "./pf1/advancement.ts";

const SCHEDULES = new Map(Object.entries({ dnd35, pf1, dnd2024 }));

/** How a game's characters are built. */
export function scheduleFor(id: string): Schedule {
  const schedule = SCHEDULES.get(id);
  if (!schedule) throw new InputError(msg("Error.unknownRuleSet", { id, known: list([...SCHEDULES.keys()]) }));
  return schedule;
}
