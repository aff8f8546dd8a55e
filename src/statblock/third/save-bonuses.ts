import { ALIGNMENT_TAGS } from "../../rules/common/damage-types.ts";
import { type Message, msg } from "../../rules/engine/message.ts";
import { modifier } from "../../rules/engine/modifiers.ts";
import type { Trait } from "../../rules/engine/pieces.ts";
import { integer, signed } from "../grammar/measures.ts";
import {
  after,
  alt,
  anyWord,
  as,
  before,
  brackets,
  end,
  findAll,
  listOf,
  longest,
  many,
  map,
  mark,
  not,
  opt,
  parseAll,
  seq,
  split,
} from "../grammar/parser.ts";
import { type Input, textOf } from "../grammar/tokens.ts";
import { SAVE } from "../words/abilities.ts";
import { COMMON, DAMAGE_TYPE } from "../words/common.ts";
import { DEFENCE, MATERIAL, THREAT } from "../words/defences.ts";
import { FIGURE } from "../words/figures.ts";

const DESCRIPTORS = ["poison", "disease", "fear", "charm", "compulsion", "sleep", "death", "mindAffecting"];

const threat = longest<string>(
  map(THREAT, (id) => (DESCRIPTORS.includes(id) ? `descriptor:${id}` : undefined)),
  map(DAMAGE_TYPE, (id) => `descriptor:${id}`),
  map(MATERIAL, (id) => (ALIGNMENT_TAGS.includes(id) ? `foe:alignment:${id}` : undefined)),
  as(FIGURE.enchantments, "school:enchantment"),
  as(FIGURE.illusions, "school:illusion"),
  as(FIGURE.anySpell, "kind:spell|kind:sp"),
);
const worded = before(after(many(after(not(threat), DEFENCE.lead), 4), threat), many(DEFENCE.tail, 2));
const against = after(
  seq(many(after(not(FIGURE.versus), alt(anyWord, brackets)), 3), FIGURE.versus),
  before(listOf(worded, alt(COMMON.and, COMMON.or)), end),
);
const bonus = seq(signed, against);

/** "Fort +5 (+9 against poison)" and "; +2 vs. fear". */
export function readSaveBonuses(line: Input | undefined, warnings: Message[]): Trait[] {
  if (!line) return [];
  const read = (words: Input, to: string, usual: number): Trait[] => {
    const [value, facts] = parseAll(bonus, words) ?? [];
    if (value !== undefined && facts) return [modifier.make({ to, value: value - usual, when: [facts.join("|")] })];
    warnings.push(msg("Import.unreadSaveBonus", { text: textOf(words).slice(0, 80) }));
    return [];
  };
  const own = findAll(seq(SAVE, opt(mark(":")), integer, brackets), line).flatMap(([save, , usual, inside]) =>
    split(inside, mark(",;")).flatMap((each) => read(each, `save.${save}`, usual)),
  );
  const general = split(line, mark(",;")).filter((each) => signed(each, 0));
  return [...own, ...general.flatMap((each) => read(each, "save", 0))];
}
