import { choice, offered, rollsToHit } from "../../common/display.ts";
import type { Action } from "../../engine/action.ts";
import type { Choice, Display, Volley } from "../../engine/display.ts";
import { widen } from "../../engine/formula.ts";
import { COVERS, ROLL_MODES } from "../../engine/intent.ts";
import { msg, type Phrase, term } from "../../engine/message.ts";
import { sum } from "../../engine/modifiers.ts";
import { quantityLeft } from "../../engine/possessions.ts";
import { holds } from "../../engine/predicate.ts";
import { type Use, useScope } from "../../engine/use.ts";
import { allAttacks } from "../combat/all-attacks.ts";
import { attackBonus } from "../combat/attack-bonus.ts";
import { masteryOf } from "../combat/mastery.ts";
import { isInert } from "../creature/attunement.ts";
import { damage, damageBonuses } from "../harm/damage.ts";
import { isCasting, slotLevelsFor } from "../magic/casting.ts";
import { slotPools } from "../magic/slots.ts";

export const GROUPS = ["bonus", "reaction", "legendary"];

export function groupOf({ activation }: Action): string | undefined {
  return GROUPS.find((id) => id === activation);
}

export const damageOf: Display["damage"] = (use, effect) => {
  if (!damage.is(effect)) return undefined;
  const scope = useScope(use);
  const isFirst = effect === use.action.effects.find((each) => damage.is(each) && holds(each.when, scope));
  const terms = isFirst && !effect.onSelf ? damageBonuses(use, widen(scope, [`damage:${effect.type}`])) : [];
  return { bare: effect, bonus: sum(terms) };
};

export function remarks({ run, userId, feature, action }: Use): Phrase[] {
  const figures = run.figures(userId);
  const mastery = masteryOf(figures, feature);
  const { rechargeOn, duration, ritual, uses } = action;
  return [
    mastery && msg("Sheet.mastery", { name: term("Tag", mastery) }),
    duration?.concentration && msg("Lasts.concentration"),
    ritual && msg("Describe.ritual"),
    rechargeOn && msg("Sheet.recharge", { faces: rechargeOn === 6 ? "6" : `${rechargeOn}–6` }),
    uses && term("Recovery", uses.per),
    feature && isInert(figures.creature, feature) && msg("Sheet.notAttuned"),
  ].filter((remark) => typeof remark === "object");
}

export function blows(use: Use): number[][] {
  const attacks = allAttacks(use);
  return attacks.length > 1 ? [attacks.map(({ bonus }) => attackBonus(use).total + bonus)] : [];
}

/** The extra attack needs another Light weapon in hand. */
function hasLightPair({ run, userId, feature }: Use): boolean {
  const { creature } = run.figures(userId);
  const light = creature.features.filter(
    ({ type, active, tags }) => type === "weapon" && active && tags.includes("light"),
  );
  return (
    light.some(({ id }) => id === feature?.id) &&
    light.reduce((count, each) => count + quantityLeft(creature, each), 0) > 1
  );
}

export function volleys(use: Use): Volley[] {
  if (!use.action.attack) return [];
  const choices = { fullAttack: true };
  const bonuses = blows({ ...use, choices });
  const offHand = {
    name: msg("Sheet.Use.offHand"),
    short: msg("Sheet.offHand"),
    choices: { options: ["offHand"] },
    bonuses: [],
  };
  return [
    ...(bonuses.length > 0 ? [{ name: msg("Sheet.allAttacks"), choices, bonuses }] : []),
    ...(hasLightPair(use) ? [offHand] : []),
  ];
}

export const ROLL_MODE = choice("mode", msg("Sheet.Use.mode"), "select", {
  options: [
    { value: "", name: msg("Sheet.Use.byTheRules") },
    ...ROLL_MODES.map((value) => ({ value, name: term("Mode", value) })),
  ],
});

const COVER = choice("cover", msg("Sheet.Use.cover"), "select", {
  options: [
    { value: "", name: msg("Sheet.Use.byTheBoard") },
    ...COVERS.map((value) => ({ value, name: term("Sheet.Cover", value) })),
  ],
});

function option(id: string, more: Partial<Choice> = {}): Choice {
  return choice("options", msg(`Sheet.Use.${id}`), "flag", { member: id, ...more });
}

function scalesWithSlot({ action }: Use): boolean {
  return /@(upcast|slot)\b/.test(JSON.stringify(action));
}

/** A plain click asks where a higher slot would do more, or where only a ritual can cast it. */
function castingChoices(use: Use): Choice[] {
  if (!isCasting(use)) return [];
  const { action, feature, run, userId } = use;
  const [levels, pools] = [slotLevelsFor(use), slotPools(run.figures(userId))];
  const left = (level: number): number =>
    pools.reduce((count, pool) => count + (pool.level === level ? pool.value : 0), 0);
  const options = levels.map((level, index) => ({
    value: index === 0 ? "" : level,
    name: msg("Sheet.Use.slotOf", { level, count: left(level) }),
  }));
  return [
    ...offered(
      levels.length > 1,
      choice("slot", msg("Sheet.Use.slot"), "select", { options, asks: scalesWithSlot(use) }),
    ),
    ...offered(
      action.ritual === true && feature?.type === "spell",
      choice("ritual", msg("Sheet.Use.ritual"), "flag", { asks: true }),
    ),
    ...offered(action.activation === "action", option("ready", { rare: true })),
  ];
}

export function choices(use: Use): Choice[] {
  const { run, userId, action, facts } = use;
  const dealsDamage = action.effects.some(damage.is);
  const attack = [
    ROLL_MODE,
    choice("attackBonus", msg("Sheet.Use.attackBonus"), "integer", { initial: 0 }),
    ...offered(
      blows({ ...use, choices: { fullAttack: true } }).length > 0,
      choice("fullAttack", msg("Sheet.allAttacks"), "flag"),
    ),
    ...offered(facts.has("tag:light"), option("offHand")),
    ...offered(facts.has("melee"), choice("nonlethal", msg("Sheet.Use.knockOut"), "flag")),
  ];
  return [
    ...castingChoices(use),
    ...offered(rollsToHit(use), ...attack),
    ...offered(rollsToHit(use) || action.save?.type === "dex", COVER),
    ...offered(dealsDamage, choice("damageBonus", msg("Sheet.Use.damageBonus"), "integer", { initial: 0 })),
    ...offered(dealsDamage && run.figures(userId).conditions.has("inspired"), option("inspiration")),
  ];
}
