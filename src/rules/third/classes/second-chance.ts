import * as v from "valibot";
import { traitsOf } from "../../engine/figures.ts";
import type { Scope } from "../../engine/formula.ts";
import { list, msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { choiceSchema } from "../../engine/schema.ts";
import { offerOne } from "../../common/classes/asking.ts";
import { canPay, pay, resourceSchema } from "../../common/classes/resources.ts";

const TESTS = ["attack", "save", "check"] as const;

/** A new roll, offered when one of its holder's fails. A running effect that gives it is used up. */
export const secondChance = defineTrait({
  kind: "secondChance",
  fields: {
    tests: v.optional(v.array(choiceSchema("Classes.Test", TESTS)), [...TESTS]),
    resource: v.optional(resourceSchema),
  },
  describe({ tests, resource }) {
    const what = msg("Classes.rerolls", {
      tests: list(
        tests.map((test) => term("Classes.Test", test)),
        "or",
      ),
    });
    return resource ? msg("Classes.costing", { what, name: term("Resource", resource), amount: 1 }) : what;
  },
});

/** Asks the owners of a creature whose roll has failed, and pays for what they take. */
export function rollsAgain(run: Run, creatureId: string, test: (typeof TESTS)[number], scope?: Scope): boolean {
  const figures = run.figures(creatureId);
  const options = traitsOf(figures, secondChance, scope)
    .filter(({ trait }) => trait.tests.includes(test) && canPay(figures, trait.resource))
    .map((held) => ({ id: held.source.feature?.key ?? held.source.key, label: held.source.name, held }));
  const prompt = msg("Classes.askSecondChance", { test: term("Classes.Test", test) });
  const held = offerOne(run, creatureId, secondChance.kind, prompt, options)?.held;
  if (!held) return false;
  run.note(creatureId, msg("Classes.uses", { name: held.source.name }));
  pay(run, creatureId, held.trait.resource);
  const running = figures.creature.running.find(({ id }) => id === held.source.id);
  if (running) run.end(creatureId, running);
  return true;
}
