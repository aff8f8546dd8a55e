import { isDirected, nearestIntersection } from "../../engine/area.ts";
import type { Figures } from "../../engine/figures.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { msg, term } from "../../engine/message.ts";
import type { Nature } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import type { Point, Settings, Zone } from "../../engine/snapshot.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { isBeyondSuppression, isInZone, zonesInForce } from "../../engine/zones.ts";
import { onlyOpensZone } from "../../common/auras.ts";
import { bearsOn } from "./spell-resistance.ts";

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
export function hasVanished({ conditions, creature }: Figures): boolean {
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

/** 35-AM-1, 35-AM-7. */
export function reachThroughField({ run, use, targetId }: Strike): boolean {
  const target = run.figures(targetId);
  const isExempt = use.facts.has("descriptor:unsuppressible");
  const field = isExempt ? undefined : fieldAgainst(target.conditions, use.action.nature, target.settings);
  if (hasVanished(target)) run.note(targetId, msg("Reason.vanished"), { rule: "35-AM-4", tone: "failure" });
  else if (field)
    run.note(targetId, msg("Reason.inField", { field: term("Condition", field) }), {
      rule: "35-AM-1",
      tone: "failure",
    });
  else return true;
  return false;
}

/** An intersection is in a field if the four squares around it are. */
function fieldOver(run: Run, zones: readonly Zone[], point: Point, nature: Nature): string | undefined {
  const { x, y } = nearestIntersection(point);
  const covering = zones.filter((zone) => {
    if (!zone.conditions.some((id) => FIELDS.includes(id))) return false;
    const elevation = run.place(zone.follows ?? "")?.elevation ?? 0;
    const around = [-SQUARE, 0].flatMap((dx) => [-SQUARE, 0].map((dy) => ({ x: x + dx, y: y + dy })));
    return around.every((corner) => isInZone(run, zone, { ...corner, space: SQUARE, elevation }));
  });
  return fieldAgainst(new Set(covering.flatMap(({ conditions }) => conditions)), nature, run.snapshot.settings);
}

/** 35-AM-3: an area centred in a field is spent, and works nowhere. A zone still opens, and waits for the field to go. */
export function startOutsideField(use: Use): boolean {
  const { run, userId, area, action } = use;
  if (!area?.origin || isDirected(area.shape) || use.facts.has("descriptor:unsuppressible")) return true;
  const field = fieldOver(run, zonesInForce(run), area.origin, action.nature);
  if (!field) return true;
  run.note(userId, msg("Space.centredInField", { field: term("Condition", field) }), {
    rule: "35-AM-3",
    tone: "failure",
  });
  return onlyOpensZone(use);
}

/** 35-AM-3, 35-AM-4, 35-AM-6: fields do not hold each other off. */
export function isZoneSuppressed(run: Run, zone: Zone, all: readonly Zone[]): boolean {
  if (isBeyondSuppression(run, zone.conditions)) return false;
  if (zone.follows !== undefined) return hasVanished(run.figures(zone.follows));
  return fieldOver(run, all, zone.centre, zone.nature ?? "ex") !== undefined;
}
