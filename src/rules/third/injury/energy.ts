import { DESCRIPTORS } from "../../engine/action.ts";
import { counted } from "../../engine/creature.ts";
import { scopeWithin, traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import type { Rhythm } from "../../engine/rule-set.ts";
import { formulaSchema } from "../../engine/schema.ts";
import { defenceScope, type Strike } from "../../engine/use.ts";
import { type Part, takeOff } from "./damage-parts.ts";
import { damageTypeSchema, PHYSICAL_TYPES } from "../../common/damage-types.ts";
import { immuneTo, shrugsOff } from "../../common/immunity.ts";
import { refill } from "../../common/uses.ts";

export const energyResistance = defineTrait({
  kind: "energyResistance",
  fields: { type: damageTypeSchema, amount: formulaSchema },
  describe: ({ type, amount }, scope) =>
    msg("Describe.energyResistance", { type: term("Tag", type), amount: formulaPhrase(amount, scope) }),
});

export const vulnerability = defineTrait({
  kind: "vulnerability",
  fields: { type: damageTypeSchema },
  describe: ({ type }) =>
    msg("Describe.vulnerability", { type: term(DESCRIPTORS.some((id) => id === type) ? "Descriptor" : "Tag", type) }),
});

const IMMUNITY_RULES: Record<string, string> = { fire: "35-FIRE-1", cold: "35-COLD-1" };

export function applyImmunities(strike: Strike, parts: Part[]): void {
  for (const part of parts.filter(({ amount }) => amount > 0)) {
    const fromWeapon = strike.use.action.nature === "weapon" && PHYSICAL_TYPES.includes(part.type);
    const threats = [part.type, ...(part.nonlethal ? ["nonlethal"] : []), ...(fromWeapon ? ["weapons"] : [])];
    if (shrugsOff(strike, threats, IMMUNITY_RULES[part.type] ?? "35-TYPE-1")) part.amount = 0;
  }
}

function typesIn(parts: readonly Part[]): Set<string> {
  return new Set(parts.filter(({ amount }) => amount > 0).map(({ type }) => type));
}

const RESISTED = "resisted:";

/** Where resistance counts by the round, it is whole again at the start of the creature's turn. */
export const renewResistance: Omit<Rhythm, "seconds"> = {
  applies: ({ creature }) => Object.entries(creature.tally).some(([id, count]) => id.startsWith(RESISTED) && count > 0),
  beat: (run, creatureId) => void refill(run, creatureId, [RESISTED]),
};

/** 35-RES-1, 35-RES-2. */
export function applyResistances(strike: Strike, parts: Part[]): void {
  const { run, targetId } = strike;
  const target = run.figures(targetId);
  const held = traitsOf(target, energyResistance, defenceScope(strike));
  for (const type of typesIn(parts)) {
    const amounts = held
      .filter(({ trait }) => trait.type === type)
      .map(({ trait, source }) => evaluate(trait.amount, scopeWithin(target, source.feature)));
    if (amounts.length === 0) continue;
    const amount = Math.max(...amounts);
    const ofType = parts.filter((part) => part.type === type);
    const byRound = target.settings.resistanceByRound === true;
    const left = byRound ? Math.max(0, amount - counted(target.creature, RESISTED + type)) : amount;
    const params = { type: term("Tag", type), amount, taken: takeOff(ofType, left) };
    if (byRound) run.count(targetId, RESISTED + type, params.taken);
    const secret = { of: targetId, instead: msg("Reason.resistsVeiled", { type: params.type }) };
    run.note(targetId, msg("Reason.resists", params), { rule: amounts.length > 1 ? "35-RES-2" : "35-RES-1", secret });
  }
}

const OPPOSITES = new Map([
  ["fire", "cold"],
  ["cold", "fire"],
]);

/** By the English SRD's reading, any immunity to fire or cold brings vulnerability to the other. */
function isImmuneToOpposite(strike: Strike, type: string): boolean {
  const [target, opposite] = [strike.run.figures(strike.targetId), OPPOSITES.get(type)];
  if (opposite === undefined || target.settings.immunityBringsVulnerability !== true) return false;
  return immuneTo(target, [opposite], defenceScope(strike)) !== undefined;
}

/** 35-FIRE-2, 35-COLD-2. */
export function applyVulnerabilities(strike: Strike, parts: Part[]): void {
  const { run, targetId } = strike;
  const held = traitsOf(run.figures(targetId), vulnerability, defenceScope(strike));
  for (const part of parts) {
    const isVulnerable = held.some(({ trait }) => trait.type === part.type) || isImmuneToOpposite(strike, part.type);
    if (part.amount === 0 || !isVulnerable) continue;
    const added = Math.floor(part.amount / 2);
    part.amount += added;
    const type = term("Tag", part.type);
    const secret = { of: targetId, instead: msg("Reason.vulnerableVeiled", { type }) };
    const rule = part.type === "fire" ? "35-COLD-2" : "35-FIRE-2";
    run.note(targetId, msg("Reason.vulnerable", { type, added }), { rule, secret });
  }
}
