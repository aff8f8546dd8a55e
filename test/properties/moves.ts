import { DAY, HOUR, MINUTE, ROUND } from "../../src/rules/engine/duration.ts";
import type { Intent, IntentOf } from "../../src/rules/engine/intent.ts";
import { refusalOf } from "../../src/rules/engine/pipeline.ts";
import type { Run } from "../../src/rules/engine/run.ts";
import { planUse, type Use } from "../../src/rules/engine/use.ts";
import type { Chance } from "./chance.ts";

const WAITS = [ROUND, 3 * ROUND, MINUTE, 10 * MINUTE, HOUR, 9 * HOUR, DAY, 8 * DAY];
const TRIES = 6;

const everyone = (run: Run) => [...run.snapshot.creatures.keys()];

export const isStanding = (run: Run, id: string) => !run.rules.use.isDown(run.figures(id));

/** What a player could tick or type in the use dialog. */
function randomChoices(use: Use, { pick, between, oneIn }: Chance) {
  const { variants, augments, inputs, attack } = use.action;
  const choices: Record<string, unknown> = {};
  const set = (path: string, value: unknown) => {
    const [field, key] = path.split(".");
    choices[field] = key === undefined ? value : { ...(choices[field] as object), [key]: value };
  };
  if (variants.length > 0) set("variant", pick(variants).id);
  if (attack?.iterative && oneIn(3)) set("fullAttack", true);
  for (const { id, max = 3 } of augments) if (oneIn(2)) set(`augments.${id}`, between(0, Math.min(3, max)));
  for (const { id } of inputs) if (oneIn(2)) set(`inputs.${id}`, between(0, 5));
  for (const { path, control, options, member, max = 5, rare } of use.run.rules.display.choices(use)) {
    if (!oneIn(rare ? 20 : 5)) continue;
    if (member !== undefined) set(path, [...((choices[path] as string[]) ?? []), member]);
    else if (control === "flag") set(path, true);
    else {
      const value = options ? pick(options).value : between(control === "integer" ? -max : 0, max);
      if (value) set(path, value);
    }
  }
  return choices;
}

function anyUse(run: Run, by: string, chance: Chance): IntentOf<"use"> {
  const { pick, oneIn } = chance;
  const own = run.figures(by).creature.features.filter(({ actions }) => actions.length > 0);
  const feature = pick(own.length === 0 || oneIn(5) ? [...run.rules.commonFeatures.values()] : own);
  const foes = everyone(run).filter((id) => !run.areAllies(by, id) && isStanding(run, id));
  const target = pick(foes.length === 0 || oneIn(4) ? everyone(run) : foes);
  const on = oneIn(8) ? [target, pick(everyone(run))] : [target];
  const plain = { kind: "use" as const, by, on, feature: feature.id, action: pick(feature.actions).id };
  const intent = { ...plain, choices: randomChoices(planUse(run, plain), chance) };
  const { area } = planUse(run, { ...intent, on: [], aim: { picked: true } });
  if (!area || oneIn(4)) return intent;
  if (!area.origin) return { ...intent, on: [], aim: {} };
  const { x, y } = run.place(area.shape === "cone" || area.shape === "line" ? by : target)!;
  return { ...intent, on: [], aim: { origin: { x, y }, direction: 45 * chance.between(0, 7) } };
}

/** Mostly one that the rules allow. */
function randomUse(run: Run, by: string, chance: Chance): Intent {
  let intent = anyUse(run, by, chance);
  for (let tries = 1; tries < TRIES && refusalOf(planUse(run, intent)); tries++) intent = anyUse(run, by, chance);
  return intent;
}

/** To a square that touches another creature's space. */
function randomMove(run: Run, by: string, { pick }: Chance): Intent {
  const other = run.place(pick(everyone(run)))!;
  const [own, theirs] = [run.place(by)!, other].map(({ space }) => Math.max(5, space));
  return { kind: "move", by, to: { x: other.x + pick([-own, theirs]), y: other.y + pick([-own, 0, theirs]) } };
}

/** What the creature whose turn it is, or the GM, does next. */
export function randomIntent(run: Run, by: string, chance: Chance): Intent {
  const { pick, between } = chance;
  const roll = between(1, 100);
  if (roll <= 74) return randomUse(run, by, chance);
  if (roll <= 83) return randomMove(run, by, chance);
  if (roll <= 88) return { kind: "wait", seconds: pick(WAITS) };
  if (roll <= 91) return { kind: "rest", on: [by, pick(everyone(run))], rest: pick([...run.rules.rests.keys()]) };
  if (roll <= 93) return { kind: "check", by, figure: `save.${pick([...run.rules.saves.keys()])}`, dc: 15 };
  const id = pick(everyone(run));
  const { creature, hp } = run.figures(id);
  if (roll <= 96 && creature.running.length > 0) return { kind: "end", on: [id], name: pick(creature.running).key };
  return { kind: "adjust", by: id, pool: "hp", value: between(0, Math.max(0, hp.max)) };
}
