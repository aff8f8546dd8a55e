import { leavesUser } from "../../engine/area.ts";
import { centreOf, distanceBetween, squaresOf } from "../../engine/geometry.ts";
import { msg } from "../../engine/message.ts";
import type { Term } from "../../engine/modifiers.ts";
import type { Run } from "../../engine/run.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { coverAgainst, coverFromPoint } from "../../common/cover.ts";
import { flanks } from "./flanking.ts";
import { threatens } from "./opportunity.ts";
import { hasQuality } from "../../common/qualities.ts";
import { alliesOf, areEnemies } from "../../common/sides.ts";

const POINT_BLANK = 30;
const CLEAR_OF_FRIENDS = 10;
const USABLE_PRONE = ["crossbow", "shuriken", "natural"];

/** 35-CBT-MELEE. A large target may have a part that is far enough from every friend. */
function isInMelee(run: Run, shooterId: string, targetId: string): boolean {
  const target = run.place(targetId);
  const friends = alliesOf(run, shooterId).filter((id) => areEnemies(run, id, targetId));
  const isUp = (id: string): boolean => !["helpless", "dead"].some((each) => run.figures(id).conditions.has(each));
  const isEngaged = (id: string): boolean => isUp(id) && (threatens(run, id, targetId) || threatens(run, targetId, id));
  if (!target || !isUp(targetId) || !friends.some(isEngaged)) return false;
  const places = friends.flatMap((id) => run.place(id) ?? []);
  return squaresOf(target).every((square) => places.some((place) => distanceBetween(square, place) < CLEAR_OF_FRIENDS));
}

/** Only total cover and total concealment hinder such a shot. */
export function picksItsShot({ run, userId, facts }: Use): boolean {
  return facts.has("ranged") && hasQuality(run.figures(userId), "improvedPreciseShot");
}

/** What the board gives each side of an attack. It adds the facts "flanking" and "pointBlank" to the strike. */
export function termsOfPosition(strike: Strike): { forAttacker: Term[]; forDefender: Term[] } {
  const { run, use, targetId, facts } = strike;
  const { userId } = use;
  const [forAttacker, forDefender]: [Term[], Term[]] = [[], []];
  if (use.unrestricted || userId === targetId) return { forAttacker, forDefender };
  const melee = use.facts.has("melee");
  if (run.distance(userId, targetId) <= POINT_BLANK) facts.add("pointBlank");
  if (flanks(strike)) {
    facts.add("flanking");
    forAttacker.push({ label: msg("Combat.Term.flanking"), value: 2 });
  }
  if (melee && (run.place(userId)?.elevation ?? -Infinity) > (run.place(targetId)?.elevation ?? Infinity)) {
    forAttacker.push({ label: msg("Combat.Term.higherGround"), value: 1 });
  }
  if (!melee && !hasQuality(run.figures(userId), "preciseShot") && isInMelee(run, userId, targetId)) {
    run.note(targetId, msg("Combat.inMelee"), { rule: "35-CBT-MELEE", tone: "aside" });
    forAttacker.push({ label: msg("Combat.Term.intoMelee"), value: -4 });
  }
  const cover = coverAgainst(run, userId, targetId, melee);
  if (cover !== "none" && !picksItsShot(use)) {
    const message = msg(cover === "soft" ? "Combat.softCover" : "Combat.cover");
    run.note(targetId, message, { rule: "35-CBT-COVER", tone: "aside" });
    forDefender.push({ label: msg("Combat.Term.cover"), value: 4 });
  }
  return { forAttacker, forDefender };
}

/** 35-CBT-COVER: walls, not creatures, and not against a spread, which turns corners. */
export function coverOnSave({ run, use, targetId }: Strike): Term[] {
  const { area, save, range } = use.action;
  const user = run.place(use.userId);
  if (use.unrestricted || save?.type !== "ref" || area?.shape === "spread" || !user) return [];
  const fromUser = !area || range.type === "personal" || leavesUser(area.shape);
  const origin = use.area?.origin ?? (fromUser ? centreOf(user) : undefined);
  if (!origin || coverFromPoint(run, origin, targetId) === "none") return [];
  run.note(targetId, msg("Combat.coverOnSave"), { rule: "35-CBT-COVER", tone: "aside" });
  return [{ label: msg("Combat.Term.cover"), value: 2 }];
}

/** 35-COND-4: few weapons can be shot from the ground. */
export function allowWhileProne({ run, userId, feature, action, name, unrestricted }: Use): void {
  if (!action.attack?.ranged || feature?.type !== "weapon" || unrestricted) return;
  if (run.figures(userId).conditions.has("prone") && !feature.tags.some((tag) => USABLE_PRONE.includes(tag)))
    run.refuse(msg("Combat.notProne", { weapon: name }), "35-COND-4");
}
