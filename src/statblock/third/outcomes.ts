import type { Ability } from "../../rules/engine/creature.ts";
import { amount, duration, signed } from "../grammar/measures.ts";
import {
  after,
  alt,
  as,
  before,
  listOf,
  longest,
  many,
  map,
  mark,
  not,
  opt,
  type Parser,
  seq,
} from "../grammar/parser.ts";
import type { IdOf } from "../grammar/vocabulary.ts";
import { MODEL_SPELL, PENALISED, PROSE } from "../words/abilities.ts";
import { ABILITY, COMMON, CONDITION, DAMAGE_TYPE } from "../words/common.ts";
import { POWER } from "../words/powers.ts";

/** What an ability does to its victim. */
export type Outcome =
  | { is: "damage"; amount: string; type: string | undefined; nonlethal: boolean }
  | { is: "abilityLoss"; amount: string; abilities: Ability[]; drain: boolean }
  | { is: "condition"; id: string; duration: string | undefined; permanent: boolean }
  | { is: "negativeLevels" | "bleed"; amount: string }
  | { is: "spell"; id: IdOf<typeof MODEL_SPELL> }
  | { is: "penalty"; value: number; to: string[] }
  | { is: "death" | "catchFire" | "movesAway" };

const OUTCOMES = [
  "damage",
  "abilityLoss",
  "condition",
  "negativeLevels",
  "bleed",
  "spell",
  "penalty",
  "death",
  "catchFire",
  "movesAway",
];

export function isOutcome<F extends { is: string }>(fact: F): fact is F & Outcome {
  return OUTCOMES.includes(fact.is);
}

const harmType = after(opt(PROSE.ofType), alt(DAMAGE_TYPE, as(PROSE.heat, "fire"), as(PROSE.lifeEnergy, "untyped")));
const quality = alt(PROSE.nonlethal, PROSE.extra, harmType);

/** "4d6 fire", "2d8 points of nonlethal damage", "damage 7d6 electricity", "2d6 points de dégâts de feu". */
const damage: Parser<Outcome> = map(
  seq(
    opt(before(PROSE.damage, opt(mark(":")))),
    // "Un froid intense" is not 1 cold damage.
    after(not(seq(PROSE.article, harmType)), amount),
    opt(PROSE.extra),
    opt(PROSE.points),
    many(quality, 3),
    opt(PROSE.damage),
    many(quality, 2),
  ),
  ([led, size, , , first, named, last]) => {
    const words = [...first, ...last];
    const type = words.find((word) => word !== "nonlethal" && word !== "extra");
    const isDamage = led ?? named ?? type ?? words.find((word) => word === "nonlethal");
    return isDamage ? { is: "damage", amount: size, type, nonlethal: words.includes("nonlethal") } : undefined;
  },
);

const loss = alt(PROSE.abilityDrain, PROSE.abilityDamage, as(PROSE.drains, "abilityDrain"));

/** "1d6 Con", "1 Str and Con", "1d4 points of Wisdom drain", "diminution permanente de 1d6 points de Constitution". */
const abilityLoss: Parser<Outcome> = map(
  seq(
    opt(before(loss, opt(mark(":")))),
    opt(COMMON.of),
    amount,
    opt(PROSE.points),
    opt(loss),
    opt(COMMON.of),
    ABILITY,
    opt(after(seq(COMMON.and, opt(COMMON.of)), ABILITY)),
    opt(loss),
  ),
  ([first, , size, , second, , ability, other, third]) => ({
    is: "abilityLoss",
    amount: size,
    abilities: other ? [ability, other] : [ability],
    drain: [first, second, third].includes("abilityDrain"),
  }),
);

export const lasting: Parser<string> = after(PROSE.lasting, duration);

const condition: Parser<Outcome> = map(
  seq(opt(PROSE.permanently), CONDITION, opt(PROSE.withFear), opt(alt(PROSE.permanently, lasting, duration))),
  ([early, id, , time]) => {
    const permanent = early !== undefined || time === "permanently";
    return { is: "condition", id, duration: permanent ? undefined : time, permanent };
  },
);

const penalised = listOf(after(opt(PROSE.penaltyOn), PENALISED), alt(seq(opt(mark(",")), COMMON.and), mark(",")));
const penalty: Parser<Outcome> = map(seq(opt(PROSE.penalty), signed, PROSE.penaltyOn, penalised), ([, value, , to]) =>
  value < 0 ? { is: "penalty", value, to } : undefined,
);

const bleeding = seq(opt(PROSE.points), opt(PROSE.damage), opt(COMMON.of), PROSE.bleed, opt(PROSE.damage));

export const outcome: Parser<Outcome> = longest<Outcome>(
  abilityLoss,
  damage,
  condition,
  penalty,
  map(before(amount, bleeding), (size) => ({ is: "bleed", amount: size })),
  map(before(alt(amount, as(PROSE.a, "1")), PROSE.negativeLevel), (size) => ({ is: "negativeLevels", amount: size })),
  map(seq(PROSE.asSpell, MODEL_SPELL, opt(PROSE.spell)), ([, id]) => ({ is: "spell", id })),
  as(PROSE.slowed, { is: "spell", id: "slow" }),
  map(alt(PROSE.death, PROSE.catchFire, POWER.movesAway), (is) => ({ is })),
);
