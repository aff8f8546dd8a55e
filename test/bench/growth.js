// How the core's time and memory grow with ten times the work. Not a test: `npm run bench`.
import { GCProfiler, getHeapStatistics } from "node:v8";
import { copyWorld, makeCreature, resolve, RULE_SETS } from "../../dist/core.js";
import { ATTACK, duel, source } from "./duel.js";
import { microsecondsFor, report } from "./measure.js";

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const bonus = (to, type) => ({ kind: "modifier", to, value: 1, type });
const buff = (index) => ({
  ...{ id: `buff${index}`, key: `buff${index}`, name: "Buff", nature: "spell", conditions: [], descriptors: [] },
  traits: [bonus("attack", "luck"), bonus("damage", "morale")],
});

function play(rules, snapshot, intent) {
  const resolution = resolve(rules, snapshot, intent, { id: "bench", source });
  if (resolution.status !== "done")
    throw new Error(`It is ${resolution.status}: ${JSON.stringify(resolution.refusal)}`);
  return resolution;
}

/** The fighter is a new object each time, so its figures are derived each time. */
function attackWith(game, more) {
  const { rules, snapshot } = duel(game);
  const fighter = more(snapshot.creatures.get("fighter"), rules);
  return () =>
    play(rules, { ...snapshot, creatures: new Map(snapshot.creatures).set("fighter", { ...fighter }) }, ATTACK);
}

const WORK = {
  targets(game, count) {
    const on = many(count, (index) => `fiend${index}`);
    const { rules, snapshot } = duel(game, on);
    const save = { type: game === "dnd2024" ? "dex" : "ref", dc: 25, onSuccess: "half" };
    const improvised = { nature: "su", save, effects: [{ kind: "damage", amount: "10d6", type: "fire" }] };
    return () => play(rules, snapshot, { kind: "use", by: "fighter", on, improvised });
  },
  effects: (game, count) => attackWith(game, (fighter) => ({ ...fighter, running: many(count, buff) })),
  "attack rolls"(game, count) {
    const on = many(count, (index) => `fiend${index}`);
    const { rules, snapshot } = duel(game, on);
    const improvised = {
      nature: "su",
      maxTargets: count,
      attack: { bonus: 9, ranged: true },
      effects: [{ kind: "damage", amount: "1d6", type: "fire" }],
    };
    return () => play(rules, snapshot, { kind: "use", by: "fighter", on, improvised });
  },
  "effects that end one by one"(game, count) {
    const { rules, snapshot } = duel(game);
    const world = copyWorld({ ...snapshot, combat: null });
    const running = many(count, (index) => ({ ...buff(index), ends: { at: 60 * (index + 1) } }));
    world.creatures.set("fighter", { ...world.creatures.get("fighter"), running });
    return () => play(rules, world, { kind: "wait", seconds: 86_400 });
  },
  items: (game, count) =>
    attackWith(game, (fighter, { catalogue }) => {
      const ring = (index) => ({ name: `Ring ${index}`, type: "gear", traits: [bonus("attack", "luck")] });
      const { features } = makeCreature(catalogue, { id: "hoard", name: "", features: many(count, ring) });
      return { ...fighter, features: [...fighter.features, ...features] };
    }),
  days(game, count) {
    const { rules, snapshot } = duel(game);
    const world = copyWorld({ ...snapshot, combat: null });
    // It is so large, and so hurt, that where bruises heal hour by hour it never runs out of them.
    const fiend = world.creatures.get("fiend");
    world.creatures.set("fiend", {
      ...fiend,
      profile: { ...fiend.profile, hitPoints: 1e6 },
      tally: { nonlethal: 5e5 },
    });
    return () => play(rules, world, { kind: "wait", seconds: count * 86_400 });
  },
};

/** All that one go allocates, garbage included. */
function bytesFor(work) {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  many(20, work);
  const grown = getHeapStatistics().used_heap_size - before;
  const freed = ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  return profiler.stop().statistics.reduce((total, each) => total + freed(each), grown) / 20;
}

for (const { id } of RULE_SETS) {
  for (const [name, make] of Object.entries(WORK)) {
    const count = name === "days" ? 2 : 40;
    const [small, large] = [make(id, count), make(id, count * 10)];
    const [slow, quick] = [microsecondsFor(large, 4), microsecondsFor(small, 40)];
    report(`${id}: time for ${count * 10} ${name} against ${count}`, slow / quick, "times", { most: 12 });
    report(`${id}: memory for ${count * 10} ${name} against ${count}`, bytesFor(large) / bytesFor(small), "times", {
      most: 12,
    });
  }
}
