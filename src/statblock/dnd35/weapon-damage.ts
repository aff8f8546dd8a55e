import { damage } from "../../rules/third/injury/damage.ts";
import { type Message, msg } from "../../rules/engine/message.ts";
import type { Effect } from "../../rules/engine/pieces.ts";
import { DAMAGE_NAMES, lookUp } from "../vocabulary.ts";
import type { PrintedAttack } from "./attack-lines.ts";
import type { WeaponFacts } from "./weapon-facts.ts";

export interface Blow {
  attack: PrintedAttack;
  facts: WeaponFacts;
  enhancement: number;
  /** The Strength modifier; null for a creature with no Strength. */
  strength: number | null;
  /** It follows a better attack in a full attack. */
  secondary: boolean;
}

/** A hit's first part, where that is the weapon's own damage. */
export const OWN_DAMAGE =
  /^(\d{1,3}d\d{1,3}|\d{1,3})([+-]\d{1,3})?(?: (?:points? of )?(nonlethal|subdual))?(?: damage)?$/;

function signed(value: number): string {
  return value === 0 ? "" : `${value > 0 ? "+" : ""}${value}`;
}

/** The share of Strength that comes nearest the printed bonus, the likeliest first, and what is left over. */
function strengthShare({ facts, secondary }: Blow, modifier: number, bonus: number): [share: number, rest: number] {
  const shares = secondary ? [0.5, 1, 1.5] : facts.twoHanded ? [1.5, 1, 0.5] : [1, 1.5, 0.5];
  const left = (share: number): number => bonus - (modifier > 0 ? Math.floor(modifier * share) : modifier);
  const exact = shares.find((share) => left(share) === 0);
  if (exact === undefined && bonus === 0) return [0, 0];
  const share = exact ?? shares.filter((each) => left(each) > 0).sort((a, b) => left(a) - left(b))[0] ?? shares[0] ?? 1;
  return [share, left(share)];
}

function typesOf({ attack, facts }: Blow, warnings: Message[]): string[] {
  const energy = attack.name.split(" ").flatMap((word) => lookUp(DAMAGE_NAMES, word) ?? []);
  if (attack.touch || /\bray\b/.test(attack.name)) return [energy[0] ?? "untyped"];
  if (facts.types.length > 0) return facts.types;
  warnings.push(msg("Import.guessedDamageType", { name: attack.name }));
  return ["bludgeoning"];
}

/** The weapon's own damage, built so that it shows the printed figure and follows Strength. */
export function ownDamage(blow: Blow, part: string, warnings: Message[]): Effect[] {
  const [, dice = "0", printed = "0", nonlethal] = OWN_DAMAGE.exec(part) ?? [];
  if (dice === "0") return [];
  const { attack, facts, strength } = blow;
  const [type = "untyped", ...tags] = typesOf(blow, warnings);
  const common = { type, tags, nonlethal: nonlethal !== undefined };
  const bonus = Number(printed) - blow.enhancement;
  const launch = attack.ranged ? facts.launch : "thrown";
  if (
    strength === null ||
    attack.touch ||
    attack.bonuses.length === 0 ||
    launch === "mechanical" ||
    !dice.includes("d")
  ) {
    return [damage.make({ ...common, amount: dice + signed(bonus) })];
  }
  if (launch === "bow") {
    const rating = attack.strengthRating ?? Math.max(0, Math.min(bonus, strength));
    return [
      damage.make({ ...common, amount: `${dice}+min(${rating},@str)${signed(bonus - Math.min(rating, strength))}` }),
    ];
  }
  const [share, rest] = strengthShare(blow, strength, bonus);
  return [damage.make({ ...common, amount: dice + signed(rest), strength: share })];
}
