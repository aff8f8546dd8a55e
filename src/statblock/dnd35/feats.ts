import type { FeatureInput } from "../../rules/engine/feature.ts";
import { toId } from "../../rules/engine/ids.ts";
import { modifier } from "../../rules/engine/modifiers.ts";
import type { Trait } from "../../rules/engine/pieces.ts";
import { quality } from "../../rules/common/qualities.ts";
import { capitalised, entriesOf } from "../text.ts";

function plus(value: number, ...figures: string[]): Trait[] {
  return figures.map((to) => modifier.make({ to, value }));
}

const WIRED = new Map<string, Trait[]>([
  ["blindFight", [quality.make({ id: "blindFight" })]],
  ["track", [quality.make({ id: "track" })]],
  ["weaponFinesse", [quality.make({ id: "weaponFinesse" })]],
  ["improvedGrapple", [quality.make({ id: "improvedGrapple" }), ...plus(4, "grapple")]],
  ["improvedTrip", [quality.make({ id: "improvedTrip" }), ...plus(4, "trip")]],
  ["improvedDisarm", [quality.make({ id: "improvedDisarm" }), ...plus(4, "disarm")]],
  ["improvedSunder", [quality.make({ id: "improvedSunder" }), ...plus(4, "sunder")]],
  ["improvedBullRush", [quality.make({ id: "improvedBullRush" }), ...plus(4, "bullRush")]],
  ...(["combatReflexes", "improvedUnarmedStrike", "preciseShot", "powerAttack", "combatExpertise"] as const).map(
    (id): [string, Trait[]] => [id, [quality.make({ id })]],
  ),
  ["mobility", [modifier.make({ to: "ac", value: 4, type: "dodge", when: ["opportunity", "movement"] })]],
  ["pointBlankShot", ["attack", "damage"].map((to) => modifier.make({ to, value: 1, when: ["ranged", "pointBlank"] }))],
  ["alertness", plus(2, "skill.listen", "skill.spot")],
  ["stealthy", plus(2, "skill.hide", "skill.moveSilently")],
  ["improvedInitiative", plus(4, "initiative")],
  ["greatFortitude", plus(2, "save.fort")],
  ["lightningReflexes", plus(2, "save.ref")],
  ["ironWill", plus(2, "save.will")],
  ...["combatCasting", "combatManifestation"].map((key): [string, Trait[]] => [
    key,
    [modifier.make({ to: "skill.concentration", value: 4, when: ["defensively|self:grappling"] })],
  ]),
]);

/** Feats that do nothing but raise a figure which the block prints. */
const IN_THE_FIGURES =
  /^(?:toughness|(?:greater)?weapon(?:Focus|Specialization)|skillFocus|abilityFocus|multiattack|improved(?:Multiattack|Critical|NaturalAttack|NaturalArmor|Toughness)|(?:multi|two)[wW]eaponFighting)$/i;

export function readFeats(line: string | undefined): FeatureInput[] {
  return entriesOf(line).map((entry) => {
    // A bonus feat's raised B comes out of a paste as a plain one.
    const name = capitalised(entry.replace(/(?<=[a-z)]) ?B\b|\(B\)|\.$/g, "").trim()).slice(0, 100);
    const bare = name.replace(/\(.*/, "").toLowerCase();
    const squeezed = bare.replace(/[^a-z]/g, "");
    const [key, traits] =
      [...WIRED].find(([id]) => [id, `${id}b`].some((each) => each.toLowerCase() === squeezed)) ?? [];
    const automated = traits !== undefined || IN_THE_FIGURES.test(toId(bare));
    return {
      name,
      type: "feat",
      automated,
      ...(key && { key }),
      traits: (traits ?? []).map((trait) => ({ ...trait })),
    };
  });
}
