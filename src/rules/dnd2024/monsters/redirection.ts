import * as v from "valibot";
import { pick } from "../../common/procedure.ts";
import { alliesOf } from "../../common/sides.ts";
import { addAll } from "../../common/steps.ts";
import { type Size, SIZES } from "../../engine/creature.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { list, msg, term } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { NOBODY, Run } from "../../engine/run.ts";
import { choiceSchema } from "../../engine/schema.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { answering } from "../combat/answers.ts";
import { announce, occasionOf } from "../combat/triggers.ts";
import { isObject } from "../creature/objects.ts";
import type { FifthRules } from "../hooks.ts";
import { hasKnack, knackOf } from "./knacks.ts";

function standInsFor(run: Run, creatureId: string, sizes: readonly Size[]): string[] {
  return alliesOf(run, creatureId).filter((id) => {
    const figures = run.figures(id);
    const isNear = run.distance(creatureId, id) <= SQUARE && !figures.conditions.has("dead") && !isObject(figures);
    return isNear && sizes.includes(figures.creature.profile.size);
  });
}

/** In a trigger on `isTargeted`: its user changes places with an ally next to it, who takes the attack. */
export const standIn = defineEffect({
  kind: "standIn",
  order: 20,
  qualities: [],
  fields: { sizes: v.optional(v.array(choiceSchema("Size", SIZES)), ["small", "medium"]) },
  describe: ({ sizes }) =>
    msg("Monsters24.standIn", {
      sizes: list(
        sizes.map((id) => term("Size", id)),
        "or",
      ),
    }),
  land: answering(({ run, strike, subjectId }, { sizes }) => {
    const options = standInsFor(run, subjectId, sizes).map((id) => ({ id, label: { creature: id } }));
    const ally = pick(run, subjectId, msg("Monsters24.askStandIn"), options)?.id;
    const [own, other] = [run.place(subjectId), run.place(ally ?? NOBODY)];
    if (ally === undefined || !strike || !own || !other) return;
    run.moveTo(subjectId, other);
    run.moveTo(ally, own);
    strike.targetId = ally;
    run.note(ally, msg("Monsters24.takesItsPlace", { name: { creature: subjectId } }));
  }),
});

function allowWithStandIn(use: Use): void {
  const swap = use.action.effects.find(standIn.is);
  if (swap && occasionOf(use) && standInsFor(use.run, use.userId, swap.sizes).length === 0)
    use.run.refuse(msg("Refusal.noTarget", { name: use.name }));
}

function announceTarget(strike: Strike): boolean {
  const { run, use, targetId } = strike;
  if (use.action.attack) announce({ run, on: "isTargeted", subjectId: targetId, foeId: use.userId, strike });
  return true;
}

/** One die for a spell, however many rays or darts it has. */
function reachPastCarapace(strike: Strike): boolean {
  const { run, use, targetId } = strike;
  const isBolt = use.action.nature === "spell" && (use.facts.has("ranged") || use.facts.has("descriptor:missile"));
  const carapace = isBolt && targetId !== use.userId && knackOf(run.figures(targetId), "reflectsSpells");
  if (!carapace) return true;
  const rolled = use.shared.get(carapace.trait);
  const [face = 1] = rolled ?? run.roll(targetId, "table", [6]);
  use.shared.set(carapace.trait, [face]);
  const isReflected = face === 6 && use.userId !== NOBODY;
  const roll = { by: targetId, dice: [{ sides: 6, face }], terms: [], total: face };
  const what = msg(isReflected ? "Monsters24.reflects" : "Reason.unaffected");
  if (!rolled)
    run.note(targetId, msg("Fifth.because", { what, source: carapace.source.name }), { roll, tone: "failure" });
  if (isReflected) strike.targetId = use.userId;
  return isReflected;
}

function planOwnReflection(use: Use): void {
  const { run, userId, feature, targetIds } = use;
  const isMirrored = hasKnack(feature, "mirrored") && run.figures(userId).conditions.has("facingMirror");
  if (isMirrored && !targetIds.includes(userId)) targetIds.push(userId);
}

export function installRedirection({ catalogue, use }: FifthRules): void {
  catalogue.effects.register(standIn);
  addAll(use.plan, { ownReflection: planOwnReflection });
  addAll(use.allow, { standIn: allowWithStandIn });
  addAll(use.reach, { targeted: announceTarget, carapace: reachPastCarapace }, "spellFacts");
}
