import { describe, expect, it } from "vitest";
import { dnd35 } from "../../src/rules/dnd35/index.ts";
import type { Action } from "../../src/rules/engine/action.ts";
import type { Creature } from "../../src/rules/engine/creature.ts";
import { parseDuration } from "../../src/rules/engine/duration.ts";
import { parseFeature } from "../../src/rules/engine/feature.ts";
import { EMPTY_SCOPE, evaluate, type Formula, isRandom, widen } from "../../src/rules/engine/formula.ts";
import type { Resolution } from "../../src/rules/engine/resolution.ts";
import { featureInputOf } from "../../src/stored/item.ts";
import { bench, psion } from "./bench.ts";
import { creature, entry, ITEMS, levels } from "./support.ts";

const LEVEL = 20;
const KEY_MODIFIER = 5;
const RANGES: Record<string, number> = { close: 75, medium: 300, long: 1200, reach: 5 };
const POWERS = ITEMS.filter(({ type }) => type === "power").map((item) =>
  parseFeature(dnd35.catalogue, featureInputOf(item)),
);

type Bought = Record<string, number>;

/** The dearest mix of augments that `budget` points buy, and of those the most varied. */
function dearest([first, ...rest]: Action["augments"], budget: number): { bought: Bought; extra: number } {
  if (!first) return { bought: {}, extra: 0 };
  const mixes = Array.from(
    { length: Math.min(first.max ?? budget, Math.floor(budget / first.cost)) + 1 },
    (_, times) => {
      const { bought, extra } = dearest(rest, budget - times * first.cost);
      return { bought: times > 0 ? { ...bought, [first.id]: times } : bought, extra: extra + times * first.cost };
    },
  );
  return mixes.sort((a, b) => b.extra - a.extra || Object.keys(b.bought).length - Object.keys(a.bought).length)[0]!;
}

/** Hurt in every way that a power might mend, and with a spell on it to dispel. */
function ailing(subject: Creature, ...conditions: string[]): Creature {
  const tally = { damage: 60, "abilityDamage:str": 3, "abilityDrain:dex": 2, powerPoints: 30 };
  const spell = { nature: "power" as const, casterLevel: 1, traits: [], descriptors: [] };
  const running = conditions.map((id) => ({ id, key: id, name: id, conditions: [id], ...spell }));
  return { ...subject, tally, running };
}

const BODY = { hitDice: 3, hitPoints: 400 };
const POISON = {
  nature: "ex",
  effects: [
    {
      kind: "poison",
      name: "Venom",
      dc: 30,
      initial: [],
      secondary: [{ kind: "abilityDamage", ability: "str", amount: 1 }],
    },
  ],
};

/** A power must work on at least one of these. */
const TARGETS = [
  ailing(creature("target", BODY), "dazzled"),
  ailing(
    creature("target", { hitPoints: 400, abilities: { int: 18 }, levels: levels("psion", 9) }, entry("class.psion")),
  ),
  ailing(creature("target", { ...BODY, subtypes: ["extraplanar"] }), "invisible"),
  ...["undead", "construct", "animal"].map((type) => ailing(creature("target", { ...BODY, type }))),
  ailing(creature("target", BODY), "dead"),
  ailing(creature("target", BODY), "mindBlankPersonal"),
];

/** Anything but the price that was paid. */
function marks({ changes }: Resolution) {
  return changes.filter((change) => {
    if (change.op === "count") return change.creature !== "user" || /^(damage|abilityD|nonlethal)/.test(change.counter);
    return change.op !== "start" || !change.running.discreet;
  });
}

describe.each(POWERS.map((power) => [power.key, power] as const))("%s", (key, power) => {
  const cases = power.actions
    .filter(({ when }) => !when?.includes("running"))
    .flatMap((action) => {
      const level = action.lists?.find(({ list }) => list === "psionWilder")?.level ?? power.level!;
      const base = 2 * level - 1;
      const mixes = [
        { bought: {}, extra: 0 },
        ...(action.augments.length > 0 ? [dearest(action.augments, LEVEL - base)] : []),
      ];
      return (action.variants.length > 0 ? action.variants : [undefined]).flatMap((variant) =>
        mixes.map((mix) => ({ action, variant, level, ...mix, cost: base + mix.extra, id: variant?.id ?? action.id })),
      );
    });

  it.each(cases)("$id, for $cost points", ({ action, variant, level, bought, extra, cost }) => {
    const layers = [action, variant ?? {}, ...action.augments.filter(({ id }) => id in bought)];
    const stated = Object.fromEntries(
      layers.flatMap((layer) => Object.entries(layer)).filter(([, value]) => value !== undefined),
    ) as Action;
    const inputs = Object.fromEntries(action.inputs.map(({ id, initial }) => [id, initial || 5]));
    const scope = widen(EMPTY_SCOPE, [], {
      ...{ casterLevel: LEVEL, level: LEVEL, spellLevel: level, int: KEY_MODIFIER, extra },
      ...Object.fromEntries(Object.entries(bought).map(([id, times]) => [`augment.${id}`, times])),
      ...Object.fromEntries(Object.entries(inputs).map(([id, value]) => [`input.${id}`, value])),
    });
    const worth = (formula: Formula = 0) => evaluate(formula, scope);
    const { range, save, duration } = stated;
    const feet = range.type === "fixed" ? range.feet : RANGES[range.type] && RANGES[range.type]! + (range.feet ?? 0);
    const time = duration?.time === undefined ? undefined : parseDuration(duration.time);
    const user = ailing(psion(LEVEL, key));

    const worked = TARGETS.some((target) => {
      const table = bench(user, target);
      table.use(POISON, { by: "target" });
      const before = table.points("user");
      const { resolution, ...set } = table.use(key, {
        action: action.id,
        variant: variant?.id,
        augments: bought,
        inputs,
      });
      if (resolution.status === "refused") return false;
      expect(resolution.status).toBe("done");

      const spent = resolution.reasons.filter(({ message }) => message.key === "Reason.spent");
      expect(spent.map(({ message }) => message.params)).toMatchObject([{ amount: cost, left: before - cost }]);
      const movesPoints = resolution.reasons.some(
        ({ subject, message }) => subject === "user" && /Points$/.test(message.key),
      );
      if (!movesPoints) expect(before - table.points("user")).toBe(cost);

      expect(set.range).toBe(feet === undefined ? undefined : feet + worth(range.plus));
      expect(set.dc).toBe(
        save && (save.dc === undefined ? 10 + level + KEY_MODIFIER : worth(save.dc)) + worth(save.dcBonus),
      );

      const left = marks(resolution).flatMap((change) => {
        if (change.op === "start") return [change.running];
        return change.op === "openZone" ? [change.zone] : [];
      });
      const seconds = time && !isRandom(time.formula) ? worth(time.formula) * time.unit : undefined;
      if (duration && !left.some(({ ends }) => seconds === undefined || ends?.at === seconds)) return false;
      return !power.automated || marks(resolution).length > 0 || movesPoints;
    });
    expect(worked, "it lasts as long as it says and, if automated, does something").toBe(true);
  });

  for (const { id } of power.actions.filter(({ when }) => when?.join() === "running")) {
    it(`then offers ${id} for free`, () => {
      const offered = TARGETS.some((target) => {
        const table = bench(psion(LEVEL, key), target);
        table.use(key);
        const { resolution, plan } = table.use(key, { action: id });
        expect(plan.costs).toEqual([]);
        return resolution.status === "done";
      });
      expect(offered).toBe(true);
    });
  }
});
