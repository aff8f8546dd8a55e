import { modifierOf } from "../../rules/engine/creature.ts";
import type { FeatureInput } from "../../rules/engine/feature.ts";
import { InputError, type Message, msg, term } from "../../rules/engine/message.ts";
import { BONUS_TYPES, modifier } from "../../rules/engine/modifiers.ts";
import type { Trait } from "../../rules/engine/pieces.ts";
import { armor } from "../../rules/third/creature/armor.ts";
import { quality } from "../../rules/common/qualities.ts";
import type { Printed } from "../printed.ts";
import { capitalised, entriesOf, masked, numberIn } from "../text.ts";
import type { Scores } from "./figures.ts";

export interface ArmorClass {
  printed: Pick<Printed, "ac" | "touch" | "flatFooted">;
  traits: Trait[];
  features: FeatureInput[];
}

const TYPE_BY_NAME: [RegExp, string][] = [
  [/amulet of natural|barkskin/, "naturalEnhancement"],
  [/natural/, "natural"],
  [/deflect|protection|shield of faith/, "deflection"],
  [/dodge|haste/, "dodge"],
  [/shield|buckler|force screen/, "shield"],
  [/armou?r|mail|plate|leather|hide|padded|shirt|barding|bracers|scale|banded|splint/, "armor"],
];
const FORCE = /bracers|mage armou?r|inertial|force screen|shield spell/;

/** Armour that holds Dexterity back. The printed speed and skills already allow for its weight. */
function cappedArmor(words: string, bonus: number, maxDex: number): Trait[] {
  const heavy = /full plate|half.?plate|banded|splint/.test(words);
  const category = heavy ? "heavy" : /breastplate|chain ?mail|scale|hide/.test(words) ? "medium" : "light";
  return [
    armor.make({ category, bonus, maxDex }),
    ...(category === "light" ? [] : [quality.make({ id: "steadySpeed" })]),
  ];
}

/** The totals, and each part of the parenthesis as a bonus of its type. Named gear becomes a feature. */
export function readArmorClass(line: string, scores: Scores, warnings: Message[]): ArmorClass {
  const ac = numberIn(line, /^(?:ac )?(-?\d{1,3})(?!\d)/i);
  if (ac === undefined)
    throw new InputError(msg("Import.badLine", { line: term("Import.Line", "ac"), text: line.slice(0, 80) }));
  const printed = {
    ac,
    touch: numberIn(line, /touch(?: ac)?:? ?(-?\d{1,3})/i),
    flatFooted: numberIn(line, /(?:flat\W{0,2}footed|\bff)(?: ac)?:? ?(-?\d{1,3})/i),
  };
  const result: ArmorClass = { printed, traits: [], features: [] };
  const bracket = [...masked(line).matchAll(/\(_+/g)]
    .map(({ index, 0: match }) => line.slice(index + 1, index + match.length))
    .find((inside) => /[+-]\d/.test(inside));
  const dex = numberIn(bracket, /([+-]\d{1,2}) dex/i) ?? 0;
  let total = 10;
  for (const part of entriesOf(bracket).slice(0, 20)) {
    const [, bonus, name = ""] = /^([+-]\d{1,3}) ?(.+)/.exec(part) ?? /^(?=.*([+-]\d{1,3})$)(.+)/.exec(part) ?? [];
    if (!bonus) continue;
    const [value, words] = [Number(bonus), name.toLowerCase()];
    total += value;
    if (/^(?:size|dex)/.test(words)) continue;
    const type = BONUS_TYPES.find((each) => each === words) ?? TYPE_BY_NAME.find(([names]) => names.test(words))?.[1];
    const capped = type === "armor" && value > 0 && dex >= 0 && dex < modifierOf(scores.dex);
    const traits = capped ? cappedArmor(words, value, dex) : [modifier.make({ to: "ac", value, type })];
    if (!type || words === type || type === "natural" || type === "dodge") {
      result.traits.push(...traits);
    } else {
      const isArmor = !FORCE.test(words) && (type === "armor" || type === "shield");
      const tags = FORCE.test(words) ? ["force"] : /ghost touch/.test(words) ? ["ghostTouch"] : [];
      result.features.push({
        name: capitalised(name),
        type: isArmor ? "armor" : "gear",
        tags,
        traits: traits.map((trait) => ({ ...trait })),
      });
    }
  }
  if (bracket && total !== ac) warnings.push(msg("Import.acParts", { total, ac }));
  if (printed.touch === undefined) warnings.push(msg(bracket ? "Import.touchFromParts" : "Import.touchUnknown"));
  return result;
}
