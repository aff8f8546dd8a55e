import { list, msg, term } from "./message.ts";
import { NOBODY, type Run } from "./run.ts";

/** Draws the consequences of what has just happened to a creature. */
export function settle(run: Run, creatureId: string): void {
  if (creatureId === NOBODY) return;
  for (const step of run.rules.settle.values()) step(run, creatureId);
}

/** Says which conditions a creature has gained or lost for no stated reason, as when damage leaves it dying. */
export function reportConditions(run: Run, creatureId: string): void {
  const before = run.snapshot.creatures.get(creatureId);
  if (!before) return;
  const was = run.figuresOf(before).conditions;
  const is = run.figures(creatureId).conditions;
  if (was === is) return;
  const stated = new Set([...before.running, ...run.creature(creatureId).running].flatMap((each) => each.conditions));
  const names = (ids: ReadonlySet<string>, except: ReadonlySet<string>): string[] =>
    [...ids].filter((id) => !except.has(id) && !stated.has(id) && !run.rules.conditions.get(id)?.derived);
  const lost = is.has("dead") ? [] : names(was, is);
  for (const [key, ids] of [["Reason.becomes", names(is, was)] as const, ["Reason.noLonger", lost] as const]) {
    const [first] = ids;
    if (first === undefined) continue;
    const rule = run.rules.conditions.get(first)?.rule;
    const conditions = list(ids.map((id) => term("Condition", id)));
    run.note(creatureId, msg(key, { conditions }), { ...(rule && { rule }) });
  }
}
