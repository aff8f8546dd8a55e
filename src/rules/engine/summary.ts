import { type Message, msg } from "./message.ts";
import type { Reason } from "./resolution.ts";
import type { Run } from "./run.ts";

const topics = new WeakMap<Reason, { topic: string; at: number }>();

/** Files the reasons that `work` gives under a topic, such as "disease". */
export function underTopic(run: Run, topic: string, work: () => void): void {
  const first = run.reasons.length;
  work();
  for (const reason of run.reasons.slice(first)) topics.set(reason, { topic, at: run.now });
}

function groupBy<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

const PASSED = "Reason.testPassed";
const FAILED = "Reason.testFailed";
/** Parameters that add up when a sentence is repeated. Of the other numbers, `from` is the first's and the rest the last's. */
const AMOUNTS = ["count", "nonlethal", "taken", "added"];

/** Sentences are alike when they differ only in their numbers, or in how a test came out. */
function likeness({ key, params = {} }: Message): unknown {
  return [key === FAILED ? PASSED : key, Object.values(params).filter((value) => typeof value !== "number")];
}

function merge(alike: Message[]): Message {
  const [first = msg(""), last = first] = [alike[0], alike.at(-1)];
  if (first.key === PASSED || first.key === FAILED) {
    const passed = alike.filter(({ key }) => key === PASSED).length;
    return msg("Summary.tests", { name: first.params?.name ?? "", passed, count: alike.length });
  }
  const amounts = AMOUNTS.filter((name) => typeof first.params?.[name] === "number");
  if (amounts.length === 0) return alike.length > 1 ? msg("Summary.times", { what: last, count: alike.length }) : last;
  const totals = amounts.map(
    (name) => [name, alike.reduce((sum, { params }) => sum + Number(params?.[name]), 0)] as const,
  );
  const from = first.params?.from;
  return msg(last.key, { ...last.params, ...Object.fromEntries(totals), ...(from !== undefined && { from }) });
}

function inOneLine(messages: Message[]): Message | undefined {
  const [first, ...others] = groupBy(messages, likeness).map(merge);
  return first && others.reduce((line, next) => msg("Summary.then", { line, next }), first);
}

function condense(first: Reason, all: Reason[]): Reason {
  // A roll that decides nothing is told by the line that gives its amount.
  const told = all.filter(({ roll, tone }) => !roll || tone);
  const message = inOneLine(told.map((each) => each.message)) ?? first.message;
  const instead = inOneLine(told.flatMap((each) => (each.secret ? (each.secret.instead ?? []) : each.message)));
  const { subject, rule } = first;
  const isSecret = told.some(({ secret }) => secret);
  return {
    subject,
    message,
    ...(rule && { rule }),
    ...(isSecret && { secret: { of: subject, ...(instead && { instead }) } }),
  };
}

/** Makes one line of each topic that came up again and again for a creature. What happened once keeps its rolls. */
export function summarise(run: Run): void {
  const filed = run.reasons.filter((reason) => topics.has(reason));
  const replacements = new Map<Reason, Reason[]>();
  for (const group of groupBy(filed, (reason) => [reason.subject, topics.get(reason)?.topic])) {
    const [first] = group;
    if (!first || new Set(group.map((reason) => topics.get(reason)?.at)).size < 2) continue;
    for (const reason of group) replacements.set(reason, reason === first ? [condense(first, group)] : []);
  }
  for (const reason of run.reasons.splice(0)) run.reasons.push(...(replacements.get(reason) ?? [reason]));
}
