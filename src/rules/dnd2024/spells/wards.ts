import { describeAll } from "../../common/classes/fixed.ts";
import { senseRange } from "../../common/senses.ts";
import { traitsOf } from "../../engine/figures.ts";
import { EMPTY_SCOPE, evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { NOBODY } from "../../engine/run.ts";
import { countSchema, effectListSchema, formulaSchema } from "../../engine/schema.ts";
import { defenceScope, type Strike } from "../../engine/use.ts";
import { distinct } from "../creature/stacking.ts";
import { damage } from "../harm/damage.ts";
import { landFrom } from "../lasting/recurring.ts";
import { makeSave } from "../rolls/saves.ts";

const DECOY_FACE = 3;

/** Its holder is elsewhere, or sealed in: nothing passes between it and others. */
export const outOfReach = defineTrait({ kind: "outOfReach", fields: {}, describe: () => msg("Sorcery.outOfReach") });

export function reachIfPresent({ run, use, targetId }: Strike): boolean {
  if (use.userId === targetId || (use.userId === NOBODY && !use.passive)) return true;
  const sides = use.passive ? [targetId] : [targetId, use.userId];
  const [held] = sides.flatMap((id) => traitsOf(run.figures(id), outOfReach));
  if (held) run.note(targetId, msg("Sorcery.keptOut", { name: held.source.name }), { tone: "failure" });
  return !held;
}

/** Spells of this level or lower do not reach its holder from outside. */
export const spellBarrier = defineTrait({
  kind: "spellBarrier",
  fields: { level: formulaSchema },
  describe: ({ level }, scope) => msg("Sorcery.spellBarrier", { level: formulaPhrase(level, scope) }),
});

export function reachPastBarrier({ run, use, targetId }: Strike): boolean {
  const { action, passive, userId, variables } = use;
  if (action.nature !== "spell") return true;
  const cast = passive ? run.zones.find(({ id }) => id === passive.zone)?.upkeep?.variables : variables;
  const held = traitsOf(run.figures(targetId), spellBarrier).find(
    ({ trait, source }) =>
      (cast?.slot ?? Infinity) <= evaluate(trait.level, EMPTY_SCOPE) &&
      !traitsOf(run.figures(userId), spellBarrier).some((own) => own.source.by === source.by),
  );
  if (held) run.note(targetId, msg("Sorcery.keptOut", { name: held.source.name }), { tone: "failure" });
  return !held;
}

/** Whoever aims an attack or a damaging spell at its holder must first make a Wisdom save. */
export const sanctuary = defineTrait({
  kind: "sanctuary",
  fields: { dc: formulaSchema },
  describe: ({ dc }, scope) => msg("Sorcery.sanctuary", { dc: formulaPhrase(dc, scope) }),
});

export function braveSanctuary({ run, use, targetId }: Strike): boolean {
  const { action, userId, passive } = use;
  const held = traitsOf(run.figures(targetId), sanctuary).at(-1);
  const isHarmful = action.attack !== undefined || (action.nature === "spell" && action.effects.some(damage.is));
  if (!held || !isHarmful || action.area || passive || userId === NOBODY) return true;
  const { name, by: from } = held.source;
  const dc = evaluate(held.trait.dc, EMPTY_SCOPE);
  const { saved } = makeSave(run, userId, { figure: "save.wis", dc, from, topic: name });
  if (!saved) run.note(targetId, msg("Sorcery.deterred", { name }), { tone: "failure" });
  return saved;
}

/** Doubles that may take a hit in its holder's place. */
export const decoys = defineTrait({
  kind: "decoys",
  fields: { count: countSchema },
  describe: ({ count }) => msg("Sorcery.decoys", { count }),
});

/** False: a double took the hit. */
export function passDecoys({ run, use, targetId }: Strike): boolean {
  const held = traitsOf(run.figures(targetId), decoys).at(-1);
  const running = run.creature(targetId).running.find(({ id }) => id === held?.source.id);
  if (!held || !running) return true;
  const attacker = run.figures(use.userId);
  const distance = run.distance(use.userId, targetId);
  const isUnfooled = (["blindsight", "truesight"] as const).some((id) => senseRange(attacker, id) >= distance);
  if (isUnfooled || attacker.conditions.has("blinded")) return true;
  const { count } = held.trait;
  const faces = run.roll(targetId, "decoys", Array<number>(count).fill(6));
  const best = Math.max(...faces);
  const ruling = run.ruling(targetId, "turnedAside", best >= DECOY_FACE);
  const roll = { by: targetId, dice: faces.map((face) => ({ sides: 6, face })), terms: [], total: best };
  run.note(targetId, msg(ruling.value ? "Sorcery.decoyHit" : "Sorcery.decoysFail", { left: count - 1 }), {
    ruling,
    roll,
  });
  if (!ruling.value) return true;
  run.record(targetId, { hit: false, critical: false });
  const traits = running.traits.map((trait) => (decoys.is(trait) ? { ...trait, count: count - 1 } : trait));
  if (count > 1) run.edit(targetId, running, { traits });
  else run.end(targetId, running, msg("Reason.ended", { name: running.name }));
  return false;
}

/** Its effects land on whoever hits its holder. */
export const retort = defineTrait({
  kind: "retort",
  fields: { effects: effectListSchema },
  describe: ({ effects }, scope, catalogue) =>
    msg("Sorcery.retort", { what: describeAll(catalogue, [], effects, scope) }),
});

export function answerHit(strike: Strike): void {
  const { run, use, targetId, facts } = strike;
  if (!facts.has("hit")) return;
  for (const held of distinct(traitsOf(run.figures(targetId), retort, defenceScope(strike))))
    landFrom(run, targetId, held, held.trait.effects, use.userId);
}
