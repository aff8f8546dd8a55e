import { SQUARE } from "../../engine/geometry.ts";
import { msg, term } from "../../engine/message.ts";
import { NOBODY } from "../../engine/run.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { editionOf } from "../edition.ts";
import { isCast } from "../magic/spell-resistance.ts";
import { meansOfLocating, pinpoint } from "./locating.ts";
import { viewOf } from "./senses.ts";

/** PSI-AIM-1, for spells too: without an attack roll or an area, the target must be seen or touched. */
export function allowAimed({ run, userId, targetIds, feature, action, facts, unrestricted, name }: Use): void {
  const needsSight = !action.attack && !facts.has("area") && !facts.has("descriptor:gaze");
  if (unrestricted || !feature || !isCast(action.nature) || !needsSight || action.range.type === "reach") return;
  for (const targetId of targetIds) {
    const { seen, cause = "concealed" } = viewOf(run, userId, targetId);
    if (seen) continue;
    const offersHand = run.areAllies(userId, targetId) && run.distance(userId, targetId) <= SQUARE;
    if (offersHand || meansOfLocating(run, userId, targetId) === "grapple") continue;
    run.refuse(msg("Senses.mustSee", { name, cause: term("Sight", cause) }), "PSI-AIM-1");
  }
}

const RULE_OF_MEANS: Record<string, string> = {
  blindsense: "35-BLIND-3",
  tremorsense: "35-TREM-1",
  scent: "35-SCENT-2",
  outline: "35-INV-7",
};

/** 35-INV-7: an attack on an unseen creature goes to a square. The GM may rule that it was the wrong one. */
export function aimAtSquare({ run, use, targetId, facts }: Strike): boolean {
  const { userId } = use;
  if (!use.action.attack || userId === NOBODY || viewOf(run, userId, targetId).seen) return true;
  facts.add("unseen");
  if (use.unrestricted || !run.place(userId) || !run.place(targetId)) return true;
  const means = meansOfLocating(run, userId, targetId);
  if (means) {
    const message = msg("Senses.located", { means: term("Senses.Means", means) });
    run.note(targetId, message, { rule: RULE_OF_MEANS[means] ?? "35-INV-6", tone: "aside" });
    return true;
  }
  const ruling = run.ruling<boolean>(targetId, "rightSquare", true);
  if (ruling.value) run.note(targetId, msg("Senses.unlocated"), { rule: "35-INV-7", ruling, tone: "aside" });
  else {
    const secret = { of: NOBODY, instead: msg("Reason.miss") };
    run.note(targetId, msg("Senses.wrongSquare"), { rule: "35-INV-7", ruling, secret, tone: "failure" });
    run.record(targetId, { hit: false });
  }
  return ruling.value;
}

/** 35-INV-6: a blow from the next square tells each where the other is. */
export function locateByBlow(strike: Strike): boolean {
  const { run, use, targetId, facts } = strike;
  const { userId } = use;
  if (use.unrestricted || !facts.has("hit") || !use.facts.has("melee")) return true;
  pinpoint(run, userId, targetId);
  if (editionOf(run.rules).blowLocates(strike) && pinpoint(run, targetId, userId)) {
    run.note(targetId, msg("Senses.locatesAttacker"), { rule: "35-INV-6", tone: "aside" });
  }
  return true;
}
