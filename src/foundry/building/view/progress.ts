import { splitChoice } from "../../../rules/advancement/builder.ts";
import type { Draft } from "../../../rules/advancement/draft.ts";
import { faultsOf, leftIn } from "../../../rules/advancement/faults.ts";
import type { Question } from "../../../rules/advancement/question.ts";
import type { Creature } from "../../../rules/engine/creature.ts";
import { list, msg, type Phrase, term } from "../../../rules/engine/message.ts";
import { figureName } from "../../../rules/engine/modifiers.ts";
import { figuresOf } from "../../../rules/engine/rule-set.ts";
import { say } from "../../i18n.ts";
import { ruleSettings } from "../../settings.ts";
import { byLabel, sentence, signed } from "../../sheets/words.ts";
import type { Library } from "../library.ts";
import { pictureOf } from "../store.ts";

function answerOf(question: Question): Phrase {
  if (question.kind === "hitPoints") return question.value;
  if (question.kind === "scores") return list(Object.values(question.amounts));
  if (question.kind === "points")
    return list(question.rows.filter(({ id }) => question.amounts[id]).map((row) => row.name));
  const chosen = question.chosen.map((choice) => splitChoice(choice)[0]);
  return list(question.options.filter(({ id }) => chosen.includes(id)).map(({ name }) => name));
}

/** A question as the list of steps shows it. */
export function stepView(question: Question): object {
  const [faults, left] = [faultsOf(question), leftIn(question)];
  const answer = say(answerOf(question));
  const isPassedOver = question.kind === "list" && question.chosen.length === 0 && question.optional;
  return {
    id: question.id,
    step: question.step,
    label: sentence(question.name),
    source: question.source && say(question.source),
    notes: question.notes && say(question.notes),
    answer: answer || (isPassedOver ? say(msg("Build.optional")) : ""),
    left: left > 0 && say(msg(question.kind === "list" ? "Build.picksLeft" : "Build.pointsLeft", { count: left })),
    faults: faults.map(sentence),
    state: faults.length > 0 ? "faulty" : left > 0 || isPassedOver ? "open" : "done",
  };
}

function keyFigures({ rules, schedule }: Library, creature: Creature): { name: Phrase; value: string }[] {
  const figures = figuresOf(rules, { ...creature, tally: {} }, ruleSettings());
  const headline = schedule.headline(figures);
  const saves = [...rules.saves.keys()].map((id) => `save.${id}`);
  return [
    { name: figureName("hp"), value: say(figures.hp.max) },
    { name: figureName("ac"), value: say(rules.figure(figures, "ac").total) },
    { name: headline.name, value: signed(headline.value) },
    ...saves.map((id) => ({ name: figureName(id), value: signed(rules.figure(figures, id).total) })),
    ...rules.pools(figures).map(({ name, max }) => ({ name, value: say(max) })),
  ];
}

/** What the character gains and loses, and how its figures move. */
export function summaryView(library: Library, before: Creature, { creature, quantities }: Draft): object {
  const had = new Map(keyFigures(library, before).map(({ name, value }) => [say(name), value]));
  const isNew = before.profile.levels.length === 0 && before.profile.hitDice === 0;
  const figures = keyFigures(library, creature).map(({ name, value }) => {
    const old = isNew ? value : had.get(say(name));
    return { label: sentence(name), value, changed: old !== value, old };
  });
  const gained = creature.features.filter((each) => !before.features.includes(each));
  const groups = [...Map.groupBy(gained, ({ type }) => type)].map(([type, features]) => ({
    label: say(term("Build.Gained", type)),
    rows: features
      .map((feature) => {
        const { id, name } = feature;
        const quantity = quantities.get(id) ?? 1;
        const label = say(quantity > 1 ? msg("Build.several", { name, quantity }) : name);
        return { id, label, img: pictureOf(feature, creature, library) };
      })
      .sort(byLabel),
  }));
  const lost = before.features.filter((each) => !creature.features.includes(each)).map(({ name }) => name);
  return { figures, groups, lost: lost.length > 0 && say(msg("Build.lost", { names: list(lost) })) };
}
