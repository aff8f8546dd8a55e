import type { Storing } from "../../engine/display.ts";
import type { Feature } from "../../engine/feature.ts";
import { msg, term } from "../../engine/message.ts";
import { leastCasterLevel, objectionTo, storeSpell } from "./crafting.ts";
import { SPELL_ITEMS, type SpellItem } from "./stored.ts";

const ICONS: Record<SpellItem, string> = { potion: "round-potion", scroll: "scroll-unfurled", wand: "fairy-wand" };
const TOP_LEVEL = 20;

/** What a spell's sheet offers to make of it. */
export function storing(spell: Feature): Storing | undefined {
  const items = SPELL_ITEMS.filter((item) => !objectionTo(spell, item));
  const [first] = items;
  if (!first) return undefined;
  const options = items.map((value) => ({ value, name: term("Spells.Item", value) }));
  const level = { initial: leastCasterLevel(spell), max: TOP_LEVEL };
  return {
    name: msg("Spells.store"),
    confirm: msg("Spells.make"),
    choices: [
      { path: "item", name: msg("Field.Name.item"), control: "select", options },
      { path: "casterLevel", name: msg("Sheet.Line.casterLevel"), control: "count", ...level },
    ],
    make({ item, casterLevel }) {
      const kind = items.find((each) => each === item) ?? first;
      return {
        ...storeSpell(spell, kind, typeof casterLevel === "number" ? casterLevel : undefined),
        icon: ICONS[kind],
      };
    },
  };
}
