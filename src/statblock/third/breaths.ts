import type { ActionInput } from "../../rules/engine/action.ts";
import { toId } from "../../rules/engine/ids.ts";
import { textOf } from "../grammar/tokens.ts";
import { capitalised } from "../text.ts";
import type { Ability } from "./abilities.ts";

/** A dragon's gas fills a cone as long as its other cone, or half as long as its line. */
function coneFor({ area }: ActionInput): ActionInput["area"] {
  return area && { shape: "cone", feet: Number(area.feet) / (area.shape === "line" ? 2 : 1) };
}

/** Breaths with one recharge wait for each other, so the later ones become variants of the first. */
export function shareBreaths(abilities: readonly Ability[]): void {
  const breaths = abilities.flatMap((ability) => {
    const action = ability.kind === "breath" ? ability.wiring?.actions?.[0] : undefined;
    // Only a gas has an area by rule.
    const isUnplaced = !action?.area && action?.effects?.some(({ kind }) => kind === "damage");
    return action?.recharge === undefined || isUnplaced ? [] : [{ ability, action }];
  });
  const [first] = breaths;
  const shared = breaths.filter(({ action }) => action.recharge === first?.action.recharge);
  if (!first?.action.area || shared.length < 2) return;
  const variants = shared.map(
    ({ ability, action: { descriptors, save, effects, area = coneFor(first.action) } }, index) => {
      const name = capitalised(textOf(ability.name));
      return { id: toId(name).slice(0, 60) || `breath${index}`, name, descriptors, save, effects, area };
    },
  );
  for (const { ability, action } of shared.slice(1))
    ability.wiring = { traits: [], partial: action.area !== undefined && ability.wiring?.partial === true };
  first.action.variants = variants;
}
