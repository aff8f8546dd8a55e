import { passTime, startTurn } from "./clock.ts";
import { endNamed } from "./conditions.ts";
import { drawConsequences } from "./consequences.ts";
import type { Intent, IntentOf } from "./intent.ts";
import { InputError, list, msg, term } from "./message.ts";
import { figureName } from "./modifiers.ts";
import { awardXp, checkParty, give } from "./party.ts";
import { performUse } from "./pipeline.ts";
import type { Resolution } from "./resolution.ts";
import { rest } from "./rest.ts";
import type { RuleSet } from "./rule-set.ts";
import { type Inputs, NOBODY, Pause, Refusal, Run } from "./run.ts";
import { settle } from "./settle.ts";
import type { Snapshot } from "./snapshot.ts";
import { planUse } from "./use.ts";
import { reconcileBoard } from "./zones.ts";

function adjust(run: Run, { by, pool: poolId, value, relative }: IntentOf<"adjust">): void {
  const figures = run.figures(by);
  if (poolId === "hp") return run.rules.setHp(run, by, relative ? figures.hp.value + value : value);
  const pool = run.rules.pools(figures).find(({ id }) => id === poolId);
  if (!pool) throw new InputError(msg("Error.noSuchChoice", { choice: poolId }));
  const left = Math.min(pool.max, Math.max(0, relative ? pool.value + value : value));
  run.setCount(by, pool.id, pool.capacity - left);
  run.note(by, msg("Reason.adjusted", { pool: pool.name, from: pool.value, to: left }), { secret: { of: by } });
}

function settleAll(run: Run, ids: Iterable<string>): void {
  reconcileBoard(run);
  for (const id of ids) settle(run, id);
}

function perform(run: Run, intent: Intent): void {
  run.title = msg(`Title.${intent.kind}`);
  switch (intent.kind) {
    case "use": {
      const use = planUse(run, intent);
      [run.title, run.labels] = [use.name, use.labels];
      return performUse(run, intent, use);
    }
    case "check":
      run.title = figureName(intent.figure);
      return run.rules.check(run, intent);
    case "partyCheck":
      return checkParty(run, intent);
    case "award":
      return awardXp(run, intent);
    case "give":
      return give(run, intent);
    case "end":
      return intent.on.forEach((id) => endNamed(run, id, intent.name));
    case "adjust":
      return adjust(run, intent);
    case "turn":
      return startTurn(run, intent.by, intent.elapsed ?? 0);
    case "wait":
      run.labels = [{ seconds: intent.seconds }];
      return passTime(run, intent.seconds);
    case "rest":
      return rest(run, intent);
    case "move":
      run.rules.allowMove(run, intent.by, intent);
      run.rules.tactics?.moved(run, {
        kind: "moved",
        by: intent.by,
        path: [run.place(intent.by) ?? intent.to, intent.to],
        mode: intent.mode,
      });
      run.moveTo(intent.by, intent.to);
      return settleAll(run, [intent.by]);
    case "zone": {
      const { centre, radius, conditions } = intent;
      run.zones = [...run.zones, { id: run.newId("zone"), centre, radius, conditions }];
      return run.note(NOBODY, msg("Space.zoneOpens", { name: list(conditions.map((id) => term("Condition", id))) }));
    }
    case "moved":
      return run.rules.tactics?.moved(run, intent);
    case "opportunity":
      return run.rules.tactics?.opportunity(run, intent);
    case "fight":
      return run.rules.tactics?.fight(run, intent);
    case "settle":
      return settleAll(run, intent.on);
  }
}

/** Runs `work` and turns however it ends into a resolution. */
export function resolveWith(run: Run, work: (run: Run) => void): Resolution {
  const result = (status: Resolution["status"]): Resolution => ({
    status,
    title: run.title,
    labels: run.labels,
    reasons: status === "refused" ? [] : run.reasons,
    outcomes: status === "refused" ? [] : [...run.outcomes.values()],
    changes: status === "done" ? run.changes() : [],
    dice: run.log.dice,
  });
  try {
    work(run);
    drawConsequences(run);
    const { followUps, offers } = run;
    return { ...result("done"), ...(followUps.length > 0 && { followUps }), ...(offers.length > 0 && { offers }) };
  } catch (error) {
    if (error instanceof Pause) return { ...result("paused"), question: error.question };
    if (!(error instanceof Refusal)) throw error;
    return { ...result("refused"), refusal: { message: error.reason, ...(error.rule && { rule: error.rule }) } };
  }
}

/** The core: a pure function of snapshot, intent and dice. Throws an InputError on data that makes no sense. */
export function resolve(rules: RuleSet, snapshot: Snapshot, intent: Intent, inputs: Inputs): Resolution {
  return resolveWith(new Run(rules, snapshot, inputs), (run) => perform(run, intent));
}
