import { type Message, msg } from "../../rules/engine/message.ts";
import type { Effect } from "../../rules/engine/pieces.ts";
import { damage } from "../../rules/third/injury/damage.ts";
import { signed } from "../grammar/measures.ts";
import { alt, before, dice, digits, end, find, map, opt, type Parser, seq } from "../grammar/parser.ts";
import { PROSE } from "../words/abilities.ts";
import { DAMAGE_TYPE } from "../words/common.ts";
import { WEAPON } from "../words/weapons.ts";
import type { PrintedAttack } from "./attack-lines.ts";
import { ownName } from "./traits.ts";
import type { WeaponFacts } from "./weapon-facts.ts";

export interface Blow {
  attack: PrintedAttack;
  facts: WeaponFacts;
  enhancement: number;
  /** The Strength modifier; null for a creature with no Strength. */
  strength: number | null;
  /** It follows a better attack in a full attack. */
  secondary: boolean;
  /** The share of Strength that one of its abilities states. */
  stated?: number | undefined;
}

interface Printed {
  dice: string;
  bonus: number;
  nonlethal: boolean;
}

/** A hit's first part, where that is the weapon's own damage. */
export const printedDamage: Parser<Printed> = map(
  before(
    seq(
      alt(dice, map(digits, String)),
      opt(signed),
      opt(PROSE.points),
      opt(PROSE.nonlethal),
      opt(PROSE.damage),
      opt(PROSE.nonlethal),
      opt(seq(PROSE.per, WEAPON)),
    ),
    end,
  ),
  ([amount, more = 0, , early, , late]) => {
    const [rolled = "0", bonus = "0"] = amount.split(/(?=[+-])/);
    return /^0d|d0$/.test(rolled)
      ? undefined
      : { dice: rolled, bonus: Number(bonus) + more, nonlethal: (early ?? late) !== undefined };
  },
);

function withSign(value: number): string {
  return value === 0 ? "" : `${value > 0 ? "+" : ""}${value}`;
}

/** The share of Strength that comes nearest the printed bonus, the likeliest first, and what is left over. */
function strengthShare(
  { facts, secondary, stated }: Blow,
  modifier: number,
  bonus: number,
): [share: number, rest: number] {
  const usual = secondary ? [0.5, 1, 1.5] : facts.tags.includes("twoHanded") ? [1.5, 1, 0.5] : [1, 1.5, 0.5];
  const shares = stated === undefined ? usual : [stated];
  const left = (share: number): number => bonus - (modifier > 0 ? Math.floor(modifier * share) : modifier);
  const exact = shares.find((share) => left(share) === 0);
  if (exact === undefined && bonus === 0) return [0, 0];
  const share = exact ?? shares.filter((each) => left(each) > 0).sort((a, b) => left(a) - left(b))[0] ?? shares[0] ?? 1;
  return [share, left(share)];
}

function typesOf({ attack, facts }: Blow, warnings: Message[]): string[] {
  if (attack.touch || facts.id === "ray" || facts.id === "spit")
    return [ownName(find(DAMAGE_TYPE, attack.words) ?? "untyped")];
  if (facts.types.length > 0) return facts.types;
  warnings.push(msg("Import.guessedDamageType", { name: attack.name }));
  return ["bludgeoning"];
}

/** The weapon's own damage, built so that it shows the printed figure and follows Strength. */
export function ownDamage(blow: Blow, printed: Printed, warnings: Message[]): Effect[] {
  if (printed.dice === "0") return [];
  const { attack, facts, strength } = blow;
  const [type = "untyped", ...tags] = typesOf(blow, warnings);
  const common = { type, tags, nonlethal: printed.nonlethal };
  const bonus = printed.bonus - blow.enhancement;
  const launch = attack.ranged ? facts.launch : "thrown";
  const isFixed = attack.touch || attack.bonuses.length === 0 || launch === "crossbow" || !printed.dice.includes("d");
  if (strength === null || isFixed) return [damage.make({ ...common, amount: printed.dice + withSign(bonus) })];
  if (launch === "bow") {
    const rating = attack.strengthRating ?? Math.max(0, Math.min(bonus, strength));
    return [
      damage.make({
        ...common,
        amount: `${printed.dice}+min(${rating},@str)${withSign(bonus - Math.min(rating, strength))}`,
      }),
    ];
  }
  const [share, rest] = strengthShare(blow, strength, bonus);
  return [damage.make({ ...common, amount: printed.dice + withSign(rest), strength: share })];
}
