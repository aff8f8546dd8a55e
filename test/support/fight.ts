import type { Intent } from "../../src/rules/engine/intent.ts";
import { type Inputs, Run } from "../../src/rules/engine/run.ts";
import type { Combat } from "../../src/rules/engine/snapshot.ts";
import { writtenDice } from "../../src/scenario/dice.ts";
import { readScenario } from "../../src/scenario/read.ts";
import { coreStage } from "../../src/scenario/stage.ts";
import { inEnglish } from "./cases.ts";

interface Options extends Omit<Inputs, "id" | "dice"> {
  /** As in a scenario step, with the purpose in lower case. */
  dice?: Record<string, number | number[]>;
  log?: Inputs["dice"];
  combat?: Combat;
}

/** A scenario's creatures in the core, for tests that look at a resolution itself: its reasons, questions or offers. */
export function fight(creatures: object, rest: object = {}) {
  const scenario = readScenario({ creatures, steps: [], ...rest });
  const stage = coreStage(scenario);
  const run = () => new Run(scenario.rules, stage.snapshot(), { id: "test" });
  return {
    rules: scenario.rules,
    snapshot: stage.snapshot,
    run,
    figures: (name: string) => run().figures(name),
    figure: (name: string, figure: string) => scenario.rules.figure(run().figures(name), figure).total,
    featureId: (name: string, key: string) =>
      run()
        .creature(name)
        .features.find((each) => each.key === key)?.id ?? key,

    /** Resolves and applies an intent. Without `dice` it pauses for each roll. */
    async play(intent: Intent, { dice, log, combat, ...inputs }: Options = {}) {
      const written = new Map(Object.entries(dice ?? {}).map(([key, value]) => [key, [value].flat()]));
      const source = dice && writtenDice(written, (id) => id, undefined);
      const { resolution, undo } = await stage.perform(intent, { source, dice: log, ...inputs }, combat ?? null);
      return { ...resolution, undo, lines: resolution.reasons.map(({ message }) => inEnglish(message)) };
    },
  };
}
