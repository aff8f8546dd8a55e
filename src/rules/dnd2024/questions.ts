import { pick } from "../common/procedure.ts";
import { type Message, msg, term } from "../engine/message.ts";
import type { Run } from "../engine/run.ts";

/** Nobody is asked anything while hours go by. */
export function mayAsk(run: Run): boolean {
  return run.turnOf !== null || run.now === run.snapshot.now;
}

export function agrees(run: Run, to: string, topic: string, prompt: Message): boolean {
  const options = ["yes", "no"].map((id) => ({ id, label: msg(`Fifth.${id}`) }));
  return run.ask(to, topic, prompt, options) === "yes";
}

/** Asks for one of some ids, each named in a vocabulary. */
export function choose<T extends string>(
  run: Run,
  to: string,
  prompt: Message,
  vocabulary: string,
  ids: readonly T[],
): T | undefined {
  return pick(
    run,
    to,
    prompt,
    ids.map((id) => ({ id, label: term(vocabulary, id) })),
  )?.id;
}
