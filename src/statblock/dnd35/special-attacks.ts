import { damage } from "../../rules/third/injury/damage.ts";
import type { ActionInput } from "../../rules/engine/action.ts";
import { modifierOf } from "../../rules/engine/creature.ts";
import type { Formula } from "../../rules/engine/formula.ts";
import { type Message, msg } from "../../rules/engine/message.ts";
import type { Effect, Trait } from "../../rules/engine/pieces.ts";
import { temporaryHp } from "../../rules/common/buffs.ts";
import { ENERGY_TYPES } from "../../rules/common/damage-types.ts";
import { savedEffects } from "../../rules/third/magic/saving-throw.ts";
import { numberIn } from "../text.ts";
import { fold } from "../vocabulary.ts";
import { descriptorsIn, limitsIn, reachIn, saveIn } from "./delivery.ts";
import { ABILITY, DICE } from "./effects.ts";
import { emanationOf } from "./emanations.ts";
import { abilityNamed, type Header } from "./figures.ts";
import { type Context, type Harm, readHarm } from "./harms.ts";
import { readManoeuvre } from "./manoeuvres.ts";
import { type Paragraph, sentencesOf, statesRules } from "./paragraphs.ts";

/** What the pieces can say of a paragraph. */
export interface SpecialAttack {
  /** What it adds to a hit, for the attacks that carry it. */
  rider: Effect[];
  /** The sentence that says which hits carry it, if there is one. */
  carriedBy: string | undefined;
  /** How it is used, if no attack carries it. */
  action: ActionInput | undefined;
  /** What makes a gaze or an aura work by itself. */
  trait?: Trait | undefined;
  /** The pieces say all of it. */
  whole: boolean;
}

const BASED_ON = new RegExp(`\\b(${ABILITY}) ?based`);
/** It takes more than a hit, or more than choosing to use it. */
const CONDITIONAL =
  /\b(?:twice in|with both|instead|grappl\w*|held|pinned|pins|swallow\w*|inside|engulfed|constricted|critical|charges?|each round|hour or|that (?:strikes|touches)|striking|immersed|coils|paralyzed (?:target|creature))\b/;
const ON_A_HIT =
  /\b(?:hit by|hits|struck by|bitten|touches|touch of|poisonous (?:bite|sting))\b|^[a-z ]{3,30}[;,-] ?(?:bite|claw|slam|sting)/;
const FEEDS = /\bgains (\d{1,2}) temporary hit points$/;
const PART_OF_DRAIN =
  /to remove (?:a|the|each) negative level$|^for each such negative level.{1,60} gains 5 temporary hit points$/;
const SPARES_ELVES = /\belves (?:have immunity|are immune) to this\b/;
const NOT_IN_ANTIMAGIC = ["!self:antimagic", "!foe:antimagic"];

function contextOf({ name }: Paragraph, words: string, { profile }: Header, warnings: Message[]): Context {
  const ability = abilityNamed(BASED_ON.exec(words)?.[1] ?? "");
  const bonus = ability ? modifierOf(profile.abilities[ability]) : 0;
  const dcFor = (printed: number | undefined): Formula | undefined => {
    if (!ability) return printed;
    const dc = printed ?? 10 + Math.floor(profile.hitDice / 2) + bonus;
    if (printed === undefined) warnings.push(msg("Import.guessedDc", { name, dc }));
    return `${dc - bonus}+@${ability}`;
  };
  return { name, words, dcFor, guess: (key) => void warnings.push(msg(key, { name })) };
}

function actionOf(
  { nature = "ex" }: Paragraph,
  { effects, save, partial }: Harm,
  { words, dcFor, guess }: Context,
  opening: string,
): ActionInput | undefined {
  const descriptors = descriptorsIn(words);
  const isTouch = /\b(?:making|makes|with) an? (?:\w+ ){0,2}touch attack/.test(words);
  const isRanged = words.includes("ranged touch");
  const reach = isTouch && !isRanged ? { range: { type: "reach" as const } } : reachIn(words);
  if (!reach && !descriptors.some((each) => ["breath", "gaze", "fear"].includes(each))) return undefined;
  const limits = limitsIn(words);
  if (descriptors.includes("breath") && Object.keys(limits).length === 0 && !/at will|every round/.test(words)) {
    limits.recharge = "1d4 rounds";
    guess("Import.guessedRecharge");
  }
  const energies = effects.filter(damage.is).flatMap(({ type }) => (ENERGY_TYPES.includes(type) ? [type] : []));
  return {
    nature,
    activation:
      opening.includes("free action") || /^(?:frightful presence|[a-z ]{0,20}aura|stench)/.test(words)
        ? "free"
        : "standard",
    descriptors: [...new Set([...descriptors, ...energies])],
    resistible: nature === "sp" || nature === "psiLike",
    ...(isTouch && reach?.range && !("area" in reach) && { attack: { touch: true, ranged: isRanged } }),
    ...reach,
    ...limits,
    ...(save && words.startsWith("frightful presence") && { immunity: "24 hours" }),
    ...(save && {
      save: { type: save.type, dc: dcFor(save.dc), onSuccess: save.half ? "half" : partial ? "partial" : "negates" },
    }),
    effects: effects.map((effect) => ({ ...effect })),
  };
}

function riderOf(
  { nature }: Paragraph,
  { effects, save, partial }: Harm,
  { words, dcFor }: Context,
  fed: number | undefined,
): Effect[] {
  if (save?.half || partial) return [];
  const all = [...effects, ...(fed ? [temporaryHp.make({ amount: fed, duration: "1 hour", onSelf: true })] : [])];
  const descriptors = descriptorsIn(words);
  const rider = save
    ? [
        savedEffects.make({
          type: save.type,
          dc: dcFor(save.dc) ?? save.dc,
          descriptors,
          effects: all.map((each) => ({ ...each })),
        }),
      ]
    : all;
  const when = [
    ...(nature === "su" ? NOT_IN_ANTIMAGIC : []),
    ...(SPARES_ELVES.test(words) ? ["!foe:subtype:elf"] : []),
  ];
  return when.length > 0 ? rider.map((effect) => ({ ...effect, when })) : rider;
}

const FOLLOW_UPS: [RegExp, string][] = [
  [/^(?:crush|trample):/, "bludgeoning"],
  [/^(?:rend|rake):/, "slashing"],
];

/** The damage of a crush, rend or rake, for the GM to use when it is earned. */
function followUpOf({ words }: Context): ActionInput | undefined {
  const type = FOLLOW_UPS.find(([name]) => name.test(words))?.[1];
  const amount = new RegExp(`\\b(?:deal\\w*|damage|extra|additional) (?=\\d+d)(${DICE})`).exec(words)?.[1];
  if (!type || !amount) return undefined;
  const total = numberIn(words, /attack bonus ([+-]\d{1,3})/);
  const effects = [{ ...damage.make({ amount, type, tags: type === "slashing" ? ["piercing"] : [] }) }];
  return {
    nature: "ex",
    activation: "free",
    range: { type: "reach" },
    ...(total !== undefined && { attack: { total } }),
    effects,
  };
}

export function readSpecialAttack(
  paragraph: Paragraph,
  header: Header,
  warnings: Message[],
): SpecialAttack | undefined {
  const manoeuvre = readManoeuvre(paragraph, header);
  if (manoeuvre) return manoeuvre;
  const sentences = sentencesOf(paragraph.text);
  const context = contextOf(paragraph, `${fold(paragraph.name)}: ${sentences.join(". ")}`, header, warnings);
  const followUp = followUpOf(context);
  if (followUp) return { rider: [], carriedBy: undefined, action: followUp, whole: false };
  for (const [index, sentence] of sentences.entries()) {
    const harm = readHarm(sentence, context);
    // A later save may hang on the one that could not be read.
    if (!harm && saveIn(sentence) && /\bor\b/.test(sentence)) return undefined;
    if (!harm) continue;
    const setting = sentences.slice(0, index + 1);
    if (setting.some((each) => CONDITIONAL.test(each.replace(/\bor be .*|every round/, "")))) return undefined;
    const feeding = sentences.find((each) => FEEDS.test(each) && !PART_OF_DRAIN.test(each));
    const carriedBy = setting.findLast((each) => ON_A_HIT.test(each));
    const action = carriedBy ? undefined : actionOf(paragraph, harm, context, setting.join());
    const emanation = action && emanationOf(action, context.words, sentences);
    const told = (each: string): boolean =>
      PART_OF_DRAIN.test(each) ||
      each === feeding ||
      emanation?.tells(each) === true ||
      (!action && SPARES_ELVES.test(each)) ||
      (action !== undefined &&
        setting.includes(each) &&
        !statesRules([each.replace(/\d+ feet|\d\w* (?:rounds|hours)/g, "")]));
    const rest = sentences.filter((each) => each !== sentence && !told(each));
    const placed = !action || action.area !== undefined || action.range !== undefined;
    const rider = riderOf(paragraph, harm, context, numberIn(feeding, FEEDS));
    const whole = harm.whole && placed && !statesRules(rest);
    return { rider, carriedBy, action: emanation ? emanation.action : action, trait: emanation?.trait, whole };
  }
  return undefined;
}
