import { buff, inflictCondition } from "../../rules/common/buffs.ts";
import { quality } from "../../rules/common/qualities.ts";
import { modifier } from "../../rules/engine/modifiers.ts";
import type { Effect } from "../../rules/engine/pieces.ts";
import { abilityDamage, abilityDrain } from "../../rules/third/injury/ability-loss.ts";
import { damage, death } from "../../rules/third/injury/damage.ts";
import { energyDrain } from "../../rules/third/injury/negative-levels.ts";
import { repelled } from "../../rules/third/monsters/bonds.ts";
import { find } from "../grammar/parser.ts";
import { part } from "../grammar/tokens.ts";
import { PROSE } from "../words/abilities.ts";
import { POWER } from "../words/powers.ts";
import { type Account, type Placed, precedes } from "./account.ts";
import type { Dialect } from "./dialect.ts";
import { isOutcome, type Outcome } from "./outcomes.ts";
import { pieces } from "./subject.ts";
import { ownName } from "./traits.ts";

export type SaveType = "fort" | "ref" | "will";

/** What an ability does, sorted by its save. */
export interface Harm {
  save: SaveType | undefined;
  half: boolean;
  /** With no save, everything is here. */
  always: Effect[];
  failed: Effect[];
  saved: Effect[];
  descriptors: string[];
  /** The first fact of it. */
  from: Placed;
  /** A condition of it has no end. */
  isOpenEnded: boolean;
}

const NEED_NO_DURATION = ["petrified", "prone", "fatigued", "exhausted"];
const UNKNOWN_CONDITIONS = ["grappled", "incapacitated", "poisoned", "restrained"];
const SLOWED = [
  ...["attack", "ac", "save.ref"].map((to) => modifier.make({ to, value: -1 })),
  ...(["singleAction", "halfSpeed"] as const).map((id) => quality.make({ id })),
];
const FEAR = ["shaken", "frightened", "panicked", "cowering"];
// prettier-ignore
const LIKE_SPELL = {
  fear: ["panicked", "round", "fear"], confusion: ["confused", "round", "compulsion"], sleep: ["asleep", "minute", "sleep"],
  charm: ["charmed", "hour", "charm"], dominate: ["dominated", "day", "compulsion"], slow: ["", "round", ""],
  hold: ["paralyzed", "round", "compulsion"], hypnotism: ["fascinated", "round", "compulsion"],
  charmPerson: ["charmed", "hour", "charm"], dominatePerson: ["dominated", "day", "compulsion"],
  holdPerson: ["paralyzed", "round", "compulsion"],
} as const;

/** How long an outcome lasts that does not say so itself. */
export type Lasts = (unit: string) => string | undefined;

/** Undefined where the game has no piece for it. */
function effectOf(outcome: Outcome, dialect: Dialect, lasts: Lasts): Effect[] | Effect | undefined {
  switch (outcome.is) {
    case "damage":
      return damage.make({
        amount: outcome.amount,
        type: ownName(outcome.type ?? "untyped"),
        nonlethal: outcome.nonlethal,
      });
    case "abilityLoss":
      return outcome.abilities.map((ability) =>
        (outcome.drain ? abilityDrain : abilityDamage).make({ ability, amount: outcome.amount }),
      );
    case "condition": {
      const duration = outcome.duration ?? (outcome.permanent ? undefined : lasts(""));
      return UNKNOWN_CONDITIONS.includes(outcome.id)
        ? undefined
        : inflictCondition.make({ id: outcome.id, ...(duration && { duration }) });
    }
    case "spell": {
      const [id, unit] = LIKE_SPELL[outcome.id];
      const duration = lasts(unit);
      if (!duration) return undefined;
      return id ? inflictCondition.make({ id, duration }) : buff.make({ duration, traits: pieces(SLOWED) });
    }
    case "penalty": {
      const duration = lasts("");
      const traits = pieces(outcome.to.map((to) => modifier.make({ to, value: outcome.value })));
      return duration ? buff.make({ duration, traits }) : undefined;
    }
    case "movesAway": {
      const duration = lasts("");
      return duration ? buff.make({ duration, traits: pieces([repelled.make({})]) }) : undefined;
    }
    case "negativeLevels":
      return energyDrain.make({ amount: outcome.amount });
    case "bleed":
      return dialect.bleed(outcome.amount);
    case "death":
      return death.make({});
    case "catchFire":
      return undefined;
  }
}

/** A time in the same sentence, or else the time that a spell of that caster level lasts. */
export function lastsFor(account: Account, placed: Placed): Lasts {
  return (unit) => {
    const stated = account
      .all("lasting")
      .find(({ sentence }) => sentence === placed.sentence || placed.sentence === sentence - 1);
    if (stated) account.use(stated);
    const level = unit ? account.peek("casterLevel")?.value : undefined;
    return stated?.duration ?? (level ? `${level} ${unit}s` : undefined);
  };
}

/** Whether a sentence says that a victim with none of the ability left dies. */
function isFatal(account: Account): boolean {
  const at = account.sentences.findIndex((each) => find(POWER.atZero, each) && find(POWER.dies, each));
  if (at >= 0) account.settle(at);
  return at >= 0;
}

/** The effects of these outcomes, each marked as used if it could be said. */
export function effectsOf(account: Account, outcomes: readonly Placed<Outcome>[], dialect: Dialect): Effect[] {
  return outcomes.flatMap((each) => {
    const effects = [effectOf(each, dialect, lastsFor(account, each)) ?? []].flat();
    if (effects.length > 0) account.use(each);
    return each.is === "abilityLoss" && isFatal(account)
      ? effects.map((effect) => ({ ...effect, fatal: true }))
      : effects;
  });
}

function hasEnd(each: Outcome): boolean {
  return each.is !== "condition" || each.permanent || each.duration !== undefined || NEED_NO_DURATION.includes(each.id);
}

/** "Paralysis" and "death" are as often the names of things as what happens. */
function isCertain(each: Outcome): boolean {
  return (
    each.is !== "death" &&
    each.is !== "catchFire" &&
    (each.is !== "condition" || each.permanent || each.duration !== undefined)
  );
}

function descriptorsOf(outcomes: readonly Outcome[]): string[] {
  return outcomes.flatMap((each) => {
    if (each.is === "spell") return each.id === "slow" ? [] : ["mindAffecting", LIKE_SPELL[each.id][2]];
    return each.is === "condition" && FEAR.includes(each.id) ? ["mindAffecting", "fear"] : [];
  });
}

/** "Paralyzed with fear". */
function isByFear({ sentences }: Account, told: readonly Placed[]): boolean {
  return told.some(({ is, sentence, start, end }) => {
    const words = is === "condition" ? sentences[sentence] : undefined;
    return words !== undefined && find(PROSE.withFear, part(words, start, end)) !== undefined;
  });
}

/** The first harm that a text tells of: what comes before its save, with it, and in the sentences just after. */
export function harmOf(account: Account, dialect: Dialect): Harm | undefined {
  const save = account.peek("save");
  const result = account.peek("result");
  const all = account.facts.filter(isOutcome).filter(({ sentence }) => !account.isSettled(sentence));
  const within = (sentence: number | undefined): typeof all => all.filter((each) => each.sentence === sentence);
  const [first] = all.filter(isCertain);
  const at = save?.sentence;
  const isList = result !== undefined && result.sentence === at;
  const earlier = (
    first && (!save || precedes(first, save)) ? within(first.sentence) : isList ? within(at) : []
  ).filter((each) => (!save || precedes(each, save)) && (isCertain(each) || (isList && each.sentence === at)));
  const following = save ? within(at).filter((each) => precedes(save, each)) : [];
  const next =
    account.all("onFailure").find(({ sentence }) => at !== undefined && sentence > at)?.sentence ?? (at ?? -2) + 1;
  const later = following.length > 0 || (earlier.length > 0 && result) ? following : within(next).filter(isCertain);
  const success = account.all("onSuccess").find((each) => save && precedes(save, each));
  const afterSuccess = success
    ? within(success.sentence).filter((each) => precedes(success, each) && hasEnd(each))
    : [];
  const failed = later.filter((each) => !afterSuccess.includes(each));
  const [from = failed[0]] = earlier;
  if (!from) return undefined;

  const half = result?.id === "half" && earlier.concat(failed).some(({ is }) => is === "damage");
  const isOwn = !save || (failed.length > 0 && !half);
  const told = [...earlier, ...failed];
  const unique = (list: typeof all): typeof all =>
    list.filter(
      (each) =>
        each.is !== "condition" ||
        each ===
          told.findLast(
            (other) => other.is === "condition" && other.id === each.id && (hasEnd(other) || !hasEnd(each)),
          ),
    );
  const harm = {
    ...{ save: save?.type, half, from },
    always: effectsOf(account, isOwn ? unique(earlier) : [], dialect),
    failed: effectsOf(account, unique(isOwn ? failed : told), dialect),
    saved: effectsOf(account, afterSuccess, dialect),
    descriptors: [...descriptorsOf(told), ...(isByFear(account, told) ? ["mindAffecting", "fear"] : [])],
  };
  if (harm.always.length + harm.failed.length === 0) return undefined;
  if (save) account.use(save);
  if (result && (result.id !== "partial" || harm.saved.length + harm.always.length > 0)) account.use(result);
  if (success && harm.saved.length > 0) account.use(success);
  if (told.some((each) => each.is === "spell" && each.id === "fear") && harm.saved.length === 0)
    harm.saved.push(inflictCondition.make({ id: "shaken", duration: "1 round" }));
  const isOpen = (effect: Effect): boolean =>
    inflictCondition.is(effect) &&
    effect.duration === undefined &&
    told.some((each) => each.is === "condition" && each.id === effect.id && !hasEnd(each));
  return { ...harm, isOpenEnded: [...harm.always, ...harm.failed].some(isOpen) };
}
