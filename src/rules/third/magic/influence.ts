import * as v from "valibot";
import { conditionIdSchema } from "../../engine/conditions.ts";
import type { Running } from "../../engine/creature.ts";
import { widen } from "../../engine/formula.ts";
import { list, msg, term } from "../../engine/message.ts";
import { type Breakdown, sum } from "../../engine/modifiers.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import { integerSchema } from "../../engine/schema.ts";
import type { Strike } from "../../engine/use.ts";
import { makeSave, rollD20 } from "../tests.ts";
import { type Control, pick } from "../../common/procedure.ts";

const DOMINATED_BONUS = 2;

function causesOf(run: Run, creatureId: string, ids: readonly string[]): Running[] {
  return run
    .creature(creatureId)
    .running.filter(({ key, conditions }) => [key, ...conditions].some((id) => ids.includes(id)));
}

/** The effect's own save once more, or `fallback` where it has none. Success ends it. */
function saveOnceMore(
  { run, use, targetId }: Strike,
  running: Running,
  bonus: number,
  rule: string,
  fallback?: Running["save"],
): void {
  const save = running.save ?? fallback;
  if (!save) {
    run.note(targetId, msg("Lasting.noKnownSave", { name: running.name }), { rule, tone: "aside" });
    return;
  }
  const figures = run.figures(targetId);
  const kinds = [
    ...running.descriptors,
    ...running.conditions.flatMap((id) => run.rules.conditions.get(id)?.stoppedBy ?? []),
  ];
  const own = run.rules.figure(
    figures,
    `save.${save.type}`,
    widen(
      figures.scope,
      kinds.map((id) => `descriptor:${id}`),
    ),
  );
  const request = {
    ...save,
    from: running.by,
    topic: running.name,
    rule,
    bonus: sum([...own.terms, { label: use.name, value: bonus }]),
  };
  if (makeSave(run, targetId, request)) run.end(targetId, running, msg("Reason.ended", { name: running.name }), rule);
}

/** A new save against whatever causes these conditions. */
export const saveAgain = defineEffect({
  kind: "saveAgain",
  order: 20,
  qualities: [],
  fields: { names: v.pipe(v.array(conditionIdSchema), v.minLength(1)), bonus: v.optional(integerSchema, 0) },
  describe: ({ names, bonus }) =>
    msg("Lasting.saveAgain", { names: list(names.map((id) => term("Condition", id))), bonus: { signed: bonus } }),
  land(strike, effects) {
    for (const { names, bonus } of effects) {
      for (const running of causesOf(strike.run, strike.targetId, names))
        saveOnceMore(strike, running, bonus, "PSI-SAVE-2");
    }
  },
});

function chooseHold({ run, targetId }: Strike, ids: string[]): Running | undefined {
  const options = causesOf(run, targetId, ids).map((running) => ({ id: running.id, label: running.name, running }));
  return pick(run, targetId, msg("Lasting.order.which"), options)?.running;
}

/** A charm that was ticked by hand does not say whose it is. */
function charmerOf({ run, targetId }: Strike, charm: Running | undefined): string | undefined {
  if (charm?.by !== undefined && run.snapshot.creatures.has(charm.by)) return charm.by;
  const others = [...run.snapshot.scene.places.keys()].filter((id) => id !== targetId);
  return pick(
    run,
    NOBODY,
    msg("Lasting.order.who"),
    others.map((id) => ({ id, label: run.creature(id).name })),
  )?.id;
}

/** A tie goes to the higher modifier, and then to a new roll. */
function winsContest(run: Run, subjectId: string, charmerId: string): boolean {
  const bonusOf = (id: string): Breakdown => run.rules.figure(run.figures(id), "check.cha");
  const [order, refusal] = [charmerId, subjectId].map((id) => rollD20(run, { of: id, by: id }, "check", bonusOf(id)));
  if (!order || !refusal) return false;
  const margin = refusal.total - order.total || bonusOf(subjectId).total - bonusOf(charmerId).total;
  if (margin === 0) return winsContest(run, subjectId, charmerId);
  const ruling = run.ruling(subjectId, "refuses", margin > 0);
  run.note(charmerId, msg("Lasting.order.insists"), { rule: "35-CHARM-2", roll: order.roll });
  run.note(subjectId, msg(ruling.value ? "Lasting.order.refuses" : "Lasting.order.obeys"), {
    ...{ rule: "35-CHARM-2", ruling, roll: refusal.roll },
    tone: ruling.value ? "success" : "failure",
  });
  return ruling.value;
}

/** 35-CHARM-2. */
export const INFLUENCE_CONTROLS: Control[] = [
  {
    key: "resistOrder",
    name: { en: "Resist an order", fr: "Résister à un ordre" },
    notes: {
      en: "For an order that goes beyond friendship: an opposed Charisma check to refuse. The charm holds either way.",
      fr: "Pour un ordre qui dépasse l’amitié : un test de Charisme opposé permet de refuser. Le charme demeure.",
    },
    when: ["self:charmed"],
    perform(strike) {
      const { run, targetId } = strike;
      const charmerId =
        charmerOf(strike, chooseHold(strike, ["charmed"])) ?? run.refuse(msg("Lasting.order.nobody"), "35-CHARM-2");
      run.record(targetId, { passed: winsContest(run, targetId, charmerId) });
    },
  },
  {
    key: "breakFree",
    name: { en: "Abhorrent order: save again", fr: "Ordre odieux : nouvelle sauvegarde" },
    notes: {
      en: "A new save ends the charm or the domination. The dominated have +2.",
      fr: "Un nouveau jet de sauvegarde met fin au charme ou à la domination. Une créature dominée a +2.",
    },
    when: ["self:charmed|self:dominated"],
    inputs: [
      {
        id: "dc",
        name: { en: "Will DC, if the effect gave none", fr: "DD de Volonté, si l’effet n’en a pas" },
        initial: 0,
      },
    ],
    perform(strike) {
      const hold = chooseHold(strike, ["charmed", "dominated"]);
      const dc = strike.use.variables["input.dc"] ?? 0;
      const bonus = hold?.conditions.includes("dominated") ? DOMINATED_BONUS : 0;
      if (hold) saveOnceMore(strike, hold, bonus, "35-CHARM-2", dc > 0 ? { type: "will", dc } : undefined);
    },
  },
];
