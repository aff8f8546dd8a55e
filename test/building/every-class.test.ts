import { describe, expect, test } from "vitest";
import { type Builder, referenceOf } from "../../src/rules/advancement/builder.ts";
import { Draft } from "../../src/rules/advancement/draft.ts";
import { faultsOf, leftIn } from "../../src/rules/advancement/faults.ts";
import { planLevel } from "../../src/rules/advancement/level-up.ts";
import { parametersOf } from "../../src/rules/advancement/options.ts";
import type { Answer, ListQuestion, Question } from "../../src/rules/advancement/question.ts";
import { takeBackLevel } from "../../src/rules/advancement/record.ts";
import { buildScope } from "../../src/rules/advancement/requirements.ts";
import type { Creature } from "../../src/rules/engine/creature.ts";
import { RULE_SETS } from "../../src/rules/index.ts";
import { inEnglish } from "../support/cases.ts";
import { blank, builderFor, figuresIn } from "./support.ts";

const SCORES = { str: 15, dex: 15, con: 14, int: 15, wis: 15, cha: 15 };

/** A player who takes whatever the rules allow, starting somewhere else in each list. */
function player(builder: Builder, classId: string, seed: number) {
  const turned = <T>(all: T[]) => {
    const at = (seed = (seed * 48_271) % 2_147_483_647) % Math.max(1, all.length);
    return [...all.slice(at), ...all.slice(0, at)];
  };
  const pick = ({ options, count, obstacles }: ListQuestion, creature: Creature) => {
    const scope = buildScope(new Draft(builder, creature, () => undefined));
    const ids: string[] = [];
    for (const { id, entry } of turned(options)) {
      if (ids.length >= (count === Infinity ? 2 : count)) break;
      const parameters = entry && id.includes(".") ? parametersOf(builder, entry, scope) : [];
      const choice = [id, ...parameters.map((each) => turned(each.options)[0]?.id)].join(":");
      if (obstacles(choice).length === 0) ids.push(choice);
    }
    return ids;
  };
  return (creature: Creature) =>
    (question: Question): Answer | undefined => {
      if (question.id === "class") return { ids: [`class.${classId}`] };
      if (question.kind === "scores") return { ids: ["typed"], amounts: SCORES };
      if (question.kind === "hitPoints") return undefined;
      if (question.kind === "list") return { ids: pick(question, creature) };
      let left = question.budget;
      const shares = turned(question.rows).map(({ id, most }) => [id, left - (left -= Math.min(left, most))]);
      return { amounts: Object.fromEntries(shares) };
    };
}

const held = ({ features }: Creature) => features.map(({ id }) => id).sort();

describe.each(RULE_SETS.map(({ id }) => id))("%s", (game) => {
  const builder = builderFor(game);
  const classes = [...builder.entries.values()].filter(
    ({ type, tags }) => type === "class" && !tags.includes("prestige"),
  );

  test.each(classes.map(({ key }, index) => [key, index + 1] as const))(
    "the %s reaches level 20 with every choice made, and each level can be taken back or lost",
    (classId, seed) => {
      const answerer = player(builder, classId, seed * 7919);
      let creature = blank(builder);
      for (let level = 1; level <= 20; level++) {
        const { questions, creature: next } = planLevel(builder, creature, answerer(creature));
        const amiss = questions.flatMap((question) => [
          ...faultsOf(question).map(inEnglish),
          ...(leftIn(question) > 0 ? [`${question.owner}.${question.step} has ${leftIn(question)} left`] : []),
        ]);
        expect(amiss, `level ${level}`).toEqual([]);
        if (level > 1) {
          const back = takeBackLevel(builder.rules.catalogue, next);
          expect([back.profile, held(back)], `level ${level}`).toEqual([creature.profile, held(creature)]);
        }
        if (level > 1 && game === "dnd35") {
          const sheet = (of: Creature) => {
            const figures = figuresIn(game, of);
            const pools = builder.rules.pools(figures).map(({ id, max }) => [id, max]);
            return [figures.hp.max, figures.baseAttack, figures.scores, Object.fromEntries(pools)];
          };
          expect(sheet({ ...next, tally: { lostLevels: 1 } }), `level ${level} lost`).toEqual(sheet(creature));
        }
        creature = next;
      }
      expect(creature.features.map(referenceOf)).toContain(`class.${classId}`);
    },
  );
});
