import { type Control, pick } from "../../common/procedure.ts";
import { hasQuality } from "../../common/qualities.ts";
import { SIZE_TABLE } from "../../common/sizes.ts";
import { counted, type Creature, type Running } from "../../engine/creature.ts";
import type { Figures } from "../../engine/figures.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { msg } from "../../engine/message.ts";
import { type NewRunning, NOBODY, type Run } from "../../engine/run.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { runningKeyed, runningWith, untilTurn } from "../lasting/running.ts";
import { knackOf } from "../monsters/knacks.ts";
import { endAndRelease } from "../magic/concentration.ts";
import { bestSkill, makeCheck } from "../rolls/checks.ts";

/** On a grappler: it holds someone, so its moves and its state are checked against its holds. */
const HOLDING = "holding";
export const DRAGGING = "dragging";

/** 24-GRAP-4: a hold remembers its DC and its range. */
export function seized({ run, use, targetId, save }: Strike, running: NewRunning): NewRunning {
  const { userId, range = SQUARE, variables } = use;
  if (userId !== NOBODY && userId !== targetId) run.setCount(userId, HOLDING, 1);
  const feet = Math.max(range, run.distance(userId, targetId));
  return { ...running, memo: { escape: save?.dc ?? variables.dc ?? 10, ...running.memo, range: feet } };
}

export function holdsOf(run: Run, grapplerId: string): [victimId: string, hold: Running][] {
  if (counted(run.creature(grapplerId), HOLDING) <= 0) return [];
  return [...run.snapshot.creatures.keys()].flatMap((id) =>
    runningWith(run, id, "grappled").flatMap((hold): [string, Running][] =>
      hold.by === grapplerId && id !== grapplerId ? [[id, hold]] : [],
    ),
  );
}

/** 24-GRAP-5. */
function checkHold(run: Run, victimId: string, hold: Running): void {
  const { by, memo } = hold;
  if (by === undefined || by === victimId || !run.snapshot.creatures.has(by)) return;
  const isLoose =
    hasQuality(run.figures(by), "noActions") || run.distance(by, victimId) > Number(memo?.range ?? SQUARE);
  if (isLoose) run.end(victimId, hold, msg("Fifth.holdLost", { name: { creature: by } }), "24-GRAP-5");
}

export function settleGrapple(run: Run, creatureId: string): void {
  for (const hold of runningWith(run, creatureId, "grappled")) checkHold(run, creatureId, hold);
  for (const [victimId, hold] of holdsOf(run, creatureId)) checkHold(run, victimId, hold);
  if (holdsOf(run, creatureId).length === 0) run.setCount(creatureId, HOLDING, 0);
}

/** 24-GRAP-3: those whom it drags along, and whether any of them slows it. */
export function draggedBy(run: Run, grapplerId: string): { victimIds: string[]; isHeavy: boolean } {
  const victimIds = runningKeyed(run, grapplerId, DRAGGING) ? holdsOf(run, grapplerId).map(([id]) => id) : [];
  const stepOf = (id: string): number => SIZE_TABLE[run.figures(id).creature.profile.size].step;
  const isHeavy = victimIds.some((id) => stepOf(id) > -2 && stepOf(id) > stepOf(grapplerId) - 2);
  return { victimIds, isHeavy: isHeavy && !knackOf(run.figures(grapplerId), "dragsFreely") };
}

function bondsOf({ running }: Creature): Running[] {
  return running.filter(({ memo, conditions }) => memo?.escape !== undefined || conditions.includes("grappled"));
}

/** 24-GRAP-4. A hold that the GM ticked has no DC, so the GM judges the roll. */
function escape({ run, targetId }: Strike): void {
  const bonds = bondsOf(run.creature(targetId)).map((bond) => ({ id: bond.id, label: bond.name, bond }));
  const { bond } = pick(run, targetId, msg("Fifth.Ask.escape"), bonds) ?? {};
  if (!bond) return;
  const figure = bestSkill(
    run.figures(targetId),
    bond.conditions.includes("grappled") ? ["athletics", "acrobatics"] : ["athletics"],
  );
  const dc = bond.memo?.escape === undefined ? undefined : Number(bond.memo.escape);
  const about = bond.by !== undefined && run.snapshot.creatures.has(bond.by) ? bond.by : undefined;
  if (makeCheck(run, { by: targetId, figure, dc, about, rule: "24-GRAP-4" }).passed && dc !== undefined)
    endAndRelease(run, targetId, bond);
}

/** A character has two hands, less those on a shield or a hold. It stows a weapon freely. */
export function allowFreeHand({ run, userId, feature, action }: Use): void {
  const user = run.figures(userId);
  if (feature?.key !== "unarmedStrike" || action.id !== "grapple" || !user.creature.profile.character) return;
  const busy = holdsOf(run, userId).length + (user.scope.fact("self:armor:shield") ? 1 : 0);
  if (busy >= 2) run.refuse(msg("Fifth.Refusal.noFreeHand"), "24-GRAP-4");
}

export const GRAPPLE_STATES = {
  "self:state:caught": ({ creature }: Figures) => bondsOf(creature).length > 0,
  "self:state:holding": ({ creature }: Figures) => counted(creature, HOLDING) > 0,
};

const FREELY = { activation: "free", range: { type: "personal" } } as const;

export const GRAPPLE_CONTROLS: Control[] = [
  {
    key: "escape",
    name: { en: "Escape", fr: "Se libérer" },
    notes: "",
    when: ["self:state:caught"],
    group: "combat",
    act: { ...FREELY, activation: "action" },
    perform: escape,
  },
  {
    key: "release",
    name: { en: "Let go", fr: "Lâcher prise" },
    notes: "",
    when: ["self:state:holding"],
    group: "combat",
    act: FREELY,
    perform({ run, targetId }) {
      const holds = holdsOf(run, targetId).map(([id, hold]) => ({ id, label: { creature: id }, hold }));
      const chosen = pick(run, targetId, msg("Fifth.Ask.release"), holds);
      if (chosen) run.end(chosen.id, chosen.hold, msg("Fifth.holdLost", { name: { creature: targetId } }), "24-GRAP-5");
    },
  },
  {
    key: "drag",
    name: { en: "Drag", fr: "Traîner" },
    notes: {
      en: "Those that it holds follow its moves for this turn. Otherwise, moving away lets them go.",
      fr: "Ceux qu’il tient suivent ses déplacements pour ce tour. Sinon, s’éloigner les libère.",
    },
    when: ["self:state:holding", `!self:running:${DRAGGING}`],
    group: "movement",
    act: FREELY,
    perform({ run, use, targetId }) {
      run.start(targetId, { key: DRAGGING, name: use.name, discreet: true, ...untilTurn(run, "end") });
      run.note(targetId, msg("Fifth.drags"), { rule: "24-GRAP-3" });
    },
  },
];
