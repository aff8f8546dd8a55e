import { COMMON, LENGTH_UNIT, NUMBER_WORD, TIME_UNIT } from "../words/common.ts";
import { after, alt, before, bracketed, dice, digits, map, mark, opt, type Parser, seq } from "./parser.ts";

const FEET_IN = { foot: 1, metre: 1 / 0.3, centimetre: 1 / 30, square: 5, mile: 5280 };
const MOST = 100_000;

const modest = map(digits, (value) => (value <= MOST ? value : undefined));

export const count: Parser<number> = alt(modest, map(NUMBER_WORD, Number));

/** "+3" or "-1". */
export const signed: Parser<number> = map(seq(mark("+-"), modest), ([sign, value]) =>
  sign === "-" ? 0 - value : value,
);
export const integer: Parser<number> = alt(signed, modest);

/** "1/2" or "3". */
export const fraction: Parser<number> = map(seq(modest, opt(after(mark("/"), modest))), ([over, under = 1]) =>
  under === 0 ? undefined : over / under,
);

/** Dice or a number, as a formula. */
export const amount: Parser<string> = alt(
  map(dice, (text) => (/^0|d0/.test(text) ? undefined : text)),
  map(count, String),
);

const mixed = alt(
  map(
    seq(modest, opt(mark("-")), modest, mark("/"), modest),
    ([whole, , over, , under]) => whole + over / (under || 1),
  ),
  fraction,
);
const length = map(
  seq(mixed, opt(mark("-")), LENGTH_UNIT),
  ([value, , unit]) => Math.round(value * FEET_IN[unit] * 2) / 2,
);

/** In feet, from feet, metres or squares. "18 m (12 c)" says it twice. */
export const distance: Parser<number> = before(length, opt(bracketed(length)));

/** "1d4 rounds", as the rules spell it. */
export const duration: Parser<string> = map(
  seq(amount, opt(COMMON.further), TIME_UNIT),
  ([value, , unit]) => `${value} ${unit}${value === "1" ? "" : "s"}`,
);

/** "12th", "17e" or "3". */
export const ordinal: Parser<number> = before(modest, opt(COMMON.nth));

/** "DC 15", "DD de 22". */
export const difficulty: Parser<number> = after(seq(COMMON.dc, opt(mark(":"))), modest);
