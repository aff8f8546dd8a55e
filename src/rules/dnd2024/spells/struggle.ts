import { type Control, pick } from "../../common/procedure.ts";
import { traitsOf } from "../../engine/figures.ts";
import { EMPTY_SCOPE, evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { figureName } from "../../engine/modifiers.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { formulaSchema, termSchema } from "../../engine/schema.ts";
import { endAndRelease } from "../magic/concentration.ts";
import { makeCheck } from "../rolls/checks.ts";
import { makeSave } from "../rolls/saves.ts";

/** Its holder may spend an action on a check or save that ends the effect. */
export const struggle = defineTrait({
  kind: "struggle",
  fields: { figure: termSchema("Figure", ["skill.investigation", "save.wis"]), dc: formulaSchema },
  describe: ({ figure, dc }, scope) =>
    msg("Sorcery.struggle", { name: figureName(figure), dc: formulaPhrase(dc, scope) }),
});

export const STRUGGLE: Control = {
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
    const running = run.creature(targetId).running.find(({ id }) => id === held.source.id);
    if (isFree && running) endAndRelease(run, targetId, running);
  },
};
