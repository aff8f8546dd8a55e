import type { Figures } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { figureName, sum } from "../../engine/modifiers.ts";
import type { Use } from "../../engine/use.ts";
import { hasQuality } from "../../common/qualities.ts";
import { senseRange } from "../../common/senses.ts";
import { viewOf } from "./senses.ts";
import { againstDc } from "../../common/shown-rolls.ts";
import { rollD20 } from "../tests.ts";
import { isFindable, meansOfLocating } from "./locating.ts";
import { report, strangersTo, whereabouts } from "./noticing.ts";
import { isWalledOff } from "../../common/sight-lines.ts";

const USUAL_RANGE = 30;
const WIND: Record<string, number> = { upwind: 2, downwind: 0.5 };
const TRAIL_DC = 10;
const MASKED_TRAIL_DC = 20;

function pungency(figures: Figures): number {
  if (hasQuality(figures, "overpoweringSmell")) return 3;
  return hasQuality(figures, "strongSmell") ? 2 : 1;
}

/** 35-SCENT-1, 35-SCENT-2. The variant says where the source lies in the wind. */
export function sniff({ run, userId, choices }: Use, givesDirection: boolean): void {
  const sniffer = run.figures(userId);
  const own = senseRange(sniffer, "scent");
  const range = (Number.isFinite(own) ? own : USUAL_RANGE) * (WIND[choices.variant ?? ""] ?? 1);
  const rule = givesDirection ? "35-SCENT-2" : "35-SCENT-1";
  const findings = strangersTo(run, userId).flatMap((id) => {
    const other = run.figures(id);
    if (run.distance(userId, id) > range * pungency(other) || !isFindable("scent", sniffer, other, [])) return [];
    if (viewOf(run, userId, id).seen || isWalledOff(run, userId, id, "solid")) return [];
    const ruling = run.ruling<boolean>(id, "noticed", true);
    run.note(id, msg(ruling.value ? "Senses.Found.smelt" : "Senses.Found.smeltNot"), {
      rule,
      ruling,
      secret: { of: id },
    });
    run.record(id, { passed: ruling.value });
    if (!ruling.value) return [];
    const { distance = "", direction = "" } = whereabouts(run, userId, id);
    if (meansOfLocating(run, userId, id)) return [msg("Senses.pinpoints", { distance, direction })];
    return [givesDirection ? msg("Senses.smellsFrom", { direction }) : msg("Senses.smells")];
  });
  report(run, userId, findings, rule);
}

/** 35-SCENT-3. */
export function track({ run, userId, choices, variables }: Use): void {
  const rule = "35-SCENT-3";
  const dc = sum([
    { label: msg("Term.base"), value: choices.variant === "masked" ? MASKED_TRAIL_DC : TRAIL_DC },
    { label: msg("Senses.Term.age"), value: 2 * Math.max(0, variables["input.hours"] ?? 0) },
  ]);
  const bonus = run.rules.figure(run.figures(userId), "skill.survival");
  const { total, roll } = rollD20(run, { of: userId, by: userId }, "check", bonus);
  const ruling = run.ruling(userId, "passed", total >= dc.total);
  run.record(userId, { total, passed: ruling.value });
  const message = msg(ruling.value ? "Senses.follows" : "Senses.losesTrail", { skill: figureName("skill.survival") });
  run.note(userId, message, { rule, ...againstDc(roll, ruling, userId, dc) });
}
