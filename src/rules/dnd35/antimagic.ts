import type { Figures } from "../engine/figures.ts";
import { msg, term } from "../engine/message.ts";
import type { Nature } from "../engine/pieces.ts";
import type { Settings } from "../engine/snapshot.ts";
import type { Strike, Use } from "../engine/use.ts";
import { bearsOn } from "../third/spell-resistance.ts";

const FIELDS = ["antimagic", "nullPsionics"];

/** The field among `conditions` that stops things of this nature (35-KIND-1 to 3, PSI-TRAN-3, PSI-TRAN-5). */
function fieldAgainst(conditions: ReadonlySet<string>, nature: Nature, settings: Settings): string | undefined {
  if (nature === "weapon" || nature === "ex") return undefined;
  return FIELDS.find((field) => conditions.has(field) && bearsOn(field === "nullPsionics", nature, settings));
}

/** 35-AM-2. */
export function isSuppressed(conditions: ReadonlySet<string>, nature: Nature, settings: Settings): boolean {
  return fieldAgainst(conditions, nature, settings) !== undefined;
}

/** 35-AM-4. */
function hasVanished({ conditions, creature }: Figures): boolean {
  const ghostly = creature.profile.type === "undead" && conditions.has("incorporeal");
  return conditions.has("antimagic") && (ghostly || conditions.has("summoned"));
}

/** 35-AM-1. */
export function allowInField({ run, userId, action }: Use): void {
  const user = run.figures(userId);
  if (hasVanished(user)) run.refuse(msg("Reason.vanished"), "35-AM-4");
  const field = fieldAgainst(user.conditions, action.nature, user.settings);
  if (field) run.refuse(msg("Refusal.inField", { field: term("Condition", field) }), "35-AM-1");
}

export function reachThroughField({ run, use, targetId }: Strike): boolean {
  const target = run.figures(targetId);
  const field = fieldAgainst(target.conditions, use.action.nature, target.settings);
  if (hasVanished(target)) run.note(targetId, msg("Reason.vanished"), { rule: "35-AM-4", tone: "failure" });
  else if (field)
    run.note(targetId, msg("Reason.inField", { field: term("Condition", field) }), {
      rule: "35-AM-1",
      tone: "failure",
    });
  else return true;
  return false;
}
