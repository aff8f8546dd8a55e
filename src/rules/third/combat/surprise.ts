import type { Running } from "../../engine/creature.ts";
import { ROUND } from "../../engine/duration.ts";
import type { IntentOf } from "../../engine/intent.ts";
import { msg, term } from "../../engine/message.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import { THIS_ROUND } from "./opportunity.ts";
import { quality } from "../../common/qualities.ts";
import { STANCES } from "./stances.ts";
import { refill } from "../../common/uses.ts";

const RULE = "35-CBT-SURPRISE";
const NOT_YET_ACTED = "notYetActed";
const SURPRISE_ROUND = "surpriseRound";

function endWhere(run: Run, creatureId: string, matches: (running: Running) => boolean): boolean {
  const found = run.creature(creatureId).running.filter(matches);
  for (const running of found) run.end(creatureId, running);
  return found.length > 0;
}

function isSurprised(run: Run, creatureId: string): boolean {
  return run.figures(creatureId).conditions.has("surprised");
}

/** At the end of a turn. The creature stays flat-footed until its next. */
export function endSurprise(run: Run, creatureId: string): void {
  endWhere(run, creatureId, ({ conditions }) => conditions.includes("surprised"));
}

/** 35-CBT-SURPRISE. There is a surprise round if some, but not all, of those who open the fight are surprised. */
function join(run: Run, ids: string[], opening: boolean): void {
  const aware = ids.filter((id) => !isSurprised(run, id));
  if (opening && aware.length === 0) for (const id of ids) endSurprise(run, id);
  const hasSurpriseRound = opening && aware.length > 0 && aware.length < ids.length;
  if (opening) run.note(NOBODY, msg("Combat.allFlatFooted"), { rule: RULE });
  for (const id of ids.filter((each) => !run.figures(each).conditions.has("dead"))) {
    endWhere(run, id, ({ key }) => key === NOT_YET_ACTED);
    run.start(id, { key: NOT_YET_ACTED, name: term("Condition", "flatFooted"), conditions: ["flatFooted"] });
    if (isSurprised(run, id)) run.note(id, msg("Combat.surprised"), { rule: RULE });
    else if (!opening) run.note(id, msg("Combat.flatFooted"), { rule: RULE });
    if (!hasSurpriseRound || !aware.includes(id)) continue;
    const traits = [quality.make({ id: "singleAction" })];
    run.start(id, { key: SURPRISE_ROUND, name: msg("Combat.surpriseRound"), traits, ends: { at: run.now + ROUND } });
    run.note(id, msg("Combat.actsInSurpriseRound"), { rule: RULE });
  }
}

function leave(run: Run, creatureId: string): void {
  const isOfTheFight = ({ key, conditions }: Running): boolean =>
    key === NOT_YET_ACTED || key === SURPRISE_ROUND || STANCES.some(({ id }) => conditions.includes(id));
  endWhere(run, creatureId, isOfTheFight);
  refill(run, creatureId, [THIS_ROUND]);
}

export function changeFighters(run: Run, { on, event }: IntentOf<"fight">): void {
  const ids = [...new Set(on)];
  if (event === "leave") for (const id of ids) leave(run, id);
  else join(run, ids, event === "start");
}

/** At the start of a turn. */
export function firstTurn(run: Run, creatureId: string): void {
  if (isSurprised(run, creatureId)) {
    run.note(creatureId, msg("Combat.losesTurn"), { rule: RULE });
    return;
  }
  endWhere(run, creatureId, ({ key }) => key === NOT_YET_ACTED);
}
