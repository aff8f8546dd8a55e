import type { Size } from "../../rules/engine/creature.ts";
import { count, distance, duration, ordinal } from "../grammar/measures.ts";
import {
  after,
  ahead,
  alt,
  anyWord,
  as,
  before,
  digits,
  many,
  map,
  mark,
  opt,
  type Parser,
  seq,
  soon,
} from "../grammar/parser.ts";
import type { IdOf } from "../grammar/vocabulary.ts";
import { PROSE, SAVE, SAVE_RESULT, SHAPE } from "../words/abilities.ts";
import { COMMON, SIZE, TIME_UNIT } from "../words/common.ts";
import { POWER } from "../words/powers.ts";

/** Whom an ability reaches, how often, and what resists it. */
export type Delivery =
  | { is: "save"; type: IdOf<typeof SAVE> }
  | { is: "area"; shape: IdOf<typeof SHAPE>; value: number; width?: number; height?: number }
  | { is: "usesPerDay" | "sizeSteps"; value: number }
  | { is: "recharge"; duration: string }
  | { is: "frequency"; every: string; times: number | undefined }
  | { is: "largest"; size: Size }
  | { is: "eachRound" };

/** "Will" is a save only beside a DC, a result or the word itself. */
export const save: Parser<Delivery> = map(
  alt(
    after(PROSE.saveOf, SAVE),
    before(SAVE, PROSE.save),
    before(SAVE, ahead(seq(opt(mark(",(")), alt(COMMON.dc, SAVE_RESULT)))),
  ),
  (type) => ({ is: "save", type }),
);

const way = alt(POWER.high, POWER.wide, POWER.long);
const side = before(
  alt(
    seq(distance, way),
    map(seq(way, distance), ([id, feet]) => [feet, id] as const),
  ),
  seq(opt(mark(",")), opt(COMMON.and)),
);

/** "20 feet high, 25 feet wide, and 50 feet long", in any order. */
export const box: Parser<Delivery> = map(seq(side, side, side), (sides): Delivery | undefined => {
  const [value, width, height] = ["long", "wide", "high"].map((each) => sides.find(([, id]) => id === each)?.[0]);
  return value && width && height ? { is: "area", shape: "line", value, width, height } : undefined;
});

export const area: Parser<Delivery> = map(
  alt(
    map(seq(distance, opt(mark("-")), opt(PROSE.long), SHAPE), ([feet, , , shape]) => [shape, feet] as const),
    seq(SHAPE, after(many(alt(anyWord, mark(",")), 5), before(distance, opt(PROSE.long)))),
    map(alt(before(distance, PROSE.long), after(PROSE.lengthOf, distance)), (feet) => ["cone", feet] as const),
  ),
  ([shape, value]) => ({ is: "area", shape, value }),
);

export const howOften: Parser<number> = alt(as(PROSE.once, 1), as(PROSE.twice, 2), before(count, opt(PROSE.times)));

export const limit: Parser<Delivery> = alt(
  map(after(PROSE.every, duration), (wait): Delivery => ({ is: "recharge", duration: wait })),
  map(
    seq(
      howOften,
      PROSE.per,
      alt(
        duration,
        map(TIME_UNIT, (unit) => `1 ${unit}`),
      ),
    ),
    ([value, , wait]): Delivery | undefined => {
      if (wait === "1 round") return { is: "eachRound" };
      if (wait === "1 day") return { is: "usesPerDay", value };
      return value === 1 ? { is: "recharge", duration: wait } : undefined;
    },
  ),
);

/** "frequency 1/round for 6 rounds". With no stroke, it strikes only that often. */
export const frequency: Parser<Delivery> = map(
  seq(
    PROSE.frequency,
    opt(mark(":")),
    digits,
    opt(mark("/")),
    opt(digits),
    TIME_UNIT,
    opt(seq(PROSE.lasting, count, TIME_UNIT)),
  ),
  ([, , first, stroke, step = 1, unit, span]) => ({
    is: "frequency",
    every: `${step || 1} ${unit}${step > 1 ? "s" : ""}`,
    times:
      span?.[2] === unit ? Math.max(1, Math.floor(span[1] / (step || 1))) : stroke ? undefined : Math.max(1, first),
  }),
);

export const casterLevel: Parser<number> = alt(
  after(seq(PROSE.casterLevel, opt(mark(":"))), ordinal),
  after(opt(PROSE.level), before(ordinal, PROSE.casterTail)),
);

export const sizeLimit: Parser<Delivery> = alt(
  as(PROSE.anySize, { is: "largest", size: "colossal" }),
  as(PROSE.ownSize, { is: "sizeSteps", value: 0 }),
  map(after(opt(PROSE.upTo), before(SIZE, PROSE.orSmaller)), (size): Delivery => ({ is: "largest", size })),
  map(seq(count, PROSE.sizes, alt(PROSE.larger, PROSE.smaller)), ([steps, , way]): Delivery => ({
    is: "sizeSteps",
    value: way === "larger" ? steps : -steps,
  })),
  map(after(PROSE.smallerBy, soon(before(count, PROSE.sizes), 7)), (steps): Delivery => ({
    is: "sizeSteps",
    value: -steps,
  })),
);
