import type { Ability } from "../../rules/engine/creature.ts";
import { count, difficulty, distance, duration, signed } from "../grammar/measures.ts";
import {
  after,
  alt,
  anyWord,
  as,
  before,
  bracketed,
  brackets,
  dice,
  digits,
  longestByFirstWord,
  many,
  map,
  mark,
  maybeBracketed,
  not,
  opt,
  type Parser,
  seq,
  soon,
} from "../grammar/parser.ts";
import type { IdOf } from "../grammar/vocabulary.ts";
import { ACTIVATION, DESCRIPTOR, PROSE, SAVE_RESULT, TRIGGER } from "../words/abilities.ts";
import { ABILITY, COMMON } from "../words/common.ts";
import { area, box, casterLevel, type Delivery, frequency, limit, save, sizeLimit } from "./delivery.ts";
import { lasting, type Outcome, outcome } from "./outcomes.ts";

// prettier-ignore
type Numbered =
  | "dc" | "casterLevel" | "range" | "increment" | "distance" | "hitDice" | "tempHp" | "cure" | "checkModifier"
  | "attackBonus" | "levels";
type Timed = "immunity" | "lasting" | "onset";

const flag = alt(
  ...([PROSE.usual, PROSE.elves, PROSE.onFailure, PROSE.onSuccess, PROSE.single, PROSE.rangedTouch] as const),
  ...([
    PROSE.touchAttack,
    PROSE.eachRound,
    PROSE.living,
    PROSE.humanoids,
    PROSE.hasSaved,
    PROSE.same,
    PROSE.seeing,
    PROSE.lest,
  ] as const),
);

/** One thing that a sentence says, in no language. */
export type Fact =
  | Outcome
  | Delivery
  | { is: Numbered; value: number }
  | { is: Timed; duration: string }
  | { is: "result"; id: IdOf<typeof SAVE_RESULT> }
  | { is: "activation"; id: IdOf<typeof ACTIVATION> }
  | { is: "trigger"; id: IdOf<typeof TRIGGER> }
  | { is: "basedOn"; ability: Ability }
  | { is: "descriptors"; ids: string[] }
  | { is: "stage"; id: "initial" | "secondary" | "both" }
  | { is: "dice"; amount: string }
  | { is: IdOf<typeof flag> | "kin" };

const restOfSentence = many(alt(anyWord, digits, brackets, mark("+,")));
const basedOn: Parser<Fact> = map(
  after(
    PROSE.dcOf,
    before(
      soon(alt(before(ABILITY, seq(opt(mark("-")), PROSE.based)), after(PROSE.based, ABILITY)), 9),
      restOfSentence,
    ),
  ),
  (ability) => ({ is: "basedOn", ability }),
);

const descriptors: Parser<Fact> = map(
  after(
    seq(PROSE.thisIs, not(alt(PROSE.rangedTouch, PROSE.touchAttack))),
    many(alt(DESCRIPTOR, as(alt(anyWord, mark(",")), "")), 12),
  ),
  (ids) => ({ is: "descriptors", ids: ids.filter(Boolean) }),
);

function numbered(is: Numbered, parser: Parser<number>): Parser<Fact> {
  return map(parser, (value) => ({ is, value }));
}

function timed(is: Timed, parser: Parser<string>): Parser<Fact> {
  return map(parser, (time) => ({ is, duration: time }));
}

const kin = alt(
  bracketed(seq(PROSE.kin, many(alt(anyWord, mark(",")), 12))),
  bracketed(seq(anyWord, PROSE.kin)),
  seq(PROSE.kin, anyWord),
);

export const fact: Parser<Fact> = longestByFirstWord<Fact>(
  outcome,
  area,
  box,
  limit,
  sizeLimit,
  numbered("casterLevel", casterLevel),
  numbered("range", alt(after(PROSE.within, before(distance, opt(PROSE.orLess))), before(distance, PROSE.orLess))),
  numbered("distance", distance),
  numbered("hitDice", after(opt(PROSE.hitDice), before(digits, PROSE.fewerHitDice))),
  numbered("levels", before(count, PROSE.level)),
  numbered("checkModifier", maybeBracketed(after(opt(PROSE.modifierOf), before(signed, PROSE.checkModifier)))),
  numbered("attackBonus", after(opt(PROSE.attackBonus), signed)),
  timed("lasting", alt(lasting, duration)),
  map(SAVE_RESULT, (id) => ({ is: "result", id })),
  as(kin, { is: "kin" }),
  map(dice, (text) => ({ is: "dice", amount: text })),
  save,
  frequency,
  basedOn,
  descriptors,
  numbered("dc", difficulty),
  numbered("increment", after(PROSE.increment, distance)),
  numbered("tempHp", after(PROSE.gains, before(digits, PROSE.temporaryHp))),
  numbered("cure", after(seq(PROSE.cure, opt(mark(":"))), before(count, PROSE.consecutive))),
  timed("immunity", after(PROSE.immuneAgain, soon(lasting, 16))),
  timed(
    "onset",
    alt(
      after(seq(PROSE.onset, opt(alt(mark(":"), COMMON.of))), duration),
      before(duration, seq(COMMON.of, PROSE.onset)),
    ),
  ),
  map(ACTIVATION, (id) => ({ is: "activation", id })),
  map(TRIGGER, (id) => ({ is: "trigger", id })),
  map(alt(PROSE.both, PROSE.initial, PROSE.secondary), (id) => ({ is: "stage", id })),
  map(flag, (is) => ({ is })),
);
