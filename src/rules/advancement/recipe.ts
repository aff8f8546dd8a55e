import * as v from "valibot";
import { abilitySchema, type Creature } from "../engine/creature.ts";
import { InputError, list, msg } from "../engine/message.ts";
import { countSchema, idSchema, parse } from "../engine/schema.ts";
import { type Builder, splitChoice } from "./builder.ts";
import { faultsOf, leftIn } from "./faults.ts";
import { planLevel } from "./level-up.ts";
import type { Answer, ListQuestion, PointsQuestion, Question } from "./question.ts";

const recipeSchema = v.strictObject({
  race: v.optional(v.string()),
  background: v.optional(v.string()),
  /** Before race and background. */
  scores: v.record(abilitySchema, countSchema),
  /** In the order taken: "fighter 4", "rogue". */
  classes: v.array(v.pipe(v.string(), v.regex(/^\S+( \d+)?$/))),
  /** From the second level on. The rest are fixed. */
  hitPoints: v.optional(v.array(countSchema), []),
  /** Each level raises these as far as it can, in this order. */
  skills: v.optional(v.array(idSchema), []),
  /** By "STEP" or "ENTRY.STEP", in the order in which they are taken. */
  picks: v.optional(v.record(v.string(), v.array(v.string())), {}),
  /** Stops at this level, whatever picks are left. */
  level: v.optional(countSchema),
});

export type Recipe = v.InferInput<typeof recipeSchema>;

export interface Built {
  creature: Creature;
  /** By feature id. */
  quantities: Map<string, number>;
  /** The questions that the recipe left open at the last level. */
  open: Question[];
}

function take<T>(queue: string[], most: number, read: (pick: string) => T | undefined): T[] {
  const taken: T[] = [];
  for (const pick of [...queue]) {
    const found = taken.length < most ? read(pick) : undefined;
    if (found === undefined) continue;
    taken.push(found);
    queue.splice(queue.indexOf(pick), 1);
  }
  return taken;
}

/** A recipe names an entry by its key alone. */
function takeListed({ options, count }: ListQuestion, queue: string[]): string[] {
  return take(queue, count, (pick) => {
    const [key, values] = splitChoice(pick);
    const option = options.find(({ id, entry }) => id === key || entry?.key === key);
    return option && [option.id, ...values].join(":");
  });
}

function takePoints({ rows, budget }: PointsQuestion, queue: string[]): Record<string, number> {
  const amounts: Record<string, number> = {};
  for (const id of take(queue, budget, (pick) => rows.find((row) => row.id === pick)?.id)) {
    amounts[id] = (amounts[id] ?? 0) + 1;
  }
  return amounts;
}

function fillInOrder({ rows, budget }: PointsQuestion, skills: readonly string[]): Record<string, number> {
  const amounts: Record<string, number> = {};
  let left = budget;
  for (const id of skills) {
    const row = rows.find((each) => each.id === id);
    if (!row) throw new InputError(msg("Error.noSuchChoice", { choice: id }));
    amounts[id] = Math.min(left, row.most);
    left -= amounts[id];
  }
  return amounts;
}

function classOrder(classes: readonly string[]): string[] {
  return classes.flatMap((run) => {
    const [key = "", levels = "1"] = run.split(" ");
    return Array.from({ length: Number(levels) }, () => key);
  });
}

/** Levels a creature as a player would. Throws an InputError for a pick that the rules refuse, or that is never asked for. */
export function buildFromRecipe(builder: Builder, blank: Creature, input: unknown): Built {
  const recipe = parse(recipeSchema, input, ["recipe"]);
  const order = classOrder(recipe.classes);
  const named = { class: order, race: recipe.race ?? [], background: recipe.background ?? [], ...recipe.picks };
  const queues = new Map(Object.entries(named).map(([step, picks]) => [step, [picks].flat()]));
  const rolls = [...recipe.hitPoints];

  const answer = (question: Question): Answer | undefined => {
    const queue = queues.get(`${question.owner ?? ""}.${question.step}`) ?? queues.get(question.step) ?? [];
    if (question.kind === "scores") return { ids: ["typed"], amounts: recipe.scores };
    if (question.kind === "hitPoints") return { amounts: { value: rolls.shift() ?? question.fixed } };
    if (question.kind === "list") {
      const ids = takeListed(question, queue);
      return ids.length > 0 ? { ids } : undefined;
    }
    return { amounts: question.step === "ranks" ? fillInOrder(question, recipe.skills) : takePoints(question, queue) };
  };

  const built: Built = { creature: blank, quantities: new Map(), open: [] };
  for (const [index, key] of order.slice(0, recipe.level).entries()) {
    if (!builder.entries.has(`class.${key}`))
      throw new InputError(msg("Build.Error.noEntry", { reference: `class.${key}` }));
    const { creature, questions, quantities } = planLevel(builder, built.creature, answer);
    const faults = questions.flatMap(faultsOf);
    if (faults.length > 0) throw new InputError(msg("Build.Error.atLevel", { level: index + 1, faults: list(faults) }));
    built.creature = creature;
    built.quantities = new Map([...built.quantities, ...quantities]);
    built.open = questions.filter((question) => leftIn(question) > 0);
  }
  const unused = [...queues].flatMap(([step, picks]) => picks.map((pick) => `${step}: ${pick}`));
  if (recipe.level === undefined && unused.length > 0)
    throw new InputError(msg("Build.Error.unused", { picks: list(unused) }));
  return built;
}
