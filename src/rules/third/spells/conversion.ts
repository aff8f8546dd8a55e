import { poolOf } from "../../common/pools.ts";
import { isFollowUp } from "../../engine/action.ts";
import type { Feature } from "../../engine/feature.ts";
import { type Figures, type Pool, traitsOf } from "../../engine/figures.ts";
import { InputError, msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { idSchema, termSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { casterOf, castingOf, slotLevel, slotPool } from "../magic/spellcasting.ts";

const RULE = "35-SPELL-24";

/** Its holder may give up a spell that it prepared in this class to cast one with this tag, of that level or lower. */
export const convertsSpells = defineTrait({
  kind: "convertsSpells",
  rule: RULE,
  fields: { classId: idSchema, tag: termSchema("Tag", ["cure", "inflict", "naturesAlly"]) },
  describe: ({ tag }) => msg("Spells.converts", { what: term("Tag", tag) }),
});

export function preparedPool(figures: Figures, spell: Feature): Pool {
  return poolOf(figures, `cast:${spell.id}`, msg("Pool.prepared", { name: spell.name }), spell.prepared);
}

/** A spell that only a domain gives sits in a domain slot, and stays there. */
function isOnOwnList({ actions }: Feature, classId: string): boolean {
  const lists = actions.flatMap((action) => action.lists ?? []);
  return lists.length === 0 || lists.some(({ list }) => list === classId);
}

/** The prepared spells that could be given up for this one, the lowest first. */
export function sparesFor(use: Use): Feature[] {
  const [casting, { run, userId, feature, variables }] = [castingOf(use), use];
  if (!casting?.trait.prepares || !feature || isFollowUp(use.action)) return [];
  const [figures, { classId }] = [run.figures(userId), casting.trait];
  const converts = traitsOf(figures, convertsSpells).map(({ trait }) => trait);
  if (!converts.some((each) => each.classId === classId && feature.tags.includes(each.tag))) return [];
  return figures.creature.features
    .filter((spell) => spell.type === "spell" && spell.id !== feature.id && preparedPool(figures, spell).value > 0)
    .filter((spell) => casterOf(figures, spell)?.trait.classId === classId && isOnOwnList(spell, classId))
    .filter((spell) => slotLevel(figures, spell) >= (variables.slotLevel ?? variables.spellLevel ?? 0))
    .sort((a, b) => slotLevel(figures, a) - slotLevel(figures, b));
}

function givenUp({ run, userId, choices: { instead } }: Use): Feature | undefined {
  if (instead === undefined) return undefined;
  const spell = run.figures(userId).creature.features.find(({ id }) => id === instead);
  if (!spell) throw new InputError(msg("Error.noSuchChoice", { choice: instead }));
  return spell;
}

/** The spell given up pays, with its slot, in the place of the one that is cast. */
export function planConversion(use: Use): void {
  const [casting, spell] = [castingOf(use), givenUp(use)];
  if (!casting || !spell || use.unrestricted || isFollowUp(use.action)) return;
  const figures = use.run.figures(use.userId);
  const pools = [slotPool(figures, casting, slotLevel(figures, spell)), preparedPool(figures, spell)];
  const others = use.costs.filter(({ pool }) => !/^(slot|cast):/.test(pool.id));
  use.costs = [...pools.map((pool) => ({ pool, amount: 1, rule: RULE })), ...others];
  use.labels.push(msg("Spells.insteadOf", { name: spell.name }));
}

export function allowConversion(use: Use): void {
  const spell = givenUp(use);
  if (!spell || use.facts.has("prepaid") || sparesFor(use).some(({ id }) => id === spell.id)) return;
  use.run.refuse(msg("Spells.cannotConvert", { name: use.name, other: spell.name }), RULE);
}
