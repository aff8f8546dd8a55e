import { aura } from "../../rules/common/auras.ts";
import { temporaryHp } from "../../rules/common/buffs.ts";
import { ENERGY_TYPES } from "../../rules/common/damage-types.ts";
import type { ActionInput } from "../../rules/engine/action.ts";
import type { Ability } from "../../rules/engine/creature.ts";
import type { Formula } from "../../rules/engine/formula.ts";
import type { Effect } from "../../rules/engine/pieces.ts";
import { abilityDamage, abilityDrain } from "../../rules/third/injury/ability-loss.ts";
import { damage, death } from "../../rules/third/injury/damage.ts";
import { savedEffects } from "../../rules/third/magic/saving-throw.ts";
import { afterHits } from "../../rules/third/monsters/after-hits.ts";
import { onceIn } from "../../rules/third/monsters/sequels.ts";
import { backlash } from "../../rules/third/spells/wards.ts";
import { gaze } from "../../rules/third/perception/gaze.ts";
import { find, findAll } from "../grammar/parser.ts";
import { DESCRIPTOR, PROSE } from "../words/abilities.ts";
import { DAMAGE_TYPE } from "../words/common.ts";
import { POWER } from "../words/powers.ts";
import { precedes } from "./account.ts";
import { type Harm, harmOf } from "./harm.ts";
import { carriersIn, dcOf, guess, pieces, type Subject, type Wiring } from "./subject.ts";

export const BODILY = ["tag:natural|tag:unarmed"];
const GAZE_RANGE = 30;
export const NOT_IN_ANTIMAGIC = ["!self:antimagic", "!foe:antimagic"];
export const LIVING = ["!self:type:undead", "!self:type:construct"];
const AURAS = ["aura", "stench", "fearAura"];
const KIND_DESCRIPTOR: Record<string, string> = { breath: "breath", gaze: "gaze", stench: "poison", poison: "poison" };

/** A harm with its DC. */
export interface Threat extends Harm {
  dc: Formula | undefined;
}

export function when(effects: readonly Effect[], facts: string[]): Effect[] {
  return effects.map((effect) => (facts.length > 0 ? { ...effect, when: [...(effect.when ?? []), ...facts] } : effect));
}

function descriptorsOf({ account, kind, words }: Subject, harm: Harm): string[] {
  const effects = [...harm.always, ...harm.failed];
  const energies = effects.filter(damage.is).flatMap(({ type }) => (ENERGY_TYPES.includes(type) ? [type] : []));
  const named = findAll(DESCRIPTOR, words).filter((id) => id !== "death" || effects.some(death.is));
  const own = KIND_DESCRIPTOR[kind ?? ""];
  return [
    ...new Set([
      ...(own ? [own] : []),
      ...named,
      ...harm.descriptors,
      ...account.all("descriptors").flatMap(({ ids }) => ids),
      ...energies,
    ]),
  ];
}

/** Where a failed save spares the victim afterwards too, the effects land once in that time. */
function sparing({ account, kind }: Subject, effects: Effect[]): Effect[] {
  const time = account.peek("immunity")?.duration;
  // A sight has that rule already.
  if (!time || kind === "sight" || !account.says(POWER.saveOrNot)) return effects;
  account.take("immunity");
  return [onceIn.make({ time, effects: pieces(effects) })];
}

/** With no save to carry them, a loss takes the descriptors itself, so that immunity to one of them stops it. */
function described(effects: readonly Effect[], descriptors: string[]): Effect[] {
  const isLoss = (effect: Effect): boolean => abilityDamage.is(effect) || abilityDrain.is(effect);
  return effects.map((effect) => (descriptors.length > 0 && isLoss(effect) ? { ...effect, descriptors } : effect));
}

/** As effects that bring their own save, and follow a hit. */
export function riderOf(subject: Subject, threat: Threat): Effect[] | undefined {
  const { account, nature } = subject;
  const { save, dc, always, failed, saved } = threat;
  if (threat.half || (save && dc === undefined)) return undefined;
  const fed = account.take("tempHp")?.value;
  const gain = fed ? [temporaryHp.make({ amount: fed, duration: "1 hour", onSelf: true })] : [];
  const descriptors = descriptorsOf(subject, threat);
  const rider =
    save && dc !== undefined
      ? [
          ...always,
          savedEffects.make({
            type: save,
            dc,
            descriptors,
            effects: pieces([...failed, ...gain]),
            onSuccess: pieces(saved),
          }),
        ]
      : [
          ...described(
            always,
            account.all("descriptors").flatMap(({ ids }) => ids),
          ),
          ...gain,
        ];
  return when(sparing(subject, rider), [
    ...(nature === "su" ? NOT_IN_ANTIMAGIC : []),
    ...(account.take("elves") ? ["!foe:subtype:elf"] : []),
  ]);
}

/** Whom it reaches: a cone, a line, all around its user, or one creature. */
function reachOf({
  account,
  kind,
}: Subject): Pick<ActionInput, "area" | "range" | "maxTargets" | "attack"> | undefined {
  const area = account.take("area");
  if (area?.shape === "cone" || area?.shape === "line") {
    const { shape, value: feet, width, height } = area;
    return { area: { shape, feet, ...(width && { width, height }) } };
  }
  const range = account.take("range")?.value ?? (area ? undefined : account.take("distance")?.value);
  const ranged = account.take("rangedTouch") !== undefined;
  if (ranged || account.take("touchAttack")) {
    const reach = !ranged ? { type: "reach" as const } : range ? { type: "fixed" as const, feet: range } : undefined;
    return reach && { range: reach, maxTargets: 1, attack: { touch: true, ranged } };
  }
  if (area) {
    const feet = area.shape === "cube" ? Math.max(5, area.value / 2) : area.value;
    const shape = area.shape === "burst" ? "burst" : "spread";
    return { range: range ? { type: "fixed", feet: range } : { type: "personal" }, area: { shape, feet } };
  }
  if (!range) return undefined;
  if (kind === "gaze" || account.peek("single")) return { range: { type: "fixed", feet: range }, maxTargets: 1 };
  return { range: { type: "personal" }, area: { shape: "burst", feet: range } };
}

export function limitsOf(subject: Subject): Pick<ActionInput, "recharge" | "usesPerDay"> {
  const { account, kind } = subject;
  const [recharge, usesPerDay] = [account.take("recharge")?.duration, account.take("usesPerDay")?.value];
  const isFree = account.take("eachRound") !== undefined;
  if (kind !== "breath" || isFree || recharge || usesPerDay)
    return { ...(recharge && { recharge }), ...(usesPerDay && { usesPerDay }) };
  guess(subject, "Import.guessedRecharge");
  return { recharge: "1d4 rounds" };
}

export function actionOf(subject: Subject, threat: Threat): ActionInput {
  const { account, kind = "", nature = kind === "breath" || kind === "gaze" ? "su" : "ex" } = subject;
  const { save, dc, half, always, failed, saved } = threat;
  const partial = save !== undefined && always.length + saved.length > 0;
  const reach = reachOf(subject);
  const immunity = account.take("immunity")?.duration;
  const takesPersons = account.take("humanoids") ?? account.all("spell").find(({ id }) => id.endsWith("Person"));
  return {
    nature,
    activation: account.peek("activation")?.id ?? (AURAS.includes(kind) ? "free" : "standard"),
    descriptors: descriptorsOf(subject, threat),
    resistible: nature === "sp" || nature === "psiLike",
    ...reach,
    ...(reach?.area && account.take("kin") && { area: { ...reach.area, affects: "enemies" } }),
    ...limitsOf(subject),
    ...(immunity && { immunity }),
    ...(takesPersons && { affects: ["foe:type:humanoid"] }),
    ...(save && { save: { type: save, dc, onSuccess: half ? "half" : partial ? "partial" : "negates" } }),
    effects: pieces([
      ...always,
      ...when(sparing(subject, failed), partial && !half ? ["!saved"] : []),
      ...when(saved, ["saved"]),
    ]),
  };
}

/** A gaze or an aura with no limit on its use works by itself. */
export function emanationOf(subject: Subject, whole: ActionInput, isOpenEnded: boolean): Wiring | undefined {
  const { account, kind = "" } = subject;
  const { area, immunity, ...action } = whole;
  if (action.usesPerDay !== undefined || action.recharge !== undefined) return undefined;
  if (kind === "gaze") {
    // One that takes a standard action does nothing to those who merely look.
    if (account.peek("activation")?.id === "standard") return undefined;
    const feet = Number(area?.feet ?? action.range?.feet ?? GAZE_RANGE);
    return {
      traits: [gaze.make({ immunity })],
      actions: [{ ...action, activation: "attack", range: { type: "fixed", feet }, maxTargets: 1 }],
    };
  }
  // A condition with no stated end would be left on whoever walked by.
  if (!AURAS.includes(kind) || !area || action.range?.type !== "personal" || isOpenEnded) return undefined;
  const { save, descriptors, effects = [] } = action;
  const sparesKin = area.affects === "enemies" || account.sentences.some((each) => find(PROSE.foesOnly, each));
  const trait = aura.make({
    ...{ nature: subject.nature ?? (kind === "stench" ? "ex" : "su"), descriptors, effects, immunity, feet: area.feet },
    affects: sparesKin || kind === "fearAura" ? "enemies" : "others",
    trigger: account.peek("eachRound") || !save ? "turn" : "both",
    ...(account.peek("living") && { whom: LIVING }),
    ...(save && { save: save.type, dc: save.dc, onSave: save.onSuccess }),
  });
  return { traits: [trait] };
}

function usualAbility({ kind }: Subject, { save }: Harm): Ability {
  return kind === "gaze" || save === "will" ? "cha" : "con";
}

/** Damage of no stated type is of the energy that the ability is named for, as a "sonic lance" is. */
function energised(effects: Effect[], { words }: Subject): Effect[] {
  return effects.map((effect) => {
    const type = damage.is(effect) && effect.type === "untyped" ? find(DAMAGE_TYPE, words) : undefined;
    return type && ENERGY_TYPES.includes(type) ? { ...effect, type } : effect;
  });
}

export function threatOf(subject: Subject, harm: Harm): Threat {
  const [always, failed] = [energised(harm.always, subject), energised(harm.failed, subject)];
  return { ...harm, always, failed, dc: harm.save && dcOf(subject, usualAbility(subject, harm)) };
}

/** Nothing ties the harm to the save, so it may be another matter, such as the harm of pulling a quill out. */
function standsApart({ account }: Subject, { save, from }: Harm): boolean {
  const at = account.peek("save")?.sentence;
  if (!save || at === undefined) return false;
  const gap = from.sentence - at;
  return gap > 0 ? gap > 2 || !account.peek("onFailure") : gap < -1 && !account.peek("result");
}

/** Any ability that tells what it does to whom. `harm` stands for its text's own, where the rules give that. */
export function wireHarm(subject: Subject, harm = harmOf(subject.account, subject.dialect)): Wiring | undefined {
  const { account, kind } = subject;
  if (!harm) return undefined;
  const setting = account
    .all("trigger")
    .filter((each) => each.sentence <= harm.from.sentence && !account.isSettled(each.sentence));
  const triggers =
    kind === "breath" || kind === "gaze"
      ? []
      : setting.filter((each) => each.id !== "special" || precedes(each, harm.from));
  const has = (id: string): boolean => triggers.some((each) => each.id === id);
  if (has("special") || has("death")) return undefined;
  const threat = threatOf(subject, harm);
  if (harm.save && threat.dc === undefined) return undefined;
  // What it can do only so often does not ride on every hit.
  const isRationed = (account.peek("usesPerDay") ?? account.peek("recharge")) !== undefined;
  const rider = isRationed || standsApart(subject, harm) ? undefined : riderOf(subject, threat);
  const carriers = carriersIn(subject, harm.from.sentence + 1);
  const partial = harm.isOpenEnded;
  account.use(...triggers);
  if (has("struck")) {
    const weapons = account.sentences.some((each) => find(PROSE.byWeapon, each));
    return (
      rider && { traits: [backlash.make({ effects: pieces(rider), when: weapons ? ["!tag:reach"] : BODILY })], partial }
    );
  }
  if (has("twoHits")) return rider && { rider: [afterHits.make({ effects: pieces(rider) })], carriers, partial };
  const isAimed = account.peek("area") ?? account.peek("rangedTouch");
  if (has("hit") && !isAimed && rider) return { rider, carriers, partial };

  const action = actionOf(subject, threat);
  const isPlaced = action.area !== undefined || action.range !== undefined;
  const emanation = emanationOf(subject, action, harm.isOpenEnded);
  if (emanation) return { ...emanation, partial };
  if (isPlaced || kind === "breath")
    return { ...(rider && !action.area && { rider }), actions: [action], partial: partial || !isPlaced };
  return rider && { rider, carriers, partial };
}
