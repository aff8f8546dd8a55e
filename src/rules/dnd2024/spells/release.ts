import { type Control, pick } from "../../common/procedure.ts";
import { type Held, traitsOf } from "../../engine/figures.ts";
import { EMPTY_SCOPE, evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { figureName } from "../../engine/modifiers.ts";
import { defineTrait } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { formulaSchema, termSchema } from "../../engine/schema.ts";
import { endAndRelease } from "../magic/concentration.ts";
import { makeCheck } from "../rolls/checks.ts";
import { makeSave } from "../rolls/saves.ts";

function release(run: Run, creatureId: string, { source }: Held): void {
  const running = run.creature(creatureId).running.find(({ id }) => id === source.id);
  if (running) endAndRelease(run, creatureId, running);
}

/** A neighbour's action ends the effect. */
export const rousable = defineTrait({ kind: "rousable", fields: {}, describe: () => msg("Sorcery.rousable") });

/** Its holder may spend an action on a check or save that ends the effect. */
export const struggle = defineTrait({
  kind: "struggle",
  fields: { figure: termSchema("Figure", ["skill.investigation", "save.wis"]), dc: formulaSchema },
  describe: ({ figure, dc }, scope) =>
    msg("Sorcery.struggle", { name: figureName(figure), dc: formulaPhrase(dc, scope) }),
});

export const RELEASE_CONTROLS: Control[] = [
  {
    key: "shakeAwake",
    name: { en: "Shake awake", fr: "Secouer un dormeur" },
    notes: "",
    act: { activation: "action", range: { type: "reach" }, maxTargets: 1 },
    perform({ run, targetId }) {
      const held = traitsOf(run.figures(targetId), rousable);
      if (held.length === 0) run.refuse(msg("Sorcery.Refusal.notRousable", { name: { creature: targetId } }));
      for (const each of held) release(run, targetId, each);
    },
  },
  {
    key: "struggle",
    name: { en: "Shake off a spell", fr: "Se défaire d’un sort" },
    notes: "",
    when: ["self:has:struggle"],
    group: "combat",
    act: { activation: "action", range: { type: "personal" } },
    perform({ run, targetId }) {
      const options = traitsOf(run.figures(targetId), struggle).map((held) => ({
        id: held.source.id,
        label: held.source.name,
        held,
      }));
      const { held } = pick(run, targetId, msg("Sorcery.Ask.which"), options) ?? {};
      if (!held) return;
      const request = { figure: held.trait.figure, dc: evaluate(held.trait.dc, EMPTY_SCOPE) };
      const isFree = request.figure.startsWith("save.")
        ? makeSave(run, targetId, { ...request, from: held.source.by, topic: held.source.name }).saved
        : makeCheck(run, { ...request, by: targetId }).passed;
      if (isFree) release(run, targetId, held);
    },
  },
];
