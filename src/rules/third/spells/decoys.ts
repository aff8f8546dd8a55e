import * as v from "valibot";
import { SIZE_TABLE } from "../../common/sizes.ts";
import { type Held, traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait, type PieceOf } from "../../engine/pieces.ts";
import { countSchema, formulaSchema } from "../../engine/schema.ts";
import type { Strike } from "../../engine/use.ts";
import { isHostile } from "../combat/hostility.ts";
import { isCast } from "../magic/spell-resistance.ts";
import { hasBlindsightOn, viewByEye } from "../perception/senses.ts";
import { endCasting, runningOf } from "./held-effects.ts";
import { senseRange } from "../../common/senses.ts";

const RULE = "35-SPELL-2";

/** Doubles that draw attacks and targeted spells. With `nearMiss` they draw only hits, and a miss by so much ends one. */
export const decoys = defineTrait({
  kind: "decoys",
  rule: "35-SPELL-2",
  fields: { count: formulaSchema, nearMiss: v.optional(countSchema) },
  describe: ({ count }, scope) => msg("Spells.decoys", { count: formulaPhrase(count, scope) }),
});
type Decoys = Held<PieceOf<typeof decoys>>;

/** They fool only eyes. */
function decoysAgainst({ run, use: { userId }, targetId }: Strike): Decoys | undefined {
  const held = traitsOf(run.figures(targetId), decoys).at(-1);
  if (!held || userId === targetId || hasBlindsightOn(run, userId, targetId)) return undefined;
  const seesTruly = senseRange(run.figures(userId), "truesight") >= run.distance(userId, targetId);
  return !seesTruly && viewByEye(run, userId, targetId).seen ? held : undefined;
}

function countOf({ run, targetId }: Strike, { trait }: Decoys): number {
  return evaluate(trait.count, run.figures(targetId).scope);
}

function picksDecoy(strike: Strike, held: Decoys): boolean {
  const { run, use, targetId } = strike;
  const count = countOf(strike, held);
  const face = run.rollOne(targetId, "decoy", count + 1);
  const ruling = run.ruling(targetId, "decoy", face <= count);
  run.note(targetId, msg(ruling.value ? "Spells.meetsDecoy" : "Spells.meetsReal", { count }), {
    rule: RULE,
    ruling,
    roll: { by: use.userId, dice: [{ sides: count + 1, face }], terms: [], total: face },
    tone: ruling.value ? "failure" : "success",
  });
  return ruling.value;
}

function destroyOne(strike: Strike, held: Decoys): void {
  const { run, targetId } = strike;
  const [running, count] = [runningOf(run, targetId, held), countOf(strike, held) - 1];
  run.note(targetId, msg("Spells.decoyGone", { count }), { rule: RULE });
  if (!running) return;
  const traits = running.traits.map((trait) => (trait === held.trait ? { ...trait, count } : trait));
  if (count > 0) run.edit(targetId, running, { traits });
  else endCasting(run, targetId, running);
}

/** After a miss on the creature, whether the roll was still good enough to end a double. */
function grazes(strike: Strike, held: Decoys): boolean {
  const { run, targetId } = strike;
  const { roll, against } = run.reasons.findLast((each) => each.subject === targetId && each.against) ?? {};
  if (!roll || !against || roll.dice[0]?.face === 1) return false;
  const { nearMiss } = held.trait;
  if (nearMiss !== undefined) return against.total - roll.total <= nearMiss;
  const { creature, modifiers } = run.figures(targetId);
  return picksDecoy(strike, held) && roll.total >= 10 + SIZE_TABLE[creature.profile.size].modifier + modifiers.dex;
}

/** 35-SPELL-2: wraps the step that rolls the attack. */
export function amongDecoys(attack: (strike: Strike) => boolean): typeof attack {
  return (strike) => {
    const { run, use, targetId } = strike;
    const held = decoysAgainst(strike);
    const hit = attack(strike);
    if (!held || use.action.area || use.passive) return hit;
    if (!use.action.attack) {
      const isFooled = held.trait.nearMiss === undefined && isCast(use.action.nature) && isHostile(use);
      return !(isFooled && picksDecoy(strike, held));
    }
    if (hit ? !picksDecoy(strike, held) : !grazes(strike, held)) return hit;
    run.record(targetId, { hit: false, critical: false });
    destroyOne(strike, held);
    return false;
  };
}
