import type { Control } from "../../common/procedure.ts";
import { hasQuality } from "../../common/qualities.ts";
import type { Running } from "../../engine/creature.ts";
import { MINUTE, momentAfter } from "../../engine/duration.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { msg, term } from "../../engine/message.ts";
import { afflict, landEffects } from "../../engine/pipeline.ts";
import type { Run } from "../../engine/run.ts";
import { planUse, type Strike } from "../../engine/use.ts";
import { hasReaction, spendReaction } from "../combat/economy.ts";
import { announce } from "../combat/triggers.ts";
import { levelsFrom } from "../creature/exhaustion.ts";
import { speedOf } from "../creature/speed.ts";
import { condition } from "../lasting/effects.ts";
import { endWhere } from "../lasting/running.ts";
import { heldBreath } from "../monsters/knacks.ts";
import { agrees } from "../questions.ts";
import { bestSkill, makeCheck } from "../rolls/checks.ts";
import { damage } from "./damage.ts";
import { layProne } from "./dying.ts";

const [FEET_PER_DIE, MOST_FALLING_DICE] = [10, 20];
const DIVING_DC = 15;
const LEAST_BREATH = 30;
export const HOLDING_BREATH = "holdingBreath";

/** 24-BURN-1. */
export function burn(run: Run, creatureId: string): void {
  run.note(creatureId, msg("Reason.plain", { name: term("Condition", "burning") }), { rule: "24-BURN-1" });
  afflict(run, creatureId, term("Condition", "burning"), [damage.make({ amount: "1d4", type: "fire" })]);
}

/** 24-FALL-2. */
function dives(run: Run, creatureId: string): boolean {
  if (!hasReaction(run, creatureId) || !agrees(run, creatureId, "dive", msg("Fifth.Ask.dive"))) return false;
  spendReaction(run, creatureId);
  const figure = bestSkill(run.figures(creatureId), ["athletics", "acrobatics"]);
  return makeCheck(run, { by: creatureId, figure, dc: DIVING_DC, rule: "24-FALL-2" }).passed;
}

/** 24-FALL-1. */
function fall({ run, use, targetId }: Strike, intoLiquid: boolean): void {
  const place = run.place(targetId);
  const feet = (use.variables["input.squares"] ?? 0) * SQUARE || (place?.elevation ?? 0);
  if (feet <= 0) run.refuse(msg("Lasting.notAloft", { name: { creature: targetId } }), "24-FALL-1");
  if (place) run.moveTo(targetId, place, Math.max(Math.min(0, place.elevation), place.elevation - feet));
  run.note(targetId, msg("Lasting.falls", { distance: { feet } }), { rule: "24-FALL-1", tone: "failure" });
  announce({ run, on: "falls", subjectId: targetId });
  const dice = Math.min(MOST_FALLING_DICE, Math.floor(feet / FEET_PER_DIE));
  if (dice === 0) return;
  const facts = new Set(intoLiquid && dives(run, targetId) ? ["saved", "saveHalves"] : []);
  const hazard = planUse(run, { kind: "use", on: [targetId], improvised: { nature: "ex" }, unrestricted: true });
  const hurt = damage.make({ amount: `${dice}d6`, type: "bludgeoning", tags: ["falling"] });
  const strike = { run, use: { ...hazard, name: use.name }, targetId, facts };
  landEffects(strike, [hurt]);
  if ((hazard.variables.damage ?? 0) > 0)
    landEffects({ ...strike, facts: new Set() }, [condition.make({ id: "prone" })]);
}

export function staysAloft(figures: Figures): boolean {
  const { conditions } = figures;
  if (hasQuality(figures, "hover") && !conditions.has("dead")) return true;
  return speedOf(figures, "fly").total > 0 && !conditions.has("prone") && !conditions.has("incapacitated");
}

/** 24-MOVE-5. Only what has just lost the air falls: a token that cannot fly may be standing on a tower. */
export function settleFlight(run: Run, creatureId: string): void {
  const before = run.snapshot.creatures.get(creatureId);
  if (!before || (run.place(creatureId)?.elevation ?? 0) <= 0) return;
  if (!staysAloft(run.figuresOf(before)) || staysAloft(run.figures(creatureId))) return;
  if (run.followUps.some((intent) => intent.kind === "use" && intent.feature === "fall" && intent.by === creatureId))
    return;
  run.note(creatureId, msg("Fifth.losesTheAir"), { rule: "24-MOVE-5", tone: "failure" });
  run.followUps.push({ kind: "use", by: creatureId, on: [creatureId], feature: "fall" });
}

/** 24-SUFF-1. 24-BURN-2: no fire burns without air. */
export function holdBreath(run: Run, targetId: string): void {
  const figures = run.figures(targetId);
  endWhere(run, targetId, ({ conditions }) => conditions.includes("burning"), "24-BURN-2");
  if (hasQuality(figures, "breathless")) return run.note(targetId, msg("Reason.unaffected"), { rule: "24-SUFF-1" });
  const trained = traitsOf(figures, heldBreath).map(({ trait }) => momentAfter(trait.time, figures.scope, 0, null).at);
  const seconds = Math.max(LEAST_BREATH, (1 + figures.modifiers.con) * MINUTE, ...trained);
  const name = msg("Fifth.holdsBreath");
  const due = { at: run.now + seconds, turnOf: targetId };
  run.start(targetId, { key: HOLDING_BREATH, name, process: { kind: HOLDING_BREATH, due, state: {} } });
  run.note(targetId, msg("Reason.gainsFor", { what: name, time: { seconds } }), { rule: "24-SUFF-1" });
}

export function breatheAgain(run: Run, creatureId: string): void {
  endWhere(
    run,
    creatureId,
    ({ key, conditions }) => key === HOLDING_BREATH || conditions.includes("suffocating"),
    "24-SUFF-2",
  );
}

export function runOutOfBreath(run: Run, creatureId: string, due: Running[]): void {
  for (const running of due) run.end(creatureId, running);
  const name = term("Condition", "suffocating");
  run.start(creatureId, { key: "suffocating", name, conditions: ["suffocating"] });
  run.note(creatureId, msg("Reason.gains", { what: name }), { rule: "24-SUFF-2", tone: "failure" });
}

/** 24-SUFF-2: air removes the levels that its lack gave. */
export function settleBreath(run: Run, creatureId: string): void {
  const { conditions } = run.figures(creatureId);
  if (!conditions.has("exhaustion") || conditions.has("suffocating") || conditions.has("dead")) return;
  const levels = levelsFrom(run, creatureId, "air");
  for (const running of levels) run.end(creatureId, running);
  if (levels.length > 0) run.note(creatureId, msg("Fifth.breathesAgain"), { rule: "24-SUFF-2", tone: "success" });
}

const HEIGHT = [
  {
    id: "squares",
    name: { en: "Squares fallen (0: the token’s height)", fr: "Cases de chute (0 : la hauteur du pion)" },
  },
];

export const HAZARD_CONTROLS: Control[] = [
  {
    key: "fall",
    name: { en: "Fall", fr: "Chuter" },
    notes: "",
    inputs: HEIGHT,
    perform: (strike) => fall(strike, false),
  },
  {
    key: "fallIntoLiquid",
    name: { en: "Fall into water", fr: "Chuter dans l’eau" },
    notes: "",
    inputs: HEIGHT,
    perform: (strike) => fall(strike, true),
  },
  {
    key: "putOutFlames",
    name: { en: "Roll to put out the flames", fr: "Se rouler au sol pour éteindre les flammes" },
    notes: "",
    when: ["self:burning"],
    group: "combat",
    act: { activation: "action", range: { type: "personal" } },
    perform({ run, targetId }) {
      layProne(run, targetId);
      endWhere(run, targetId, ({ conditions }) => conditions.includes("burning"), "24-BURN-2");
    },
  },
  {
    key: "holdBreath",
    name: { en: "Hold one’s breath", fr: "Retenir son souffle" },
    notes: "",
    when: [`!self:running:${HOLDING_BREATH}`, "!self:suffocating"],
    perform: ({ run, targetId }) => holdBreath(run, targetId),
  },
  {
    key: "breathe",
    name: { en: "Breathe again", fr: "Respirer de nouveau" },
    notes: "",
    when: [`self:running:${HOLDING_BREATH}|self:suffocating`],
    perform: ({ run, targetId }) => breatheAgain(run, targetId),
  },
];
