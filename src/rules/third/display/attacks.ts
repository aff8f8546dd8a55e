import { choice, offered, rollsToHit } from "../../common/display.ts";
import { hasQuality } from "../../common/qualities.ts";
import type { Choice, Display, Volley } from "../../engine/display.ts";
import type { Choices } from "../../engine/intent.ts";
import { msg, type Phrase, term } from "../../engine/message.ts";
import { sum } from "../../engine/modifiers.ts";
import { holds } from "../../engine/predicate.ts";
import { planUse, type Use, useScope } from "../../engine/use.ts";
import { attackBonus } from "../combat/attack-bonus.ts";
import { fullAttack, mayShootRapidly, offHandsFor } from "../combat/full-attack.ts";
import { damage } from "../injury/damage.ts";
import { damageTerms } from "../injury/damage-parts.ts";

const MOST_PAIRINGS = 2;

export const attackBonusOf: Display["attackBonus"] = (use) => use.action.attack && attackBonus(use, use.action.attack);

export const damageOf: Display["damage"] = (use, effect) => {
  if (!damage.is(effect)) return undefined;
  const scope = useScope(use);
  const first = use.action.effects.find(
    (each) => damage.is(each) && !each.tags.includes("precision") && holds(each.when, scope),
  );
  const bare = { ...effect, strength: 0 };
  return { bare, bonus: sum(damageTerms(use, effect, effect === first, scope)) };
};

/** The bonus of each attack that the use's choices give, hand by hand. None for a single attack. */
export function blowsOf(use: Use): number[][] {
  const { run, userId, feature, action, choices } = use;
  if (!action.attack?.iterative) return [];
  const hands: number[][] = [[], []];
  const attacks = fullAttack(use);
  if (attacks.length < 2) return [];
  for (const { bonus, options = [], ...other } of attacks) {
    const intent = { kind: "use" as const, by: userId, on: [], feature: feature?.id, action: action.id, ...other };
    const blow =
      options.length === 0
        ? use
        : planUse(run, {
            ...intent,
            choices: { ...choices, options: [...(choices.options ?? []), ...options] },
          });
    hands[Number(options.includes("offHand"))]?.push((attackBonusOf(blow)?.total ?? 0) + bonus);
  }
  return hands.filter((hand) => hand.length > 0);
}

/** Without the feat, two weapons are chosen in the dialog. */
export function volleys(use: Use): Volley[] {
  if (!use.action.attack?.iterative) return [];
  const volley = (name: Phrase, more: Choices = {}): Volley => {
    const choices = { fullAttack: true, ...more };
    return { name, choices, bonuses: blowsOf({ ...use, choices }) };
  };
  const isTrained = hasQuality(use.run.figures(use.userId), "twoWeaponFighting") && use.feature?.active;
  const pairings = isTrained ? offHandsFor(use).sort((a, b) => Number(b.light) - Number(a.light)) : [];
  return [
    volley(msg("Sheet.fullAttack")),
    ...(mayShootRapidly(use) ? [volley(term("Quality", "rapidShot"), { options: ["rapidShot"] })] : []),
    ...pairings
      .slice(0, MOST_PAIRINGS)
      .map(({ feature }) => volley(msg("Gear.withOffHand", { name: feature.name }), { offHand: feature.id })),
  ].filter(({ bonuses }) => bonuses.length > 0);
}

export function attackChoices(use: Use): Choice[] {
  if (!rollsToHit(use)) return [];
  const { action } = use;
  const offHands = offHandsFor(use).map(({ feature }) => ({ value: feature.id, name: feature.name }));
  const options = [{ value: "", name: "—" }, ...offHands];
  return [
    choice("attackBonus", msg("Sheet.Use.attackBonus"), "integer", { initial: 0 }),
    choice("damageBonus", msg("Sheet.Use.damageBonus"), "integer", { initial: 0 }),
    ...offered(action.nature === "weapon", choice("nonlethal", msg("Sheet.Use.nonlethal"), "flag")),
    ...offered(
      blowsOf({ ...use, choices: { fullAttack: true } }).length > 0,
      choice("fullAttack", msg("Sheet.fullAttack"), "flag"),
    ),
    ...offered(mayShootRapidly(use), choice("options", term("Quality", "rapidShot"), "flag", { member: "rapidShot" })),
    ...offered(offHands.length > 0, choice("offHand", msg("Gear.offHand"), "select", { options })),
  ];
}
