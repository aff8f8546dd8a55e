import type { Creature, Process, Running } from "../../rules/engine/creature.ts";
import { DAY, describeDuration, HOUR, MINUTE, type Moment, ROUND } from "../../rules/engine/duration.ts";
import { formulaPhrase } from "../../rules/engine/formula.ts";
import { list, msg, type Phrase } from "../../rules/engine/message.ts";
import type { Catalogue, Effect } from "../../rules/engine/pieces.ts";
import { world } from "../platform/game.ts";

/** One thing that the clock will do. */
export interface Due {
  creatureId: string;
  running: Running;
  moment: Moment;
  what: Phrase;
  /** How long until then. Dice that are still to roll are shown as dice. */
  left: Phrase;
}

/** What the processes that end in a save keep in their state. */
interface SaveState {
  dc?: number;
  effects?: Effect[];
  successes?: number | null;
}

const UNITS = new Map([
  [ROUND, "rounds"],
  [MINUTE, "minutes"],
  [HOUR, "hours"],
  [DAY, "days"],
]);

/** A module may describe its own kind of process by adding its text. */
function describeProcess({ kind, state }: Process, catalogue: Catalogue): Phrase {
  const { dc = 0, effects = [], successes } = (state ?? {}) as SaveState;
  const harm =
    effects.length > 0 ? list(effects.map((each) => catalogue.effects.describe(each))) : msg("Describe.nothing");
  const stage = kind === "disease" && successes === null ? "incubation" : kind;
  const key = `Running.Process.${stage}`;
  return world().i18n.has(`ARBITER.${key}`) ? msg(key, { dc, harm, made: successes ?? 0 }) : msg("Running.acts");
}

function timeLeft({ at, unrolled }: Moment, now: number): Phrase {
  const time = { seconds: Math.max(0, at - now) };
  if (unrolled) {
    const unit = UNITS.get(unrolled.unit);
    const dice = unit ? describeDuration(`${unrolled.formula} ${unit}`) : formulaPhrase(unrolled.formula, undefined);
    return msg("Running.unrolled", { time, dice });
  }
  return time.seconds === 0 ? msg("Running.now") : time;
}

/** Everything that is due for these creatures, soonest first. Within a round, `turnOrder` says who comes first. */
export function agendaOf(
  creatures: readonly Creature[],
  catalogue: Catalogue,
  now: number,
  turnOrder: readonly string[] = [],
): Due[] {
  const all = creatures.flatMap(({ id: creatureId, running: effects }) =>
    effects.flatMap((running) => {
      const { process, ends, key } = running;
      const due = (moment: Moment, what: Phrase): Due => ({
        creatureId,
        running,
        moment,
        what,
        left: timeLeft(moment, now),
      });
      return [
        ...(process ? [due(process.due, describeProcess(process, catalogue))] : []),
        ...(ends ? [due(ends, msg(key.startsWith("recharge:") ? "Running.recharges" : "Running.ends"))] : []),
      ];
    }),
  );
  const turn = ({ moment }: Due): number => turnOrder.indexOf(moment.turnOf ?? "");
  return all.sort((a, b) => a.moment.at - b.moment.at || turn(a) - turn(b));
}
