import { addAll } from "../../common/steps.ts";
import { refill } from "../../common/uses.ts";
import { counted } from "../../engine/creature.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { Run } from "../../engine/run.ts";
import { countSchema, idSchema, termSchema } from "../../engine/schema.ts";
import type { Strike, Use } from "../../engine/use.ts";
import type { Blow } from "../harm/defences.ts";
import { kill } from "../harm/dying.ts";
import { regain } from "../harm/hit-points.ts";
import type { FifthRules } from "../hooks.ts";
import { atTurnEnd, runningKeyed, untilTurn } from "../lasting/running.ts";
import { FIFTH_DAMAGE_TYPES } from "../tables.ts";
import { hasKnack, HEADS, heads, headsOf } from "./knacks.ts";

const RULE = "24-HP-1";
/** Counters: the heads that have died since its last turn, and whether their stumps were seared. */
const [LOST, SEARED] = ["heads:lost", "heads:seared"];
const LIMBS = "uses:long:limbs";
const CUTS = "cutsThisTurn";

/** Ending a turn Bloodied, with `threshold` damage of one type taken in it, it loses a limb that fights on. */
export const limbs = defineTrait({
  kind: "limbs",
  fields: {
    threshold: countSchema,
    type: termSchema("Tag", FIFTH_DAMAGE_TYPES),
    /** What the limb is, in the bestiary. */
    key: idSchema,
    uses: countSchema,
  },
  describe: ({ threshold, type, uses }) => msg("Monsters24.limbs", { threshold, type: term("Tag", type), uses }),
});

/** Gives the total for this turn or, outside a fight, for this card. */
function addUp(run: Run, creatureId: string, amount: number): number {
  const [earlier, card] = [runningKeyed(run, creatureId, CUTS), run.inputs.id];
  const goesOn = run.turnOf !== null || earlier?.memo?.card === card;
  const total = amount + (goesOn ? Number(earlier?.memo?.total ?? 0) : 0);
  if (earlier) run.end(creatureId, earlier);
  const name = msg("Monsters24.takenThisTurn", { total });
  run.start(creatureId, { key: CUTS, name, memo: { total, card }, discreet: true, ...untilTurn(run, "end") });
  return total;
}

function noteTypes({ strike: { run, targetId }, parts }: Blow): void {
  const figures = run.figures(targetId);
  if (traitsOf(figures, heads).some(({ trait }) => parts.get(trait.stoppedBy))) run.setCount(targetId, SEARED, 1);
  for (const { trait } of traitsOf(figures, limbs)) {
    const amount = parts.get(trait.type);
    if (amount) addUp(run, targetId, amount);
  }
}

function loseHead({ run, targetId }: Strike, amount: number): void {
  const { threshold } = traitsOf(run.figures(targetId), heads)[0]?.trait ?? {};
  if (threshold === undefined || run.figures(targetId).conditions.has("dead")) return;
  const total = addUp(run, targetId, amount);
  if (total < threshold || total - amount >= threshold) return;
  run.count(targetId, HEADS, -1);
  run.count(targetId, LOST, 1);
  const count = headsOf(run.figures(targetId));
  run.note(targetId, msg("Monsters24.headDies", { count }), { rule: RULE, tone: "failure" });
  if (count <= 0) kill(run, targetId, msg("Reason.dies"), "24-DEATH-1");
}

function growHeads(run: Run, creatureId: string): void {
  const figures = run.figures(creatureId);
  const [held] = traitsOf(figures, heads);
  const [lost, isSeared] = [counted(figures.creature, LOST), counted(figures.creature, SEARED) > 0];
  refill(run, creatureId, [LOST, SEARED]);
  if (!held || lost === 0 || figures.conditions.has("dead")) return;
  if (isSeared) return run.note(creatureId, msg("Monsters24.seared"), { rule: RULE });
  run.count(creatureId, HEADS, lost * held.trait.regrows);
  run.note(creatureId, msg("Monsters24.headsGrow", { count: headsOf(run.figures(creatureId)) }), { rule: RULE });
  regain(run, creatureId, held.trait.amount);
}

function planAttackPerHead(use: Use): void {
  const { run, userId, feature, action } = use;
  const [attack] = action.routine;
  if (!attack || !hasKnack(feature, "attackPerHead")) return;
  use.action = { ...action, routine: Array.from({ length: headsOf(run.figures(userId)) }, () => attack) };
}

function shedLimb(run: Run, creatureId: string): void {
  const total = Number(runningKeyed(run, creatureId, CUTS)?.memo?.total ?? 0);
  if (total === 0) return;
  const figures = run.figures(creatureId);
  const [held] = traitsOf(figures, limbs);
  if (!held || total < held.trait.threshold || !figures.conditions.has("bloodied")) return;
  if (counted(figures.creature, LIMBS) >= held.trait.uses) return;
  const { name } = held.source;
  run.count(creatureId, LIMBS, 1);
  run.start(creatureId, { key: "severedLimb", name, memo: { summon: held.trait.key, count: 1 } });
  run.start(creatureId, {
    ...{ key: "exhaustion", conditions: ["exhaustion"], endsOn: ["healing"], memo: { cause: "limb" } },
    name: msg("Describe.from", { what: term("Condition", "exhaustion"), source: name }),
  });
  run.note(creatureId, msg("Monsters24.limbFalls"), { rule: "24-EXH-1" });
}

export function installSevering(rules: FifthRules): void {
  const { catalogue, use, fifth, turnEnd } = rules;
  catalogue.traits.register(heads, limbs);
  addAll(use.plan, { attackPerHead: planAttackPerHead });
  addAll(fifth.beforeDamage, { severing: noteTypes });
  addAll(fifth.afterDamage, { heads: loseHead });
  addAll(turnEnd, { limbs: (run) => run.snapshot.creatures.forEach(({ id }) => shedLimb(run, id)) }, "until");
  atTurnEnd(rules, "heads", ({ creature }) => counted(creature, LOST) + counted(creature, SEARED) > 0, growHeads);
}
