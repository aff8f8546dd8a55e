import { msg, term } from "../../engine/message.ts";
import type { Strike } from "../../engine/use.ts";
import { type Part, totalOfParts } from "./damage-parts.ts";
import { hasQuality } from "../../common/qualities.ts";

/** Armour is a limit of the class features, which state it themselves. */
const NO_ROOM = ["bound", "squeezing", "helpless"];

/** PSI-SAVE-2, 35-EVA-1, 35-EVA-2, 35-EVA-3. */
export function halveOnSave({ run, use, targetId, facts }: Strike, parts: Part[]): void {
  const { save } = use.action;
  if (save?.onSuccess !== "half") return;
  const target = run.figures(targetId);
  const improved = hasQuality(target, "improvedEvasion");
  let evades = save.type === "ref" && (improved || hasQuality(target, "evasion"));
  const hindrance = NO_ROOM.find((id) => target.conditions.has(id));
  if (evades && hindrance) {
    const message = msg("Space.cannotEvade", { cause: term("Condition", hindrance) });
    run.note(targetId, message, { rule: "35-EVA-3", tone: "aside", secret: { of: targetId } });
    evades = false;
  }
  const saved = facts.has("saved");
  if (saved && evades) {
    for (const part of parts) part.amount = 0;
    run.note(targetId, msg("Reason.evasion"), { rule: "35-EVA-1" });
  } else if (saved || (evades && improved)) {
    for (const part of parts) part.amount = Math.floor(part.amount / 2);
    const message = msg(saved ? "Reason.halved" : "Reason.improvedEvasion", { left: totalOfParts(parts) });
    run.note(targetId, message, { rule: saved ? "PSI-SAVE-2" : "35-EVA-2" });
  }
}
