import type { Running } from "../../engine/creature.ts";
import { msg, term } from "../../engine/message.ts";
import { Run } from "../../engine/run.ts";
import type { Use } from "../../engine/use.ts";
import { skillCheck } from "../../third/checks.ts";
import { hasEffectThatIs } from "../../third/combat/hostility.ts";
import type { Manoeuvre } from "../../third/manoeuvres/contest.ts";
import { endHold, partnersOf, startHold } from "../../third/manoeuvres/holds.ts";
import { attempt } from "./attempt.ts";
import { isHolder } from "./grapple.ts";

const RULE = "PF-CMB-3";

/** Ropes or a gullet: a hold with a DC of its own. */
function bondsOn(run: Run, creatureId: string): Running | undefined {
  return run.creature(creatureId).running.find(({ memo }) => typeof memo?.escapeDc === "number");
}

/** One check against each holder's CMD. With `reverses`, whoever wins becomes the holder. */
function escapeBy(figure: string, reverses = false): Manoeuvre {
  return {
    rule: RULE,
    allow({ run, userId }) {
      if (partnersOf(run, userId).some((id) => !isHolder(run, userId, id)) || (!reverses && bondsOn(run, userId)))
        return;
      run.refuse(msg("Manoeuvre.noGrapple"), RULE);
    },
    land({ run, use }) {
      const { userId } = use;
      const bonds = reverses ? undefined : bondsOn(run, userId);
      if (bonds && skillCheck(run, userId, figure, Number(bonds.memo?.escapeDc), bonds.name, RULE)) {
        run.end(userId, bonds, msg("Reason.ended", { name: bonds.name }), RULE);
      }
      for (const targetId of partnersOf(run, userId).filter((id) => !isHolder(run, userId, id))) {
        const strike = { run, use, targetId, facts: new Set<string>() };
        const defence = (): number => run.rules.figure(run.figures(targetId), "cmd.grapple").total;
        const isFree = figure.startsWith("skill")
          ? skillCheck(run, userId, figure, defence(), term("Pf1.Manoeuvre", "grapple"), RULE)
          : attempt(strike, { kind: "grapple", rule: RULE }).succeeded;
        if (!isFree) continue;
        endHold(run, userId, targetId);
        if (reverses) startHold(run, userId, targetId);
      }
    },
  };
}

export const escape = escapeBy("cmb.grapple");
export const slipFree = escapeBy("skill.escapeArtist");
export const reverse = escapeBy("cmb.grapple", true);

/** PF-CND-3: nothing that takes two hands and, once pinned, nothing but words, thoughts and getting free. */
export function allowInGrapple(use: Use): void {
  const { run, userId, action, feature, name } = use;
  const { conditions } = run.figures(userId);
  if (use.unrestricted || !conditions.has("grappled") || hasEffectThatIs(use, "grapple")) return;
  const needsBody =
    action.nature === "weapon" || action.components.some((each) => each === "somatic" || each === "material");
  if (conditions.has("pinned") && needsBody) run.refuse(msg("Manoeuvre.whilePinned", { name }), "PF-CND-3");
  const needsBothHands = feature?.tags.some((tag) => tag === "twoHanded" || tag === "bow");
  if (action.attack && needsBothHands) run.refuse(msg("Pf1.grapple.twoHands", { name }), "PF-CND-3");
}
