import * as v from "valibot";
import { prefixed } from "../../engine/memo.ts";
import { immunity } from "../../common/immunity.ts";
import { hasQuality } from "../../common/qualities.ts";
import { type Held, traitsOf } from "../../engine/figures.ts";
import { type Scope, widen } from "../../engine/formula.ts";
import { list, msg, type Phrase, term } from "../../engine/message.ts";
import { defineTrait, type Trait } from "../../engine/pieces.ts";
import { countSchema, termSchema } from "../../engine/schema.ts";
import { defenceScope, type Strike } from "../../engine/use.ts";
import { damageTypeOf, FIFTH_DAMAGE_TYPES } from "../tables.ts";

const typesSchema = v.pipe(v.array(termSchema("Tag", [...FIFTH_DAMAGE_TYPES, "all"])), v.minLength(1));

function namesOf(types: readonly string[]): Phrase {
  return list(types.map((type) => term("Tag", type)));
}

export const resistance = defineTrait({
  kind: "resistance",
  rule: "24-DMG-2",
  fields: { to: typesSchema },
  describe: ({ to }) => msg("Fifth.Describe.resistance", { types: namesOf(to) }),
});

export const vulnerability = defineTrait({
  kind: "vulnerability",
  rule: "24-DMG-3",
  fields: { to: typesSchema },
  describe: ({ to }) => msg("Fifth.Describe.vulnerability", { types: namesOf(to) }),
});

export const damageThreshold = defineTrait({
  kind: "damageThreshold",
  rule: "24-DMG-6",
  fields: { amount: countSchema },
  describe: ({ amount }) => msg("Fifth.Describe.threshold", { amount }),
});

/** All the damage that one attack or effect deals to one creature, by type. */
export interface Blow {
  strike: Strike;
  parts: Map<string, number>;
  /** What the damage counts as, such as "tag:silver". */
  facts: Set<string>;
}

export function amountOf({ parts }: Blow): number {
  let total = 0;
  for (const amount of parts.values()) total += amount;
  return total;
}

const damageFact = prefixed("damage:");

export function blowScope({ strike, parts, facts }: Blow, types: Iterable<string> = parts.keys()): Scope {
  return widen(widen(defenceScope(strike), facts), [...types].map(damageFact));
}

export function scale({ parts }: Blow, factor: number): void {
  for (const [type, amount] of parts) parts.set(type, Math.floor(amount * factor));
}

/** 24-DMG-5. */
export function halveOnSave(blow: Blow): void {
  const { run, targetId, facts } = blow.strike;
  if (!facts.has("saveHalves")) return;
  const target = run.figures(targetId);
  const evades = facts.has("savesWith:dex") && hasQuality(target, "evasion") && !target.conditions.has("incapacitated");
  if (!evades && !facts.has("saved")) return;
  const isSpared = evades && facts.has("saved");
  scale(blow, isSpared ? 0 : 0.5);
  const key = isSpared ? "Reason.evasion" : evades ? "Fifth.evasionHalves" : "Reason.halved";
  run.note(targetId, msg(key, { left: amountOf(blow) }), { rule: "24-DMG-5" });
}

/** 24-DMG-2 to 24-DMG-5: each counts once, Resistance before Vulnerability. */
export function applyDefences(blow: Blow): void {
  const { run, targetId } = blow.strike;
  const target = run.figures(targetId);
  for (const [type, rolled] of blow.parts) {
    if (rolled === 0) continue;
    const [scope, name] = [blowScope(blow, [type]), term("Tag", type)];
    const covers = ({ trait }: Held<Trait & { to: string[] }>): boolean =>
      trait.to.some((each) => each === "all" || damageTypeOf(each) === type);
    const change = (key: string, factor: number, rule: string, { source }: Held): void => {
      const from = blow.parts.get(type) ?? 0;
      const to = Math.floor(from * factor);
      blow.parts.set(type, to);
      const secret = { of: targetId, instead: msg(`Fifth.Veiled.${key}`, { type: name }) };
      const said = msg(`Fifth.${key}`, { type: name, from, to });
      run.note(targetId, source.id === "own" ? said : msg("Fifth.because", { what: said, source: source.name }), {
        rule,
        secret,
      });
    };
    const immune = traitsOf(target, immunity, scope).find(covers);
    const resists = traitsOf(target, resistance, scope).find(covers);
    const suffers = traitsOf(target, vulnerability, scope).find(covers);
    if (immune) change("immune", 0, "24-DMG-4", immune);
    if (resists && !immune) change("resists", 0.5, "24-DMG-2", resists);
    if (suffers && !immune) change("vulnerable", 2, "24-DMG-3", suffers);
  }
}

/** 24-DMG-6. */
export function applyThreshold(blow: Blow): void {
  const { run, targetId } = blow.strike;
  const threshold = Math.max(0, ...traitsOf(run.figures(targetId), damageThreshold).map(({ trait }) => trait.amount));
  const amount = amountOf(blow);
  if (amount === 0 || amount >= threshold) return;
  scale(blow, 0);
  const secret = { of: targetId, instead: msg("Reason.unaffected") };
  run.note(targetId, msg("Fifth.underThreshold", { amount, threshold }), { rule: "24-DMG-6", secret });
}
