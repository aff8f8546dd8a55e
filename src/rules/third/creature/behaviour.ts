import { hasQuality, quality } from "../../common/qualities.ts";
import { ROUND } from "../../engine/duration.ts";
import { msg, term } from "../../engine/message.ts";
import { landEffects } from "../../engine/pipeline.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import { planUse, type Strike } from "../../engine/use.ts";
import { isHostile } from "../combat/hostility.ts";
import { type Confusion, editionOf } from "../edition.ts";
import { endWhere } from "../injury/restore.ts";
import { type Control, offer } from "../../common/procedure.ts";
import { rollChance } from "../tests.ts";

/** Effects that last only while a condition does, by key. */
const DEPENDENTS = new Map([
  ["cornered", "panicked"],
  ["confusedTurn", "confused"],
  ["confusedGrudge", "confused"],
]);

export function endDependents(run: Run, creatureId: string): void {
  const { creature, conditions } = run.figures(creatureId);
  for (const running of creature.running) {
    const needed = DEPENDENTS.get(running.key);
    if (needed !== undefined && !conditions.has(needed)) run.end(creatureId, running);
  }
}

/** 35-FEAR-3. */
export function remindOfFear(run: Run, creatureId: string): void {
  const figures = run.figures(creatureId);
  if (!figures.conditions.has("frightened")) return;
  offer(run, creatureId, "wayOut");
  if (hasQuality(figures, "immobile")) return;
  run.note(creatureId, msg(figures.conditions.has("panicked") ? "Lasting.fear.bolts" : "Lasting.fear.flees"), {
    rule: "35-FEAR-3",
  });
  offer(run, creatureId, "cornered");
}

export const FEAR_CONTROLS: Control[] = [
  {
    key: "cornered",
    name: { en: "Cornered", fr: "Acculé" },
    notes: {
      en: "With no way to flee, the frightened may fight and the panicked cower.",
      fr: "Sans issue, une créature effrayée peut se battre et une créature paniquée se recroqueville.",
    },
    when: ["self:frightened", "!self:cowering"],
    perform({ run, targetId }) {
      const cowers = run.figures(targetId).conditions.has("panicked");
      if (cowers)
        run.start(targetId, { key: "cornered", name: term("Condition", "cowering"), conditions: ["cowering"] });
      run.note(targetId, msg(cowers ? "Lasting.fear.cowers" : "Lasting.fear.fights"), { rule: "35-FEAR-3" });
    },
  },
  {
    key: "wayOut",
    name: { en: "A way out opens", fr: "Une issue s’ouvre" },
    notes: { en: "It stops cowering and flees again.", fr: "Il cesse de se recroqueviller et reprend la fuite." },
    when: ["self:panicked", "self:cowering"],
    perform({ run, targetId }) {
      endWhere(run, targetId, ({ key }) => key === "cornered", "35-FEAR-3");
      run.note(targetId, msg("Lasting.fear.bolts"), { rule: "35-FEAR-3" });
    },
  },
];

/** A confused creature turns on whoever last attacked it. */
export function noteAttackOnConfused({ run, use, targetId }: Strike): boolean {
  if (use.userId === NOBODY || !run.figures(targetId).conditions.has("confused") || !isHostile(use)) return true;
  for (const running of run.creature(targetId).running)
    if (running.key === "confusedGrudge") run.end(targetId, running);
  run.start(targetId, { key: "confusedGrudge", name: msg("Lasting.confusion.grudge"), by: use.userId, discreet: true });
  return true;
}

export function rollConfusion(run: Run, creatureId: string): void {
  // A scenario with no sides and no tracker rolls only the dice that its format names.
  const isPlain = !run.snapshot.combat?.fighters && run.place(creatureId)?.side === undefined;
  const { creature, conditions } = run.figures(creatureId);
  if (isPlain || !conditions.has("confused")) return;
  const grudge = creature.running.find(({ key }) => key === "confusedGrudge");
  for (const running of creature.running) if (DEPENDENTS.get(running.key) === "confused") run.end(creatureId, running);
  if (hasQuality(run.figures(creatureId), "noActions")) return;
  if (grudge?.by !== undefined) {
    run.note(creatureId, msg("Lasting.confusion.strikesBack", { name: { creature: grudge.by } }));
    return;
  }
  const { face, roll } = rollChance(run, creatureId, "confusion");
  const ruling = run.ruling(creatureId, "confusion", face);
  const found = editionOf(run.rules).confusion.find(({ upTo }) => ruling.value <= upTo);
  const { deed = "attacksNearest", limit, effects }: Partial<Confusion> = found ?? {};
  const name = msg(`Lasting.confusion.${deed}`);
  run.note(creatureId, name, { roll, ruling });
  if (effects) {
    const use = planUse(run, { kind: "use", by: creatureId, on: [creatureId], improvised: { nature: "ex" } });
    landEffects({ run, use, targetId: creatureId, facts: new Set() }, effects);
  }
  if (!limit) return;
  const ends = { at: run.now + ROUND, turnOf: creatureId };
  run.start(creatureId, { key: "confusedTurn", name, traits: [quality.make({ id: limit })], ends });
}
