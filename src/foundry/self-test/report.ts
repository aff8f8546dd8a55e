import { list, msg, type Phrase } from "../../rules/engine/message.ts";
import { say } from "../i18n.ts";
import { world } from "../platform/game.ts";
import type { Verdict } from "./run.ts";

export interface Progress {
  verdicts: Verdict[];
  total: number;
  stopped: boolean;
}

export function progressLine({ verdicts, total, stopped }: Progress): Phrase {
  const failed = verdicts.filter(({ passed }) => !passed).length;
  const progress = msg("SelfTest.progress", { done: verdicts.length, total, failed });
  return stopped && verdicts.length < total ? msg("SelfTest.stopped", { progress }) : progress;
}

/** Plain text, for a bug report: where it ran, and what failed. */
export function reportOf(progress: Progress): string {
  const { system, version, modules } = world();
  const active = modules.filter((each) => each.active).map(({ id, version }) => `${id} ${version}`);
  const failures = progress.verdicts.flatMap(({ name, passed, faults }, index) =>
    passed
      ? []
      : ["", name || say(msg("SelfTest.unnamed", { number: index + 1 })), ...faults.map((fault) => `  ${fault}`)],
  );
  return [
    say(msg("SelfTest.heading", { version: system.version, host: version })),
    say(active.length > 0 ? msg("SelfTest.modules", { names: list(active) }) : msg("SelfTest.noModules")),
    say(progressLine(progress)),
    ...failures,
  ].join("\n");
}
