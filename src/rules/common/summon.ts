import * as v from "valibot";
import type { Running } from "../engine/creature.ts";
import { formulaPhrase, type Scope } from "../engine/formula.ts";
import { list, msg, type Phrase } from "../engine/message.ts";
import { defineEffect } from "../engine/pieces.ts";
import { durationSchema, formulaSchema, idSchema, predicateSchema, textSchema } from "../engine/schema.ts";
import { holds } from "../engine/predicate.ts";
import { type Strike, useScope } from "../engine/use.ts";
import { describeLasting, rolledAmount, runningFrom, startLasting } from "./buffs.ts";
import { pick } from "./procedure.ts";

const creatureSchema = v.strictObject({
  /** In the game's bestiary. */
  key: idSchema,
  name: v.optional(textSchema),
  count: v.optional(formulaSchema, 1),
  /** Such as "celestial". */
  template: v.optional(idSchema),
  /** It takes one of the effect's `templates`. */
  templated: v.optional(v.boolean()),
});
const templateSchema = v.strictObject({ key: idSchema, name: textSchema, when: v.optional(predicateSchema) });
type Summonable = v.InferOutput<typeof creatureSchema>;

/** What the host must put on the board, for as long as the effect runs on the summoner. */
export interface Summons {
  key: string;
  count: number;
  template?: string;
  /** A familiar, mount or the like: the same creature each time that it is called, with its wounds and its gear. */
  companion?: true;
  /** The creature itself, as JSON, where no bestiary holds it. */
  written?: string;
}

/** The tag of a feature that calls one. */
const COMPANION = "companion";

export function summonsOf({ memo }: Pick<Running, "memo">): Summons | undefined {
  const { summon: key, count, template, companion, written } = memo ?? {};
  if (typeof key !== "string" || typeof count !== "number") return undefined;
  return {
    key,
    count,
    ...(typeof template === "string" && { template }),
    ...(companion === true && { companion }),
    ...(typeof written === "string" && { written }),
  };
}

function describeGroup({ key, name, count }: Summonable, scope?: Scope): Phrase {
  const shown = name ?? key.replace(/(?<=\p{Ll})\p{Lu}/gu, (capital) => ` ${capital.toLowerCase()}`);
  return count === 1 ? shown : msg("Summon.group", { name: shown, count: formulaPhrase(count, scope) });
}

function choose({ run, use }: Strike, creatures: readonly Summonable[]): Summonable | undefined {
  if (creatures.length < 2) return creatures[0];
  const options = creatures.map((each, index) => ({ id: String(index), label: describeGroup(each) }));
  return creatures[Number(run.ask(use.userId, "summon", msg("Summon.which"), options))];
}

function chooseTemplate(
  { run, use }: Strike,
  templates: readonly v.InferOutput<typeof templateSchema>[],
): string | undefined {
  const open = templates.filter(({ when }) => holds(when, useScope(use)));
  return pick(
    run,
    use.userId,
    msg("Summon.whichKind"),
    open.map(({ key, name }) => ({ id: key, label: name })),
  )?.id;
}

/** A companion that is called again leaves the place where it was. */
function recall({ run, targetId }: Strike, key: string): void {
  for (const running of run.creature(targetId).running) {
    if (running.key === key && summonsOf(running)) run.end(targetId, running);
  }
}

/** The user picks one line of `creatures`. They stay for as long as the effect that this leaves on the user. */
export const summon = defineEffect({
  kind: "summon",
  order: 60,
  qualities: [],
  fields: {
    creatures: v.pipe(v.array(creatureSchema), v.minLength(1)),
    /** In the place of each line's own. */
    count: v.optional(formulaSchema),
    /** The user picks among those whose `when` holds of it. */
    templates: v.optional(v.array(templateSchema)),
    duration: v.optional(durationSchema),
  },
  describe({ creatures, count, duration }, scope) {
    const groups = creatures.map((each) => describeGroup(each, scope));
    const params = { creatures: list(groups, "or"), count: formulaPhrase(count ?? 1, scope) };
    return describeLasting(
      msg(count === undefined ? "Summon.describe" : "Summon.describeMany", params),
      duration,
      scope,
    );
  },
  land(outer, effects) {
    const strike = { ...outer, targetId: outer.use.userId };
    for (const { creatures, templates = [], duration, ...effect } of effects) {
      const chosen = choose(strike, creatures);
      if (!chosen) continue;
      const { key, template = chosen.templated ? chooseTemplate(strike, templates) : undefined } = chosen;
      const count = Math.max(1, rolledAmount(strike, chosen, effect.count ?? chosen.count, "amount"));
      const what = describeGroup({ ...chosen, count });
      const name = msg("Describe.from", { what, source: strike.use.name });
      const companion = strike.use.feature?.tags.includes(COMPANION) === true;
      const memo = { summon: key, count, ...(template !== undefined && { template }), ...(companion && { companion }) };
      const running = runningFrom(strike, duration);
      if (companion) recall(strike, running.key);
      startLasting(strike, { ...running, name, memo }, msg("Summon.service", { what }));
    }
  },
});
