import type { Control } from "../../common/procedure.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import type { Run } from "../../engine/run.ts";
import type { Strike } from "../../engine/use.ts";
import { spendMovement } from "../combat/movement.ts";
import { bestOfSpeeds, jumpOf, speedOf } from "../creature/speed.ts";
import { layProne } from "../harm/dying.ts";
import { endWhere } from "../lasting/running.ts";
import { standingLeap } from "../monsters/knacks.ts";
import { choose } from "../questions.ts";
import { makeCheck } from "../rolls/checks.ts";

const [EASY_DC, HARD_DC] = [10, 15];
const BY_MOVING = { activation: "free", range: { type: "personal" } } as const;

/** 24-PRONE-3. */
function stand({ run, targetId }: Strike): void {
  const speed = bestOfSpeeds(run.figures(targetId));
  if (speed === 0) run.refuse(msg("Fifth.Refusal.cannotStand"), "24-PRONE-3");
  spendMovement(run, targetId, Math.floor((speedOf(run.figures(targetId), "land").total || speed) / 2), "24-PRONE-3");
  endWhere(
    run,
    targetId,
    ({ conditions, traits }) => conditions.includes("prone") && conditions.length + traits.length === 1,
    "24-PRONE-3",
  );
}

/** 24-JUMP-1, 24-JUMP-2. It says how far the creature gets; the player moves the token, which counts the feet. */
function jump({ run, targetId }: Strike, kind: "longJump" | "highJump"): void {
  const leap = traitsOf(run.figures(targetId), standingLeap)[0]?.trait[kind];
  const hasRun = (): boolean =>
    choose(run, targetId, msg("Fifth.Ask.runUp"), "RunUp", ["running", "standing"]) === "running";
  const feet = leap ?? Math.floor(jumpOf(run.figures(targetId), kind).total / (hasRun() ? 1 : 2));
  run.note(targetId, msg(`Fifth.${kind}`, { distance: { feet }, obstacle: { feet: Math.floor(feet / 4) } }), {
    rule: "24-JUMP-1",
  });
  if (kind === "highJump") return spendMovement(run, targetId, feet, "24-JUMP-1");
  const hazard = choose(run, targetId, msg("Fifth.Ask.jumpHazard"), "JumpHazard", [
    "none",
    "obstacle",
    "landing",
    "both",
  ]);
  const passes = (skill: string): boolean =>
    makeCheck(run, { by: targetId, figure: `skill.${skill}`, dc: EASY_DC, rule: "24-JUMP-2" }).passed;
  if ((hazard === "obstacle" || hazard === "both") && !passes("athletics"))
    return run.note(targetId, msg("Fifth.hitsObstacle"), { rule: "24-JUMP-2", tone: "failure" });
  if ((hazard === "landing" || hazard === "both") && !passes("acrobatics")) fallProne(run, targetId, "24-JUMP-2");
}

function fallProne(run: Run, creatureId: string, rule: string): void {
  layProne(run, creatureId);
  run.note(creatureId, msg("Reason.gains", { what: term("Condition", "prone") }), { rule });
}

const MOVE = { notes: "", group: "movement", act: BY_MOVING };

export const MOVE_CONTROLS: Control[] = [
  { ...MOVE, key: "stand", name: { en: "Stand up", fr: "Se relever" }, when: ["self:prone"], perform: stand },
  {
    ...MOVE,
    key: "dropProne",
    name: { en: "Drop prone", fr: "Se jeter à terre" },
    when: ["!self:prone", "!self:still"],
    perform: ({ run, targetId }) => fallProne(run, targetId, "24-PRONE-3"),
  },
  {
    ...MOVE,
    key: "longJump",
    name: { en: "Long Jump", fr: "Saut en longueur" },
    when: ["!self:still"],
    perform: (strike) => jump(strike, "longJump"),
  },
  {
    ...MOVE,
    key: "highJump",
    name: { en: "High Jump", fr: "Saut en hauteur" },
    when: ["!self:still"],
    perform: (strike) => jump(strike, "highJump"),
  },
  {
    ...MOVE,
    key: "hardGoing",
    name: { en: "Cross rough water or a slippery wall", fr: "Franchir des eaux agitées ou une paroi glissante" },
    perform: ({ run, targetId }) =>
      void makeCheck(run, { by: targetId, figure: "skill.athletics", dc: HARD_DC, rule: "24-MOVE-4" }),
  },
];
