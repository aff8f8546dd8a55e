import { count, distance, signed } from "./grammar/measures.ts";
import {
  after,
  alt,
  anyWord,
  before,
  bracketed,
  dice,
  digits,
  end,
  listOf,
  longest,
  many,
  map,
  mark,
  maybeBracketed,
  not,
  opt,
  type Parser,
  seq,
} from "./grammar/parser.ts";
import type { IdOf } from "./grammar/vocabulary.ts";
import { COMMON, CONDITION, DAMAGE_TYPE } from "./words/common.ts";
import { DEFENCE, MATERIAL, NAMED_TRAIT, SENSE, THREAT } from "./words/defences.ts";

export type SenseName = IdOf<typeof SENSE>;
export type TraitName = IdOf<typeof NAMED_TRAIT>;

/** What a phrase says, in no language and no game. Each game turns it into traits of its own. */
export type Statement =
  /** Each of `ways` is a set of tags that gets past it. */
  | { is: "damageReduction" | "regeneration"; amount: number; ways: string[][] }
  | { is: "spellResistance"; amount: number; psionic: boolean }
  | { is: "fastHealing" | "turnResistance" | "channelResistance" | "damageThreshold" | "sneakAttack"; amount: number }
  | { is: "resistance"; type: string; amount: number | undefined }
  | { is: "vulnerability" | "halfDamage"; type: string }
  /** A vulnerability to something that deals no damage. */
  | { is: "weakness"; to: string }
  /** Damage types, threats and conditions. */
  | { is: "immunity"; to: string[] }
  | { is: "sense"; sense: SenseName; feet: number | undefined }
  | { is: "named"; id: TraitName };

const comma = mark(",;");
const between = alt(seq(opt(comma), alt(COMMON.and, COMMON.or)), comma);
const figure = after(opt(alt(mark(":"), COMMON.of)), maybeBracketed(after(opt(mark("+")), digits)));

/** An item of a list, among the small words around it: "against all poison effects", "à l'acide". */
function worded<T>(
  item: Parser<T>,
  lead: Parser<unknown> = DEFENCE.lead,
  tail: Parser<unknown> = DEFENCE.tail,
): Parser<T> {
  return before(after(many(after(not(item), lead), 6), item), many(tail, 3));
}

const tag = worded(longest<string>(MATERIAL, DAMAGE_TYPE));

/** "cold iron and good" is one way past; "silver or good" and "fire, acid" are two. */
const ways: Parser<string[][]> = alt(
  before(
    listOf(listOf(tag, COMMON.and), seq(opt(mark(",")), COMMON.or)),
    not(seq(mark(","), tag, alt(mark(",)"), COMMON.or, end))),
  ),
  map(listOf(tag, between), (tags) => tags.map((each) => [each])),
);

const source = seq(opt(between), DEFENCE.source);
const sourcedTag = worded(longest<string>(MATERIAL, DAMAGE_TYPE), alt(source, DEFENCE.lead), alt(source, DEFENCE.tail));
const energy = worded(DAMAGE_TYPE);

/** "good and silver", or "good weapons and spells, silver weapons". No blow is both fire and acid, so those are two ways. */
export const lethalWays: Parser<string[][]> = longest(
  map(listOf(energy, between), (types) => types.map((type) => [type])),
  ways,
  map(listOf(listOf(sourcedTag, not(between)), opt(between)), (all) => [
    ...new Map(all.map((way) => [way.join(), way])).values(),
  ]),
);

const reduction = map(
  seq(
    DEFENCE.reduction,
    opt(mark(":")),
    maybeBracketed(
      seq(
        digits,
        mark("/"),
        alt(
          ways,
          map(alt(COMMON.none, end), (): string[][] => []),
        ),
      ),
    ),
  ),
  ([, , [amount, , past]]): Statement[] => [{ is: "damageReduction", amount, ways: past }],
);

const regeneration = map(
  seq(
    DEFENCE.regeneration,
    figure,
    opt(
      alt(
        bracketed(after(opt(DEFENCE.except), lethalWays)),
        after(alt(mark("/"), seq(opt(comma), DEFENCE.except)), lethalWays),
      ),
    ),
  ),
  ([, amount, past = []]): Statement[] => [{ is: "regeneration", amount, ways: past }],
);

const magicResistance = map(
  seq(alt(DEFENCE.spellResistance, DEFENCE.powerResistance), figure),
  ([name, amount]): Statement[] => [{ is: "spellResistance", amount, psionic: name === "powerResistance" }],
);

const rated = alt(DEFENCE.fastHealing, DEFENCE.turnResistance, DEFENCE.channelResistance, DEFENCE.damageThreshold);
const rating = map(
  alt(
    seq(rated, figure),
    map(seq(alt(signed, count), rated), ([amount, is]) => [is, amount] as const),
  ),
  ([is, amount]): Statement[] => [{ is, amount }],
);

const sneakAttack = map(
  after(DEFENCE.sneakAttack, maybeBracketed(after(opt(mark("+")), dice))),
  (text): Statement[] | undefined =>
    text.endsWith("d6") ? [{ is: "sneakAttack", amount: parseInt(text) }] : undefined,
);

function resisted(types: string[], amount: number | undefined): Statement[] {
  return types.map((type) => ({ is: "resistance", type, amount }));
}

const resistibleType = alt(
  DAMAGE_TYPE,
  map(THREAT, (id) => (id === "poison" ? id : undefined)),
);
const resistible = listOf(worded(resistibleType), between);

/** An energy with no number takes the next one: "acid and cold 10". */
export const resistedEnergies: Parser<Statement[]> = map(listOf(seq(resistible, figure), opt(between)), (groups) =>
  groups.flatMap(([types, amount]) => resisted(types, amount)),
);

const resistance = alt(
  after(
    seq(DEFENCE.resistance, opt(mark(":"))),
    alt(
      maybeBracketed(resistedEnergies),
      map(seq(figure, resistible), ([amount, types]) => resisted(types, amount)),
      map(resistible, (types) => resisted(types, undefined)),
      map(DEFENCE.allDamage, () => resisted(["all"], undefined)),
    ),
  ),
  map(seq(resistible, DEFENCE.resistance, opt(figure)), ([types, , amount]) => resisted(types, amount)),
);

/** "fire" is an item of a list of immunities, where "fire resistance 10" or "magic circle" would begin something else. */
const nextEntry = alt(
  COMMON.and,
  COMMON.or,
  DEFENCE.immunity,
  DEFENCE.vulnerability,
  DEFENCE.reduction,
  DEFENCE.spellResistance,
  SENSE,
);
const threat = before(
  worded(longest<string>(DAMAGE_TYPE, THREAT, CONDITION)),
  not(alt(digits, after(not(nextEntry), anyWord))),
);
export const threats: Parser<Statement[]> = map(listOf(threat, between), (to) => [
  { is: "immunity", to: [...new Set(to)] },
]);

function headed<T>(head: Parser<unknown>, items: Parser<T>, alone: Parser<T>): Parser<T> {
  return alt(after(seq(head, opt(mark(":"))), maybeBracketed(items)), before(alone, head));
}

function each(is: "vulnerability" | "halfDamage", types: Parser<string[]>): Parser<Statement[]> {
  return map(types, (all) => all.map((type) => ({ is, type })));
}

const SAVED_AGAINST = ["disease", "fear", "death", "mindAffecting", "charm", "compulsion", "sleep", "polymorph"];
const weakness = map(THREAT, (to): Statement | undefined =>
  SAVED_AGAINST.includes(to) ? { is: "weakness", to } : undefined,
);
const frailties = listOf(
  worded(
    alt(
      weakness,
      map(resistibleType, (type): Statement => ({ is: "vulnerability", type })),
    ),
  ),
  between,
);

const sense = map(
  seq(SENSE, opt(after(opt(DEFENCE.upTo), maybeBracketed(before(alt(distance, digits), opt(DEFENCE.radius)))))),
  ([name, feet]): Statement[] => [{ is: "sense", sense: name, feet }],
);

/** One defence, sense or named trait, or a list of one sort: "resistance to acid 5, cold 5, and fire 10". */
export const statements: Parser<Statement[]> = longest<Statement[]>(
  reduction,
  regeneration,
  magicResistance,
  rating,
  sneakAttack,
  resistance,
  headed(
    DEFENCE.immunity,
    threats,
    map(listOf(threat, COMMON.and), (to): Statement[] => [{ is: "immunity", to }]),
  ),
  headed(DEFENCE.vulnerability, frailties, each("vulnerability", listOf(energy, COMMON.and))),
  after(DEFENCE.halfDamage, each("halfDamage", listOf(sourcedTag, between))),
  sense,
  map(NAMED_TRAIT, (id) => [{ is: "named", id }]),
);
