import { counted, type Running } from "./creature.ts";
import { type Moment, ROUND } from "./duration.ts";
import { diceOf, EMPTY_SCOPE, evaluate } from "./formula.ts";
import { InputError, msg } from "./message.ts";
import type { Rhythm } from "./rule-set.ts";
import type { Run } from "./run.ts";
import { settle } from "./settle.ts";
import { closeZones } from "./zones.ts";
import { summarise, underTopic } from "./summary.ts";

/** For one creature in one wait. Only what comes every round and never ends gets there. */
const MAX_EVENTS = 20_000;

type IsDue = (moment: Moment) => boolean;

/** The moment with its dice rolled, if they are due. */
function rolled(run: Run, creatureId: string, moment: Moment, isDue: IsDue): Moment {
  const { unrolled, ...known } = moment;
  if (!unrolled || !isDue(moment)) return moment;
  const faces = run.roll(creatureId, "duration", diceOf(unrolled.formula, EMPTY_SCOPE));
  return { ...known, at: unrolled.from + evaluate(unrolled.formula, EMPTY_SCOPE, faces) * unrolled.unit };
}

function momentsOf({ ends, process }: Running): Moment[] {
  return [ends, process?.due].filter((moment) => moment !== undefined);
}

const firstMoments = new WeakMap<readonly Running[], number>();

/** Every turn asks this of every creature, so it is kept for as long as the list is. */
function firstMoment(running: readonly Running[]): number {
  let at = firstMoments.get(running);
  if (at === undefined)
    firstMoments.set(running, (at = Math.min(...running.flatMap(momentsOf).map((each) => each.at))));
  return at;
}

/** Runs the processes that are due, then ends the effects whose time is up. */
function fireDue(run: Run, creatureId: string, isDue: IsDue): void {
  const running = (): readonly Running[] => run.creature(creatureId).running;
  if (!running().some((each) => momentsOf(each).some(isDue))) return;
  for (const each of running()) {
    const { ends, process } = each;
    if (!momentsOf(each).some((moment) => moment.unrolled && isDue(moment))) continue;
    run.edit(creatureId, each, {
      ...(ends && { ends: rolled(run, creatureId, ends, isDue) }),
      ...(process && { process: { ...process, due: rolled(run, creatureId, process.due, isDue) } }),
    });
  }
  for (const [kind, fire] of run.rules.processes) {
    const due = running().filter(({ process }) => process?.kind === kind && isDue(process.due));
    if (due.length > 0) underTopic(run, kind, () => fire(run, creatureId, due));
  }
  for (const each of running().filter(({ ends }) => ends && isDue(ends))) {
    run.end(creatureId, each, msg("Reason.expired", { name: each.name }), "PSI-DUR-1");
  }
  settle(run, creatureId);
}

function takeTurnRules(run: Run, creatureId: string): void {
  for (const [id, { applies, beat }] of run.rules.eachTurn) {
    if (!applies(run.figures(creatureId))) continue;
    underTopic(run, id, () => beat(run, creatureId));
    settle(run, creatureId);
  }
}

export function isFighting(run: Run, creatureId: string): boolean {
  const { combat } = run.snapshot;
  return combat !== null && (combat.fighters?.has(creatureId) ?? true);
}

/** Each rhythm keeps the time since its last beat in a counter, so one long wait equals many short ones. */
function liveThrough(run: Run, creatureId: string, end: number, rhythms: [string, Rhythm][], isDue: IsDue): void {
  fireDue(run, creatureId, isDue);
  for (let count = 1; run.now < end; count++) {
    if (count > MAX_EVENTS)
      throw new InputError(msg("Limit.events", { name: { creature: creatureId }, limit: MAX_EVENTS }));
    const creature = run.creature(creatureId);
    const figures = run.figuresOf(creature);
    const beating = rhythms.filter(([, rhythm]) => rhythm.applies(figures));
    const events = [
      ...creature.running.flatMap(momentsOf).map(({ at }) => at),
      ...beating.map(([counter, { seconds }]) => run.now + Math.max(1, seconds - counted(creature, counter))),
    ];
    const step = Math.min(end, ...events.filter((at) => at > run.now)) - run.now;
    run.now += step;
    for (const entry of rhythms) {
      const [counter, { seconds, beat }] = entry;
      const waited = beating.includes(entry) ? counted(creature, counter) + step : 0;
      if (waited >= seconds) {
        beat(run, creatureId);
        settle(run, creatureId);
      }
      if (waited > 0 || counter in creature.tally) run.setCount(creatureId, counter, waited >= seconds ? 0 : waited);
    }
    fireDue(run, creatureId, isDue);
  }
}

/** Passes time for everyone. Creatures do not affect each other meanwhile, so each lives through it alone. */
export function passTime(run: Run, seconds: number): void {
  const [start, end] = [run.now, run.now + seconds];
  // Longer than a round, it is not the tracker's doing, and nobody gets a turn in it.
  const inTracker = seconds <= ROUND;
  const isDue: IsDue = ({ at, turnOf }) =>
    at < run.now || (at === run.now && !(inTracker && turnOf !== undefined && isFighting(run, turnOf)));
  const slow = [...run.rules.rhythms].map(([id, rhythm]): [string, Rhythm] => [`clock:${id}`, rhythm]);
  const turnRules = [...run.rules.eachTurn.values()];
  const everyRound: Rhythm = {
    seconds: ROUND,
    applies: (figures) => turnRules.some(({ applies }) => applies(figures)),
    beat: takeTurnRules,
  };
  const all: [string, Rhythm][] = [["clock:round", everyRound], ...slow];
  run.turnOf = null;
  for (const { id, running, tally } of run.snapshot.creatures.values()) {
    // Nothing can happen to a creature that nothing has happened to.
    if (running.length === 0 && isEmpty(tally)) continue;
    run.now = start;
    liveThrough(run, id, end, inTracker && isFighting(run, id) ? slow : all, isDue);
  }
  run.now = end;
  closeZones(run, isDue);
  if (!inTracker) summarise(run);
}

function isEmpty(record: object): boolean {
  for (const key in record) if (Object.hasOwn(record, key)) return false;
  return true;
}

/** Ends the running turn and starts this creature's. */
export function startTurn(run: Run, creatureId: string, elapsed: number): void {
  const previous = run.turnOf;
  if (previous !== null && run.snapshot.creatures.has(previous)) {
    for (const step of run.rules.turnEnd.values()) step(run, previous);
  }
  if (elapsed > 0) passTime(run, elapsed);
  run.turnOf = creatureId;
  const isDue: IsDue = ({ at, turnOf }) => at < run.now || (at === run.now && (turnOf ?? creatureId) === creatureId);
  for (const { id, running } of run.snapshot.creatures.values()) {
    if (running.length > 0 && firstMoment(running) <= run.now) fireDue(run, id, isDue);
  }
  closeZones(run, isDue);
  takeTurnRules(run, creatureId);
  for (const step of run.rules.turnStart.values()) step(run, creatureId);
}
