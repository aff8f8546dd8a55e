import { addAll } from "../../common/steps.ts";
import { counted, type Running } from "../../engine/creature.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { NOBODY, Run } from "../../engine/run.ts";
import type { Use } from "../../engine/use.ts";
import { THIS_TURN } from "../combat/economy.ts";
import type { FifthRules } from "../hooks.ts";
import type { D20Test } from "../rolls/d20.ts";

/** Its feature's effect on its owner ends with a turn in which that creature neither attacked an enemy nor made one save. */
export const lapses = defineTrait({ kind: "lapses", fields: {}, describe: () => msg("Fifth.Describe.lapses") });

/** A counter: it has done so since its turn began. */
const KEPT_UP = `${THIS_TURN}keptUp`;

function lapsing(run: Run, creatureId: string): Running[] {
  const figures = run.figures(creatureId);
  if (!figures.traits.has(lapses.kind)) return [];
  const keys = traitsOf(figures, lapses).map(({ source }) => source.key);
  return figures.creature.running.filter(({ key, by }) => by === creatureId && keys.includes(key));
}

function keepUp(run: Run, creatureId: string): void {
  if (run.turnOf === creatureId && lapsing(run, creatureId).length > 0) run.setCount(creatureId, KEPT_UP, 1);
}

function noteHostility({ run, by, foeId, kind }: D20Test): void {
  if (foeId === undefined || foeId === NOBODY || !run.snapshot.creatures.has(foeId) || run.areAllies(by, foeId)) return;
  if (kind.names.includes("attack")) keepUp(run, by);
  else if (kind.names.includes("save")) keepUp(run, foeId);
}

/** Beginning it counts, and so does its feature's own Bonus Action. */
function noteOwnAction({ run, userId, feature }: Use): void {
  if (!feature?.traits.some(lapses.is)) return;
  keepUp(run, userId);
  if (lapsing(run, userId).length > 0) run.note(userId, msg("Fifth.keptUp", { name: feature.name }), { tone: "aside" });
}

function lapse(run: Run, creatureId: string): void {
  if (counted(run.creature(creatureId), KEPT_UP) > 0) return;
  for (const running of lapsing(run, creatureId))
    run.end(creatureId, running, msg("Fifth.lapses", { name: running.name }));
}

/** Outside a fight there are no turns, and its owner is taken to spend the Bonus Action. */
export function installLapsing({ catalogue, use, fifth, turnEnd }: FifthRules): void {
  catalogue.traits.register(lapses);
  addAll(fifth.beforeRoll, { lapses: noteHostility });
  addAll(use.finish, { lapses: noteOwnAction });
  addAll(turnEnd, { lapses: lapse }, "until");
}
