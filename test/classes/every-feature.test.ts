import { describe, expect, test } from "vitest";
import { lookUp, mergeLanguage } from "../../src/build/languages.ts";
import { referenceOf } from "../../src/rules/advancement/builder.ts";
import { planAddition, planLevel } from "../../src/rules/advancement/level-up.ts";
import { parametersOf } from "../../src/rules/advancement/options.ts";
import type { Answerer } from "../../src/rules/advancement/question.ts";
import type { Creature } from "../../src/rules/engine/creature.ts";
import { type Feature, makeCreature, parseFeature } from "../../src/rules/engine/feature.ts";
import { format } from "../../src/rules/engine/format.ts";
import { EMPTY_SCOPE } from "../../src/rules/engine/formula.ts";
import { RULE_SETS } from "../../src/rules/index.ts";
import type { ItemData } from "../../src/stored/item.ts";
import { packsOf } from "../packs/support.ts";
import { gameOf, hurt, weapon } from "./support.ts";
import { readManifest } from "../../src/build/manifest.ts";
import { Shelf } from "../../src/build/packs/shelf.ts";

const OWN_PACKS = /-classes$|^dnd2024-(races|feats)$/;
const SCORES = { str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16 };
const YES = { take: ["yes"] };
const MODELS = ["animal", "beast", "plant", "elemental"];

function* objectsIn(value: unknown): Generator<Record<string, unknown>> {
  if (typeof value !== "object" || value === null) return;
  yield value as Record<string, unknown>;
  for (const inner of Object.values(value)) yield* objectsIn(inner);
}

const ownPacks = (id: string) => packsOf(id, "Item").filter(({ name }) => OWN_PACKS.test(name));

describe.each(RULE_SETS.map(({ id }) => id).filter((id) => ownPacks(id).length > 0))("%s", (game) => {
  const { rules, builder, entries, other, board } = gameOf(game);
  const own = ownPacks(game)
    .flatMap(({ documents }) => documents as ItemData[])
    .map(({ type, system }) => entries.get(`${type}.${system.key}`)!);
  const arms = ["kama"].map((key) => parseFeature(rules.catalogue, weapon(key, ["simple"])));
  const models = MODELS.map((type) =>
    other(type, { type, subtypes: ["air", "earth", "fire", "water"], size: "small", challenge: 0 }),
  );
  const bystanders = [other("foe"), other("ally"), ...models];
  const met = new Map<string, Feature>();

  const offered = new Set<Feature>();

  /** Takes a class, and no entry of a list: it notes those of these packs for later. */
  const curious =
    (classKey: string): Answerer =>
    (question) => {
      if (question.kind === "scores") return { ids: ["typed"], amounts: SCORES };
      if (question.kind !== "list") return undefined;
      if (question.step === "class") return { ids: [`class.${classKey}`] };
      const [first, second] = question.options;
      if (first && !first.entry) return { ids: [first.id] };
      if (first?.entry && !second && question.step === first.entry.key) {
        return {
          ids: [
            [first.id, ...parametersOf(builder, first.entry, EMPTY_SCOPE).map(({ options }) => options[0]?.id)].join(
              ":",
            ),
          ],
        };
      }
      for (const option of question.options) if (option.entry && own.includes(option.entry)) offered.add(option.entry);
      return { ids: [] };
    };

  /** The class at level 20, and then with each of its options in turn. */
  function* charactersOf(classKey: string): Generator<Creature> {
    let creature = makeCreature(rules.catalogue, { id: "user", name: "user", profile: { character: true } });
    for (let level = 1; level <= 20; level++) ({ creature } = planLevel(builder, creature, curious(classKey)));
    yield creature;
    for (const option of offered) {
      if (met.has(referenceOf(option))) continue;
      const ofClass = option.type === "ability" ? { ...option, classId: classKey } : option;
      yield planAddition(builder, creature, ofClass, curious(classKey)).creature;
    }
  }

  /** Why the action cannot be used at once, nor after its owner has spent something or done something else. */
  function refusal(user: Creature, key: string, action: string, variant: string | undefined) {
    type Table = ReturnType<typeof board>;
    const pools = rules.pools(board(user).figures()).map(({ id }) => id);
    const lower = (table: Table, pool: string, by: number) =>
      table.play({ kind: "adjust", by: "user", pool, value: -by, relative: true });
    const preludes: ((table: Table) => unknown)[] = [
      () => undefined,
      (table) => pools.filter((id) => id.startsWith("slot:")).map((id) => lower(table, id, 1)),
      ...user.features.flatMap((each) =>
        each.actions.map(
          ({ id }) =>
            (table: Table) =>
              table.attempt(each.key, { action: id }),
        ),
      ),
      ...pools.map((id) => (table: Table) => lower(table, id, 99)),
    ];
    let first: unknown;
    for (const prelude of preludes) {
      const table = board(user, ...bystanders);
      prelude(table);
      const result = table.attempt(key, { action, take: ["slot:1"], ...(variant && { variant }) });
      if (result.status === "done") {
        table.attempt("kama");
        table.wait(12);
        return undefined;
      }
      first ??= result.refusal;
    }
    return first;
  }

  /** Whether a reaction is taken in a fight where everything happens, once its conditions are set aside. */
  function answers(user: Creature, feature: Feature, action: Feature["actions"][number]) {
    const eager = { ...feature, actions: [{ ...action, trigger: { ...action.trigger!, when: undefined } }] };
    const others = user.features.filter(({ id }) => id !== feature.id);
    const quiet = others.map((each) => ({ ...each, actions: each.actions.filter(({ trigger }) => !trigger) }));
    const save = { save: { type: "wis", dc: 40 } };
    const events = (
      subject: string,
    ): ((table: ReturnType<typeof board>) => { reasons: { message: { key: string } }[] })[] => [
      (table) => table.attempt("kama", { by: "foe", on: [subject], dice: { attack: 20 }, ...YES }),
      (table) => table.attempt("kama", { by: subject, dice: { attack: 1 }, ...YES }),
      (table) => table.attempt("kama", { by: subject, ...YES }),
      (table) => table.suffer(subject, save, YES),
      (table) => table.play({ kind: "check", by: subject, figure: "check.int", dc: 40 }, YES),
      (table) => table.suffer(subject, hurt(table.figures(subject).hp.value, "force"), YES),
      (table) => table.play({ kind: "fight", on: [subject], event: "start" }, YES),
      (table) => table.turn(subject, 0, YES),
      (table) => table.turn(subject, 0) && table.turn("foe", 0, YES),
    ];
    return events(action.trigger?.subject === "ally" ? "ally" : "user").some((event) => {
      const foe = other("foe", { hitPoints: 1 }, weapon("kama"));
      const ally = other("ally", { character: true }, weapon("kama"));
      return event(board({ ...user, features: [...quiet, eager] }, foe, ally)).reasons.some(
        ({ message }) => message.key === "Fifth.answers",
      );
    });
  }

  test.each(own.filter(({ type }) => type === "class").map(({ key }) => key))(
    "every action of the %s can be used",
    (classKey) => {
      const refused: Record<string, unknown> = {};
      for (const creature of charactersOf(classKey)) {
        const user = { ...creature, tally: { damage: 10 }, features: [...arms, ...creature.features] };
        const fresh = creature.features.filter((each) => !met.has(referenceOf(each)));
        for (const feature of fresh) met.set(referenceOf(feature), feature);
        for (const feature of fresh.filter(({ type }) => type !== "spell" && type !== "gear")) {
          const { key, actions } = feature;
          for (const action of actions.filter(({ trigger }) => trigger)) {
            if (!answers(user, feature, action)) refused[`${key}.${action.id}`] = "never offered";
          }
          // A first form of a feature gives way to a later one.
          for (const action of actions.filter(({ trigger, when }) => !trigger && !when?.join().includes("Level<="))) {
            for (const variant of action.variants.length > 0 ? action.variants : [undefined]) {
              const why = refusal(user, key, action.id, variant?.id);
              if (why) refused[`${key}.${action.id}`] = JSON.stringify(why);
            }
          }
        }
      }
      expect(refused).toEqual({});
    },
  );

  test("every companion is in the bestiary", () => {
    const shelf = new Shelf(".", readManifest(".").packs);
    const summoned = [...objectsIn(own)].flatMap(({ kind, creatures }) =>
      kind === "summon" ? (creatures as { key: string }[]) : [],
    );
    expect(summoned.filter(({ key }) => shelf.creature(game, key) === undefined)).toEqual([]);
  });

  test("some class reaches every feature", () => {
    expect(
      own
        .filter(({ type }) => type === "ability")
        .map(referenceOf)
        .filter((each) => !met.has(each)),
    ).toEqual([]);
  });

  test.each(["en", "fr"])("every feature is described in words that lang/%s has", (language) => {
    const strings = mergeLanguage(".", language);
    const translate = (key: string) => lookUp(strings, `ARBITER.${key}`);
    const { traits, effects } = rules.catalogue;
    const phrases = [...own, ...met.values()].flatMap((feature) => [
      ...feature.traits.map((trait) => traits.describe(trait)),
      ...feature.actions
        .flatMap((action) => [action, ...action.variants])
        .flatMap((action) => effects.parseAll(action.effects ?? []).map((effect) => effects.describe(effect))),
    ]);
    const keys = [...objectsIn(phrases)].flatMap(({ key }) => (typeof key === "string" ? [key] : []));
    expect([...new Set(keys)].filter((key) => translate(key) === undefined).join(" ")).toBe("");
    const lines = phrases.map((phrase) => format(phrase, { language, metric: false, translate }));
    expect(lines.filter((line) => /[@{]|\w:\w/.test(line))).toEqual([]);
  });
});
