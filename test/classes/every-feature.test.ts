import { describe, expect, test } from "vitest";
import { lookUp, mergeLanguage } from "../../src/build/languages.ts";
import { referenceOf } from "../../src/rules/advancement/builder.ts";
import { planLevel } from "../../src/rules/advancement/level-up.ts";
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

const OWN_PACKS = /-classes$|^dnd2024-(races|feats)$/;
const SCORES = { str: 16, dex: 16, con: 16, int: 16, wis: 16, cha: 16 };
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
  const met = new Map<string, Feature>();

  function interest(id: string) {
    if (!met.has(id)) return 2;
    return Number(own.some((each) => !met.has(referenceOf(each)) && String(each.advancement?.requires).includes(id)));
  }

  /** Takes this pack's options, those that no character has had first. */
  const curious =
    (classKey: string): Answerer =>
    (question) => {
      if (question.kind === "scores") return { ids: ["typed"], amounts: SCORES };
      if (question.kind !== "list") return undefined;
      if (question.step === "class") return { ids: [`class.${classKey}`] };
      if (question.optional) return undefined;
      const offered = question.options.filter((option) => !option.entry || own.includes(option.entry));
      const ids = offered
        .sort((a, b) => interest(b.id) - interest(a.id))
        .map(({ id, entry: each }) =>
          [id, ...(each ? parametersOf(builder, each, EMPTY_SCOPE).map(({ options }) => options[0]?.id) : [])].join(
            ":",
          ),
        );
      const wanted: string[] = [];
      for (const id of ids) if (wanted.length < question.count && question.obstacles(id).length === 0) wanted.push(id);
      return { ids: wanted };
    };

  function levelled(classKey: string): [Creature, Feature[]] {
    let creature = makeCreature(rules.catalogue, { id: "user", name: "user", profile: { character: true } });
    const fresh: Feature[] = [];
    for (let level = 1; level <= 20; level++) {
      ({ creature } = planLevel(builder, creature, curious(classKey)));
      for (const feature of creature.features.filter((each) => !met.has(referenceOf(each)))) {
        met.set(referenceOf(feature), feature);
        fresh.push(feature);
      }
    }
    const arms = ["quarterstaff", "dagger"].map((key) => parseFeature(rules.catalogue, weapon(key)));
    return [{ ...creature, features: [...arms, ...creature.features] }, fresh];
  }

  /** Why the action cannot be used at once, nor after any other of its owner's. */
  function refusal(user: Creature, key: string, action: string, variant: string | undefined) {
    const preludes = user.features.flatMap((each) => each.actions.map(({ id }) => [each.key, id] as const));
    let first: unknown;
    for (const prelude of [undefined, ...preludes]) {
      const models = MODELS.map((type) =>
        other(type, { type, subtypes: ["air", "earth", "fire", "water"], size: "small", challenge: 0 }),
      );
      const table = board(user, other("foe"), other("ally"), ...models);
      table.suffer("user", hurt(10));
      if (prelude) table.attempt(prelude[0], { action: prelude[1] });
      const result = table.attempt(key, { action, ...(variant && { variant }) });
      if (result.status === "done") {
        table.attempt("dagger");
        table.wait(60);
        return undefined;
      }
      first ??= result.refusal;
    }
    return first;
  }

  test.each(own.filter(({ type }) => type === "class").map(({ key }) => key))(
    "every action of the %s can be used",
    (classKey) => {
      const refused: Record<string, unknown> = {};
      for (let [user, fresh] = levelled(classKey); fresh.length > 0; [user, fresh] = levelled(classKey)) {
        for (const { key, actions } of fresh.filter(({ type }) => type !== "spell" && type !== "gear")) {
          // A reaction waits for its event, and a first form of a feature gives way to a later one.
          for (const action of actions.filter(
            (each) => !("trigger" in each && each.trigger) && !each.when?.join().includes("Level<="),
          )) {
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
