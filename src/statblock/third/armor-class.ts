import { quality } from "../../rules/common/qualities.ts";
import { modifierOf } from "../../rules/engine/creature.ts";
import type { FeatureInput } from "../../rules/engine/feature.ts";
import { type Message, msg } from "../../rules/engine/message.ts";
import { modifier } from "../../rules/engine/modifiers.ts";
import type { Trait } from "../../rules/engine/pieces.ts";
import { armor } from "../../rules/third/creature/armor.ts";
import { integer, signed } from "../grammar/measures.ts";
import {
  after,
  brackets,
  find,
  findAll,
  mark,
  opening,
  opt,
  type Parser,
  scan,
  seq,
  split,
} from "../grammar/parser.ts";
import { type Input, part, textOf } from "../grammar/tokens.ts";
import type { IdOf } from "../grammar/vocabulary.ts";
import type { Printed } from "../printed.ts";
import { capitalised } from "../text.ts";
import { ARMOR_PART, FIGURE } from "../words/figures.ts";
import { LABEL } from "../words/labels.ts";
import { WEAPON_TAG } from "../words/weapons.ts";
import { badLine, type Scores } from "./header.ts";

export interface ArmorClass {
  printed: Pick<Printed, "ac" | "touch" | "flatFooted">;
  traits: Trait[];
  features: FeatureInput[];
}

interface Part {
  value: number;
  name: Input;
  sort: IdOf<typeof ARMOR_PART> | undefined;
}

const MOST_PARTS = 20;
const BONUS_TYPE: Record<string, string> = {
  heavy: "armor",
  medium: "armor",
  forceArmor: "armor",
  forceShield: "shield",
};
const WORN = ["heavy", "medium", "armor", "shield"];

/** "+4 chain shirt", "naturelle +4", or "+7 +2 breastplate". */
function partOf(entry: Input): Part[] {
  const first = signed(entry, 0);
  const last = scan(signed, entry).at(-1);
  const name = first ? part(entry, first.end) : part(entry, 0, last?.start);
  const value = first?.value ?? last?.value;
  if (value === undefined || find(FIGURE.versus, entry)) return [];
  const sorts = findAll(ARMOR_PART, name);
  return [{ value, name, sort: sorts.find((each) => each !== "armor" && each !== "size") ?? sorts[0] }];
}

/** Armour may hold Dexterity back. The printed speed and skills already allow for its weight. */
function traitsOf({ value, sort = "armor" }: Part, type: string | undefined, maxDex: number | undefined): Trait[] {
  if (type !== "armor" || value <= 0 || maxDex === undefined) return [modifier.make({ to: "ac", value, type })];
  const category = sort === "heavy" || sort === "medium" ? sort : "light";
  return [
    armor.make({ category, bonus: value, maxDex }),
    ...(category === "light" ? [] : [quality.make({ id: "steadySpeed" })]),
  ];
}

/** The totals, and each part of the parenthesis as a bonus of its type. Named gear becomes a feature. */
export function readArmorClass(line: Input | undefined, scores: Scores, warnings: Message[]): ArmorClass {
  const ac = opening(after(opt(LABEL), integer), line);
  if (!line || ac === undefined || ac > 999) throw badLine("ac", line);
  const totalOf = (label: Parser<unknown>): number | undefined =>
    find(after(seq(label, opt(mark(":"))), integer), line);
  const printed = { ac, touch: totalOf(FIGURE.touch), flatFooted: totalOf(FIGURE.flatFooted) };
  const result: ArmorClass = { printed, traits: [], features: [] };
  const bracket = findAll(brackets, line).find((inside) => find(signed, inside) !== undefined);
  const parts = (bracket ? split(bracket, mark(",;")) : []).slice(0, MOST_PARTS).flatMap(partOf);
  const dex = parts.find(({ sort }) => sort === "dex")?.value ?? 0;
  for (const each of parts) {
    const { sort, name } = each;
    if (sort === "size" || sort === "dex") continue;
    const type = sort && (BONUS_TYPE[sort] ?? sort);
    const traits = traitsOf(each, type, dex >= 0 && dex < modifierOf(scores.dex) ? dex : undefined);
    const isForce = sort?.startsWith("force") === true;
    const isGear =
      isForce || (WORN.includes(sort ?? "") && !(name.tokens.length === 1 && opening(FIGURE.bareArmor, name)));
    if (!isGear) result.traits.push(...traits);
    else {
      const tags = isForce ? ["force"] : findAll(WEAPON_TAG, name).filter((tag) => tag === "ghostTouch");
      result.features.push({
        name: capitalised(textOf(name)),
        type: isForce ? "gear" : "armor",
        tags,
        traits: traits.map((trait) => ({ ...trait })),
      });
    }
  }
  const total = parts.reduce((sum, { value }) => sum + value, 10);
  if (bracket && total !== ac) warnings.push(msg("Import.acParts", { total, ac }));
  if (printed.touch === undefined) warnings.push(msg(bracket ? "Import.touchFromParts" : "Import.touchUnknown"));
  return result;
}
