import { poolOf } from "../../common/pools.ts";
import { type Control, offer, pick } from "../../common/procedure.ts";
import { SIZE_TABLE } from "../../common/sizes.ts";
import { MINUTE } from "../../engine/duration.ts";
import { type Figures, type Pool, traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { abilityTerm, sum } from "../../engine/modifiers.ts";
import type { Run } from "../../engine/run.ts";
import { classTable } from "../creature/proficiency.ts";
import { regain } from "../harm/hit-points.ts";
import { runningKeyed } from "../lasting/running.ts";
import { wholeHitDice } from "../../engine/creature.ts";

export const HIT_DICE = "hitDice:";
const RULE = "24-REST-2";
const OPEN = "justRested";
/** A monster's Hit Die, from Tiny to Gargantuan. */
const DIE_BY_SIZE = [4, 6, 8, 10, 12, 20];

/** One pool for each size of die, the largest first. */
export function hitDicePools(figures: Figures): (Pool & { sides: number })[] {
  const { creature, classLevels } = figures;
  const counts = new Map<number, number>();
  const add = (sides = 8, count = 0): void => void counts.set(sides, (counts.get(sides) ?? 0) + count);
  add(
    DIE_BY_SIZE[Math.min(DIE_BY_SIZE.length - 1, Math.max(0, SIZE_TABLE[creature.profile.size].step + 2))],
    wholeHitDice(creature),
  );
  for (const { trait, source } of traitsOf(figures, classTable))
    add(trait.hitDie, classLevels[source.feature?.key ?? ""]);
  return [...counts]
    .filter(([, count]) => count > 0)
    .sort(([a], [b]) => b - a)
    .map(([sides, count]) => ({
      ...poolOf(figures, HIT_DICE + String(sides), msg("Fifth.Pool.hitDice", { sides }), count),
      sides,
    }));
}

function offerHitDie(run: Run, creatureId: string): void {
  const figures = run.figures(creatureId);
  if (figures.hp.value < figures.hp.max && hitDicePools(figures).some(({ value }) => value > 0))
    offer(run, creatureId, "spendHitDie");
}

/** Hit Dice are spent one at a time, just after the rest. */
export function openHitDice(run: Run, creatureId: string): void {
  const { hp } = run.figures(creatureId);
  if (hp.value === hp.max || runningKeyed(run, creatureId, OPEN)) return;
  run.start(creatureId, {
    key: OPEN,
    name: msg("Fifth.maySpendHitDice"),
    ends: { at: run.now + MINUTE },
    discreet: true,
  });
  offerHitDie(run, creatureId);
}

export const SPEND_HIT_DIE: Control = {
  key: "spendHitDie",
  name: { en: "Spend a Hit Die", fr: "Dépenser un dé de vie" },
  notes: "",
  when: [`self:running:${OPEN}`],
  perform({ run, targetId }) {
    const figures = run.figures(targetId);
    if (figures.hp.value === figures.hp.max) run.refuse(msg("Fifth.Refusal.unhurt"), RULE);
    const options = hitDicePools(figures).flatMap((pool) =>
      pool.value > 0 ? [{ id: `d${pool.sides}`, label: pool.name, pool }] : [],
    );
    const { pool } =
      pick(run, targetId, msg("Fifth.Ask.hitDie"), options) ?? run.refuse(msg("Fifth.Refusal.noHitDice"), RULE);
    run.count(targetId, pool.id, 1);
    const face = run.rollOne(targetId, "hitDie", pool.sides);
    const total = Math.max(1, face + figures.modifiers.con);
    const roll = {
      by: targetId,
      dice: [{ sides: pool.sides, face }],
      terms: sum([abilityTerm(figures, "con")]).terms,
      total,
    };
    run.note(targetId, msg("Reason.spent", { pool: pool.name, amount: 1, left: pool.value - 1 }), { rule: RULE, roll });
    regain(run, targetId, total, RULE);
    offerHitDie(run, targetId);
  },
};
