import { rolledAmount } from "../rules/common/buffs.ts";
import { type Figures, traitsOf } from "../rules/engine/figures.ts";
import type { Formula } from "../rules/engine/formula.ts";
import { msg, type Text } from "../rules/engine/message.ts";
import type { Trait } from "../rules/engine/pieces.ts";
import { landEffects } from "../rules/engine/pipeline.ts";
import { parse, textSchema } from "../rules/engine/schema.ts";
import type { Strike } from "../rules/engine/use.ts";

/** What a module's effect works with. All that it does through this is explained on the card, and can be undone. */
export interface Landing {
  readonly user: Figures;
  readonly target: Figures;
  /** "melee", "descriptor:fire", "hit", "critical", "saved". */
  readonly facts: ReadonlySet<string>;
  /** Works a formula out, rolling its dice. */
  roll(formula: Formula): number;
  /** Lands other effects on the target. */
  land(effects: unknown[]): void;
  note(text: Text): void;
}

export function landingOf(strike: Strike, effect: object): Landing {
  const { run, use, targetId } = strike;
  return {
    get user() {
      return run.figures(use.userId);
    },
    get target() {
      return run.figures(targetId);
    },
    facts: new Set([...use.facts, ...strike.facts]),
    roll: (formula) => rolledAmount(strike, effect, formula, "amount"),
    land: (effects) => landEffects(strike, run.rules.catalogue.effects.parseAll(effects)),
    note: (text) => run.note(targetId, msg("Reason.plain", { name: parse(textSchema, text, ["text"]) })),
  };
}

/** A creature's traits of one kind that are in force. */
export function traitsOfKind(figures: Figures, kind: string): Trait[] {
  return traitsOf(figures, { kind, is: (piece): piece is Trait => piece.kind === kind }).map(({ trait }) => trait);
}
