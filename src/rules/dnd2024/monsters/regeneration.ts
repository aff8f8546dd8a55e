import * as v from "valibot";
import { quality } from "../../common/qualities.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { list, msg, type Phrase, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { countSchema, termSchema } from "../../engine/schema.ts";
import type { Blow } from "../harm/defences.ts";
import { kill } from "../harm/dying.ts";
import { regain } from "../harm/hit-points.ts";
import { runningKeyed } from "../lasting/running.ts";
import { FIFTH_DAMAGE_TYPES } from "../tables.ts";

const RULE = "24-HP-1";
const STOPPED = "regenerationStopped";
const typeSchema = termSchema("Tag", FIFTH_DAMAGE_TYPES);

function namesOf(types: readonly string[]): Phrase {
  return list(
    types.map((type) => term("Tag", type)),
    "or",
  );
}

export const regeneration = defineTrait({
  kind: "regeneration",
  rule: RULE,
  fields: {
    amount: countSchema,
    /** Damage of these types keeps it from working on its bearer's next turn. */
    stoppedBy: v.optional(v.array(typeSchema), []),
    /** It works at 0 Hit Points too: its bearer dies only on a turn when it does not. */
    survives: v.optional(v.boolean(), false),
  },
  grants: ({ survives }) => (survives ? [quality.make({ id: "diehard" })] : []),
  describe: ({ amount, stoppedBy, survives }) =>
    list([
      msg("Monsters24.regeneration", { amount }),
      ...(stoppedBy.length > 0 ? [msg("Monsters24.stoppedBy", { types: namesOf(stoppedBy) })] : []),
      ...(survives ? [msg("Monsters24.survives")] : []),
    ]),
});

export function mayRegenerate(figures: Figures): boolean {
  const { hp, conditions, creature, traits } = figures;
  if (!traits.has(regeneration.kind) || conditions.has("dead")) return false;
  return hp.value < hp.max || creature.running.some(({ key }) => key === STOPPED);
}

export function regenerate(run: Run, creatureId: string): void {
  const figures = run.figures(creatureId);
  const [best] = traitsOf(figures, regeneration).sort((a, b) => b.trait.amount - a.trait.amount);
  const stopped = runningKeyed(run, creatureId, STOPPED);
  if (!best || (figures.hp.value === 0 && !best.trait.survives)) return;
  if (stopped) run.end(creatureId, stopped, msg("Monsters24.doesNotRegenerate"), RULE);
  else {
    run.note(creatureId, msg("Monsters24.regenerates"), { rule: RULE });
    regain(run, creatureId, best.trait.amount);
  }
  if (run.figures(creatureId).hp.value === 0 && !figures.creature.profile.character)
    kill(run, creatureId, msg("Reason.dies"), "24-DEATH-1");
}

export function stopRegeneration({ strike: { run, targetId }, parts }: Blow): void {
  const types = traitsOf(run.figures(targetId), regeneration).flatMap(({ trait }) => trait.stoppedBy);
  const dealt = types.filter((type) => (parts.get(type) ?? 0) > 0);
  if (dealt.length === 0 || runningKeyed(run, targetId, STOPPED)) return;
  run.start(targetId, { key: STOPPED, name: msg("Monsters24.regenerationStopped"), discreet: true });
  run.note(targetId, msg("Monsters24.stopsRegeneration", { types: namesOf(dealt) }), {
    rule: RULE,
    secret: { of: targetId },
  });
}

/** Damage of this type heals it instead. */
export const absorption = defineTrait({
  kind: "absorption",
  rule: RULE,
  fields: { type: typeSchema },
  describe: ({ type }) => msg("Monsters24.absorption", { type: term("Tag", type) }),
});

export function absorb({ strike: { run, targetId }, parts }: Blow): void {
  for (const { trait, source } of traitsOf(run.figures(targetId), absorption)) {
    const amount = parts.get(trait.type) ?? 0;
    if (amount === 0) continue;
    parts.set(trait.type, 0);
    run.note(targetId, msg("Reason.plain", { name: source.name }), { rule: RULE, secret: { of: targetId } });
    regain(run, targetId, amount);
  }
}
