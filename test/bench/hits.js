// Times one hit's damage and a whole attack in the rules core, here in Node or, bundled, in Chromium.
import { resolve, RULE_SETS } from "../../dist/core.js";
import { ATTACK, duel, source } from "./duel.js";
import { microsecondsFor, report } from "./measure.js";

/** What the game's damage steps are given in the duel's attack. */
function blowIn(steps, attack) {
  const all = [...steps];
  let given;
  steps.clear();
  steps.set("caught", (...inputs) => {
    const [first, parts] = inputs;
    given = parts
      ? { strike: first, parts: parts.map((part) => ({ ...part })) }
      : { ...first, parts: new Map(first.parts) };
  });
  attack();
  steps.clear();
  for (const [id, step] of all) steps.set(id, step);
  return given;
}

/** Takes the rolled damage through every one of those steps, which write their reasons. */
function damageOf(rules, attack) {
  const steps = rules.edition?.damageSteps ?? rules.fifth.beforeDamage;
  const { strike, parts, facts } = blowIn(steps, attack);
  const { reasons } = strike.run;
  const inputs = () =>
    facts
      ? [{ strike, facts, parts: new Map(parts) }]
      : [strike, parts.map(({ amount, type, tags, nonlethal }) => ({ amount, type, tags, nonlethal }))];
  const take = () => {
    const [first, second] = inputs();
    reasons.length = 0;
    for (const step of steps.values()) step(first, second);
  };
  take();
  if (reasons.length !== 2) throw new Error(`Two defences should speak in ${rules.id}, not ${reasons.length}.`);
  return take;
}

const engine = "window" in globalThis ? "Chromium" : "Node";
for (const { id } of RULE_SETS) {
  const { rules, snapshot } = duel(id);
  const attack = () => resolve(rules, snapshot, ATTACK, { id: "bench", source });
  if (!attack().changes.some(({ counter }) => counter === "damage"))
    throw new Error(`The attack should wound in ${id}.`);
  report(`${id}, ${engine}: a whole attack`, microsecondsFor(attack, 5000), "µs", { most: 50 });
  report(`${id}, ${engine}: one hit's damage`, microsecondsFor(damageOf(rules, attack), 50_000), "µs", { most: 5 });
}
