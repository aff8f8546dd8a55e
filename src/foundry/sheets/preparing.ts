import type { Spellbook } from "../../rules/engine/display.ts";
import type { Feature } from "../../rules/engine/feature.ts";
import type { Figures } from "../../rules/engine/figures.ts";
import { InputError, msg } from "../../rules/engine/message.ts";
import { figuresOf } from "../../rules/engine/rule-set.ts";
import { keyed } from "../../stored/format.ts";
import { rules } from "../rules.ts";
import { update } from "./bases.ts";
import { askChoices } from "./choice-dialog.ts";
import { listedIn, preparedAmong } from "./view/magic.ts";
import { label } from "./words.ts";

function booksWith({ creature, settings }: Figures, spell: Feature): Spellbook[] {
  const features = [...creature.features.filter(({ id }) => id !== spell.id), spell];
  const figures = figuresOf(rules(), { ...creature, features }, settings);
  return rules().display.spellbooks(figures, rules().pools(figures));
}

/** Throws an InputError if the spell, prepared as it says, would be more than its level or its class can hold. */
function checkRoom(figures: Figures, spell: Feature): void {
  for (const book of booksWith(figures, spell)) {
    const tier = book.levels.find(({ spells }) => spells.some(({ id }) => id === spell.id));
    if (!tier) continue;
    const count = preparedAmong(tier.spells);
    if (count > (tier.capacity ?? count)) {
      throw new InputError(msg("Sheet.Error.tooManyPrepared", { count, slots: tier.capacity ?? 0, level: tier.level }));
    }
    if (listedIn(book).length > (book.capacity ?? Infinity)) {
      throw new InputError(msg("Sheet.Error.listFull", { most: book.capacity ?? 0 }));
    }
    return;
  }
  throw new InputError(msg("Sheet.Error.noSuchSlot", { name: spell.name }));
}

export function prepare(actor: Actor.Implementation, item: Item.Implementation, times: number): Promise<unknown> {
  if (times > item.feature.prepared) checkRoom(actor.figures, { ...item.feature, prepared: times });
  return update(item, { "system.prepared": times });
}

/** Prepares a changed copy of a spell, as with metamagic. */
export function prepareCopy(actor: Actor.Implementation, item: Item.Implementation): Promise<unknown> | undefined {
  const copying = rules().display.copying(actor.figures, item.feature);
  if (!copying) return undefined;
  return askChoices({
    title: label("editorTitle", { what: copying.name, name: item.name }),
    confirm: label("prepare"),
    choices: copying.choices,
    answer(chosen) {
      const copy = copying.make(chosen);
      const same = actor.items.get(copy.id);
      if (same) return prepare(actor, same, same.feature.prepared + 1);
      checkRoom(actor.figures, copy);
      const data = item.toObject() as { system: object };
      const system = { ...data.system, key: copy.key, origin: {}, prepared: copy.prepared, traits: keyed(copy.traits) };
      return actor.createEmbeddedDocuments("Item", [{ ...data, _id: copy.id, system } as never], { keepId: true });
    },
  });
}
