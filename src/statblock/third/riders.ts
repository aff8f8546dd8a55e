import type { Effect } from "../../rules/engine/pieces.ts";
import { damage } from "../../rules/third/injury/damage.ts";
import { difficulty } from "../grammar/measures.ts";
import { find, parseAll } from "../grammar/parser.ts";
import { type Input, textOf } from "../grammar/tokens.ts";
import { type Ability, isWhole, kindOf, readAbility, stemOf } from "./abilities.ts";
import { PROSE } from "../words/abilities.ts";
import { DAMAGE_TYPE } from "../words/common.ts";
import { Account } from "./account.ts";
import type { PrintedAttack } from "./attack-lines.ts";
import { onContact } from "./contact.ts";
import { effectsOf } from "./harm.ts";
import { isOutcome } from "./outcomes.ts";
import type { Context } from "./subject.ts";
import { ownName } from "./traits.ts";
import { factsOf } from "./weapon-facts.ts";

export interface Rider {
  effects: Effect[];
  /** Every word was understood. */
  whole: boolean;
}

function flatten(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) => [effect, ...("effects" in effect ? flatten(effect.effects as Effect[]) : [])]);
}

/** Whether an ability's rider does what these words do, as "1d6 Wisdom drain" or "stun". */
function does(account: Account, { wiring }: Ability): boolean {
  const said = account.facts.find(isOutcome);
  return flatten(wiring?.rider ?? []).some(
    (effect) =>
      (said?.is === "abilityLoss" &&
        "ability" in effect &&
        said.abilities.some((each) => each === effect.ability) &&
        (!said.drain || effect.kind !== "abilityDamage") &&
        !wiring?.rider?.some(isAffliction)) ||
      (said?.is === "condition" && "id" in effect && effect.id === said.id) ||
      (said?.is === "bleed" && effect.kind === "bleed"),
  );
}

function isAffliction(effect: Effect): boolean {
  return "dc" in effect && "name" in effect;
}

/** Which special attack each hit carries. */
export class Riders {
  /** Abilities that some attack delivers. */
  readonly carried = new Set<Ability>();
  /** Abilities that only retell extra damage which an attack line prints. */
  readonly retold = new Set<Ability>();
  readonly #meant = new Map<string, Ability | undefined>();
  readonly #named: Set<Ability | undefined>;

  /** An ability that only an attack line names is added to `abilities`. */
  constructor(
    readonly abilities: Ability[],
    parts: readonly Input[],
    private readonly context: Context,
  ) {
    const printed: string[] = [];
    for (const part of parts) {
      if (this.#meant.has(textOf(part))) continue;
      const account = new Account(part);
      this.#meant.set(textOf(part), this.#abilityFor(part, account));
      printed.push(...account.all("damage").map(({ amount, type }) => `${amount} ${type ?? ""}`));
    }
    this.#named = new Set(this.#meant.values());
    for (const ability of abilities) this.#retell(ability, printed);
  }

  /** An ability whose damage an attack line prints adds only its harm to those who strike the creature. */
  #retell(ability: Ability, printed: readonly string[]): void {
    const { account, wiring, name } = ability;
    const extra = account?.peek("damage");
    // A constriction or a breath may deal the same dice as a bite, and is still an attack of its own.
    if (!account || !extra || (wiring?.traits ?? (ability.kind && wiring?.actions))) return;
    const type = extra.type ?? find(DAMAGE_TYPE, name);
    if (!type || !printed.includes(`${extra.amount} ${type}`)) return;
    const save = account.peek("save");
    if (save && save.sentence <= extra.sentence) return;
    const contact = save ? undefined : onContact(account, [damage.make({ amount: extra.amount, type: ownName(type) })]);
    ability.wiring = contact && { traits: [contact], partial: true };
    // A later save, or the same harm in a grapple, is more than the attack line tells.
    const isHeld = account.facts.some((each) => "id" in each && (each.id === "special" || each.id === "grappled"));
    if (save || isHeld) return;
    account.settle(extra.sentence);
    account.use(...account.all("dice").filter(({ amount }) => amount === extra.amount));
    if (account.whole && (contact ?? !account.says(PROSE.bareHanded))) this.retold.add(ability);
  }

  #abilityFor(part: Input, account: Account): Ability | undefined {
    const [stem, kind] = [stemOf(part), kindOf(part)];
    const isFigure = account.facts.some((each) => isOutcome(each) && "amount" in each);
    const candidates = this.abilities.filter(({ defences }) => !defences);
    const meant = [
      ...candidates.filter(({ name }) => !isFigure && stemOf(name) === stem),
      ...candidates.filter((each) => (kind !== undefined && each.kind === kind && !isFigure) || does(account, each)),
    ];
    const found = meant.find(({ wiring }) => wiring?.rider) ?? meant[0];
    if (found || isFigure || part.tokens[0]?.kind !== "word" || parseAll(difficulty, part)) return found;
    const entry = { text: textOf(part), words: part, said: undefined, hasMore: true, field: "specialAttacks" as const };
    const added = readAbility(entry, undefined, [], this.context);
    this.abilities.push(added);
    return added;
  }

  #carry(ability: Ability): Effect[] {
    this.carried.add(ability);
    return ability.wiring?.rider ?? [];
  }

  /** What one part of a hit does, if it can be said. */
  effectsOf(part: Input): Rider {
    const ability = this.#meant.get(textOf(part));
    if (ability?.wiring?.rider) return { effects: this.#carry(ability), whole: isWhole(ability) };
    // Pathfinder's rend counts the hits by itself.
    if (ability?.kind === "rend" && ability.wiring?.traits) return { effects: [], whole: isWhole(ability) };
    if (parseAll(difficulty, part)) return { effects: [], whole: true };
    const account = new Account(part);
    const effects = effectsOf(
      account,
      account.facts.filter(isOutcome).filter((each) => "amount" in each),
      this.context.dialect,
    );
    return { effects, whole: effects.length > 0 && account.whole };
  }

  /** The listed abilities whose own text gives them to this attack, where no attack line mentions them. */
  unprinted({ words, ranged }: PrintedAttack): Ability[] {
    const { id = "" } = factsOf(words);
    const same = id === "talon" || id === "pincer" ? [id, "claw"] : [id];
    const found = this.abilities.filter((ability) => {
      const { carriers = [], rider } = ability.wiring ?? {};
      const names = carriers.some((each) => same.includes(each)) || (carriers.includes("melee") && !ranged);
      // An unknown ability that was read only in part may name a weapon and yet need more than its hit.
      const isSure = (): boolean => ability.kind !== undefined || isWhole(ability);
      return names && ability.listed && rider !== undefined && !this.#named.has(ability) && isSure();
    });
    for (const ability of found) this.#carry(ability);
    return found;
  }
}
