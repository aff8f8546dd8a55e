import type { Storing } from "../../engine/display.ts";
import type { Feature } from "../../engine/feature.ts";
import { stableId } from "../../engine/ids.ts";
import { english, msg } from "../../engine/message.ts";
import { spellScroll } from "./items.ts";

/** By spell level, in gold pieces: twice what it costs to scribe. */
const PRICES = [30, 50, 200, 300, 2000, 3000, 20_000, 25_000, 30_000, 100_000];

/** What a spell's sheet offers to make of it. */
export function storing(spell: Feature): Storing | undefined {
  if (spell.type !== "spell" || !spell.actions[0]?.lists?.length) return undefined;
  const [en, key] = [english(spell.name), `scrollOf${spell.key.charAt(0).toUpperCase()}${spell.key.slice(1)}`];
  const fr = typeof spell.name === "string" ? en : (spell.name.fr ?? en);
  const feature: Feature = {
    ...spell,
    ...{
      id: stableId(`gear:${key}`),
      key,
      type: "gear",
      prepared: 0,
      quantity: 1,
      origin: undefined,
      classId: undefined,
    },
    name: { en: `Scroll of ${en}`, fr: `Parchemin de sort (${fr})` },
    tags: ["magic", "consumable"],
    traits: [spellScroll.make({})],
  };
  const made = { feature, price: PRICES[spell.level ?? 0] ?? 0, icon: "scroll-unfurled" };
  return { name: msg("Sorcery.scribe"), confirm: msg("Spells.make"), choices: [], make: () => made };
}
