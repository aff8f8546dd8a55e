import type { Effect } from "../../rules/engine/pieces.ts";
import { fold, lookUp } from "../vocabulary.ts";
import { type Ability, stemOf } from "./abilities.ts";
import type { PrintedAttack } from "./attack-lines.ts";
import { CONDITION_NAMES, readEffects } from "./effects.ts";
import { sentencesOf, statesRules } from "./paragraphs.ts";

const EXTRA_DAMAGE = /\bdeals an (?:extra|additional) (\d+d\d+) points of (\w+) .{0,20}\b(?:every|each) time\b/;

function flatten(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) => [
    effect,
    ...("effects" in effect && effect.kind === "save" ? (effect.effects as Effect[]) : []),
  ]);
}

/** Whether the words after "plus" mean this ability: by its name, or by what it does. */
function means(part: string, { text, paragraph, attack }: Ability): boolean {
  const words = fold(part);
  if ([text, paragraph?.name ?? text].some((name) => stemOf(name) === stemOf(words) && stemOf(words))) return true;
  const [inline] = readEffects(words).effects;
  const condition = lookUp(CONDITION_NAMES, words);
  return flatten(attack?.rider ?? []).some((effect) => {
    if ("ability" in effect) return inline !== undefined && "ability" in inline && inline.ability === effect.ability;
    return effect.kind === words || ("id" in effect && effect.id === condition);
  });
}

/** Which special attack each hit carries. */
export class Riders {
  /** Abilities that some attack delivers. */
  readonly carried = new Set<Ability>();
  /** Words after "plus" that neither an ability nor the pieces explain. */
  readonly unknown = new Set<string>();
  /** Abilities that only retell extra damage which an attack line prints. */
  readonly retold = new Set<Ability>();
  readonly #named: Set<Ability>;

  constructor(
    private readonly abilities: readonly Ability[],
    attacks: readonly PrintedAttack[],
  ) {
    this.#named = new Set(attacks.flatMap(({ parts }) => parts.flatMap((part) => this.#abilityFor(part) ?? [])));
    const parts = attacks.flatMap((attack) => attack.parts.map(fold));
    for (const ability of abilities) {
      const [sentence = "", ...more] = sentencesOf(ability.paragraph?.text ?? "");
      const [, dice, type] = EXTRA_DAMAGE.exec(sentence) ?? [];
      if (dice && !statesRules(more) && parts.some((part) => part.startsWith(`${dice} ${type ?? ""}`)))
        this.retold.add(ability);
    }
  }

  #abilityFor(part: string): Ability | undefined {
    const meant = this.abilities.filter((ability) => means(part, ability));
    return meant.find(({ attack }) => attack?.rider.length) ?? meant[0];
  }

  #carry(ability: Ability): Effect[] {
    this.carried.add(ability);
    return ability.attack?.rider ?? [];
  }

  /** What one part of a hit does, if it can be said. */
  effectsOf(part: string): { effects: Effect[]; whole: boolean } {
    const ability = this.#abilityFor(part);
    if (ability?.attack?.rider.length) return { effects: this.#carry(ability), whole: ability.attack.whole };
    const read = /^\d/.test(part) ? readEffects(fold(part)) : { effects: [], whole: false };
    if (!read.whole && !ability) this.unknown.add(part);
    return read;
  }

  /** What a listed ability's paragraph gives to this attack, where no attack line mentions it. */
  unprinted({ name, ranged }: PrintedAttack): Effect[] {
    const weapon = name.split(" ").at(-1) ?? name;
    return this.abilities
      .filter((ability) => {
        const words = ability.attack?.carriedBy?.replace("bitten", "bite").split(/[^a-z]+/) ?? [];
        const names =
          words.includes(weapon) ||
          words.includes(`${weapon}s`) ||
          (words.includes("melee") && !words.includes("touch") && !ranged);
        return names && ability.listed && !this.#named.has(ability) && ability.attack?.rider.length;
      })
      .flatMap((ability) => this.#carry(ability));
  }
}
