import { immunity } from "../common/immunity.ts";
import { hasQuality } from "../common/qualities.ts";
import { senseRange } from "../common/senses.ts";
import type { Condition } from "../engine/conditions.ts";
import { msg } from "../engine/message.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import { Run } from "../engine/run.ts";
import { skillCheck } from "../third/checks.ts";
import { feetMoved } from "../third/combat/movement.ts";
import { has, POWERLESS, SIGHTLESS, takes } from "../third/creature/conditions.ts";
import { knockProne } from "../third/manoeuvres/trip.ts";

const HELD = [has("immobile"), has("noOpportunities")];

export const CONDITIONS: readonly Condition[] = [
  { id: "bleed", rule: "PF-CND-5", stoppedBy: ["bleed"], instantaneous: true },
  { id: "blinded", rule: "PF-CND-4", traits: [...SIGHTLESS, ...takes(-4, ["skill.perception"])] },
  { id: "broken", derived: true },
  { id: "dazzled", rule: "35-COND-5", traits: takes(-1, ["attack", "skill.perception"]) },
  { id: "deafened", rule: "35-COND-5", traits: takes(-4, ["initiative", "skill.perception"]) },
  { id: "disabled", rule: "PF-DIE-1", implies: ["staggered"], traits: [has("halfSpeed")] },
  { id: "fascinated", stoppedBy: ["mindAffecting"], traits: [...POWERLESS, ...takes(-4, ["skill.perception"])] },
  {
    id: "grappled",
    rule: "PF-CND-3",
    stoppedBy: ["grappling"],
    instantaneous: true,
    traits: [...takes(-4, ["dex"]), ...takes(-2, ["attack"], "!grappleCheck"), ...HELD],
  },
  {
    id: "incorporeal",
    rule: "PF-INC-1",
    traits: [
      immunity.make({ to: ["prone", "grappling", "bullRush"] }),
      immunity.make({ to: ["critical"], when: ["!tag:ghostTouch"] }),
    ],
  },
  {
    id: "pinned",
    rule: "PF-CND-3",
    implies: ["grappled"],
    replaces: ["grappled"],
    stoppedBy: ["grappling"],
    instantaneous: true,
    traits: [has("dexDenied"), ...takes(-4, ["ac"]), has("threatensNothing"), ...HELD],
  },
  { id: "sunlit", instantaneous: true },
];

const BLIND_MOVE_DC = 10;

/** PF-CND-4: one check, as the move passes half its speed. */
function stumbleIfBlind(run: Run, creatureId: string, feetBefore: number): void {
  const figures = run.figures(creatureId);
  if (!figures.conditions.has("blinded") || figures.conditions.has("prone")) return;
  if (hasQuality(figures, "blindFight") || senseRange(figures, "blindsight") > 0) return;
  const half = run.rules.figure(figures, "speed").total / 2;
  if (feetBefore > half || feetMoved(run, creatureId) <= half) return;
  if (!skillCheck(run, creatureId, "skill.acrobatics", BLIND_MOVE_DC, msg("Pf1.movingBlind"), "PF-CND-4")) {
    knockProne(run, creatureId, "PF-CND-4");
  }
}

export function installBlindMoves({ tactics }: RuleSet): void {
  if (!tactics) return;
  const { moved } = tactics;
  tactics.moved = (run, intent) => {
    const before = feetMoved(run, intent.by);
    moved(run, intent);
    stumbleIfBlind(run, intent.by, before);
  };
}
