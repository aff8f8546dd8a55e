import type { FeatureType } from "../../rules/engine/feature.ts";
import { toId } from "../../rules/engine/ids.ts";
import type { Choices } from "../../rules/engine/intent.ts";
import { InputError, msg } from "../../rules/engine/message.ts";
import { keyed } from "../../stored/format.ts";
import { noCount, noPiece } from "../documents/erased.ts";
import {
  addTrait,
  editOwnEffect,
  editWords,
  gainLevel,
  makeOpenChoices,
  openGiving,
  removeEntry,
  takeLevelBack,
  typeTrait,
} from "../on-demand.ts";
import { world } from "../platform/game.ts";
import { submit } from "../referee/submit.ts";
import { rules } from "../rules.ts";
import { openSheet, update } from "./bases.ts";
import { askAndRoll, rollFigure } from "./checks.ts";
import { confirmDeletion } from "./confirm.ts";
import { checkedNumber, COUNT, valueOf } from "./fields.ts";
import { changeCoins, setQuantity } from "./gear-commands.ts";
import { prepare, prepareCopy } from "./preparing.ts";
import { type Changer, type Command, dataOf } from "./sheet.ts";
import { askTemporaryHp } from "./temporary-hp.ts";
import { tick } from "./tracks.ts";
import { useAction } from "./use-action.ts";
import { favouriteId } from "./view/action-rows.ts";
import { skillIdsOf, trainingKey } from "./view/skills.ts";
import { nameOf } from "./words.ts";

type Creature = Actor.Implementation;

function itemAt(actor: Creature, target: HTMLElement): Item.Implementation {
  const item = actor.items.get(dataOf(target, "item-id"));
  if (!item) throw new InputError(msg("Sheet.Error.gone"));
  return item;
}

function effectAt(actor: Creature, target: HTMLElement): ActiveEffect.Implementation {
  const effect = [...actor.allApplicableEffects()].find(({ uuid }) => uuid === dataOf(target, "uuid"));
  if (!effect) throw new InputError(msg("Sheet.Error.gone"));
  return effect;
}

function use(actor: Creature, target: HTMLElement, options: Parameters<typeof useAction>[3]): Promise<unknown> {
  return useAction(actor, dataOf(target, "item-id"), dataOf(target, "action-id"), options);
}

async function createItem(actor: Creature, type: string): Promise<void> {
  const { traits = [], action } = rules().display.blanks[type as FeatureType] ?? {};
  const system = {
    traits: keyed(traits),
    actions: keyed(action && type !== "ability" ? [action] : []),
    ...((type === "spell" || type === "power") && { level: 1 }),
  };
  const data = { name: world().i18n.localize(`TYPES.Item.${type}`), type, system };
  const [item] = await actor.createEmbeddedDocuments("Item", [data as never]);
  await openSheet(item, { editing: true });
}

export const ACTOR_COMMANDS: Record<string, Command<Creature>> = {
  roll: (actor, target, { shiftKey }) => (shiftKey ? askAndRoll : rollFigure)(actor, dataOf(target, "figure")),
  use: (actor, target, { shiftKey }) => use(actor, target, { configure: shiftKey || undefined }),
  configure: (actor, target) => use(actor, target, { configure: true }),
  fullAttack: (actor, target, { shiftKey }) =>
    use(actor, target, { configure: shiftKey || undefined, choices: JSON.parse(dataOf(target, "choices")) as Choices }),
  tick,
  temporaryHp: askTemporaryHp,
  togglePrepared(actor, target) {
    const item = itemAt(actor, target);
    return prepare(actor, item, item.feature.prepared > 0 ? 0 : 1);
  },
  prepareCopy: (actor, target) => prepareCopy(actor, itemAt(actor, target)),
  toggleFavourite(actor, target) {
    const id = favouriteId(dataOf(target, "item-id"), dataOf(target, "action-id"));
    const kept = actor.model.favourites.filter((each) => actor.items.has(each.split(".")[0] ?? ""));
    return update(actor, {
      "system.favourites": kept.includes(id) ? kept.filter((each) => each !== id) : [...kept, id],
    });
  },
  rest: (actor, target) => submit({ kind: "rest", on: [actor.uuid], rest: dataOf(target, "rest"), shared: true }),

  openItem: (actor, target) => openSheet(itemAt(actor, target)),
  editItem: (actor, target) => openSheet(itemAt(actor, target), { editing: true }),
  createItem: (actor, target) => createItem(actor, dataOf(target, "kind")),
  deleteItem: (actor, target) => removeEntry(actor, itemAt(actor, target)),
  toggleItem(actor, target) {
    const item = itemAt(actor, target);
    return update(item, { "system.active": !item.model.data.active });
  },

  toggleCondition: (actor, target) => actor.toggleStatusEffect(dataOf(target, "condition")),
  endEffect: (actor, target) => submit({ kind: "end", on: [actor.uuid], name: dataOf(target, "effect-id") }),
  endStance: (actor, target) => submit({ kind: "end", on: [actor.uuid], name: dataOf(target, "running") }),
  addEffect: (actor) => editOwnEffect(actor),
  editEffect: (actor, target) => editOwnEffect(actor, effectAt(actor, target)),
  toggleEffect(actor, target) {
    const effect = effectAt(actor, target);
    return update(effect, { disabled: !effect.disabled });
  },
  async deleteEffect(actor, target) {
    const effect = effectAt(actor, target);
    if (await confirmDeletion(effect.name)) await effect.delete();
  },

  gainLevel: (actor, target) => gainLevel(actor, actor.items.get(dataOf(target, "item-id"))),
  makeChoices: makeOpenChoices,
  takeLevelBack,
  editSubtypes: (actor) => editWords(actor, "subtypes", "Subtype", rules().display.words.subtypes),
  give: (actor, target) => openGiving(actor, { item: actor.items.get(dataOf(target, "item-id"))?.uuid }),
};

/** "12" and "=−3" set a pool; "+5" and "−5" change it. */
const adjust: Changer<Creature> = (actor, control) => {
  const text = control.value.trim();
  if (text === "") return undefined;
  const value = checkedNumber(text.replace(/^=/, ""), { integer: true }) ?? 0;
  return submit({
    kind: "adjust",
    by: actor.uuid,
    pool: dataOf(control, "pool"),
    value,
    relative: /^[-+−–]/.test(text),
  });
};

/** "Artisanat (alchimie)" is a speciality of Craft, and takes its ability. */
const addSkill: Changer<Creature> = (actor, { value }) => {
  const [, family = "", speciality = ""] = /^(.+?)\s*\((.+)\)\s*$/.exec(value) ?? [];
  const known = [...rules().skills.keys()].find((id) => toId(nameOf("Skill", id)) === toId(family));
  const typed = toId(known ? `${known} ${speciality}` : value).slice(0, 64);
  if (typed === "") return undefined;
  const isKnown = [...skillIdsOf(actor.figures)].some((id) => id === typed || toId(nameOf("Skill", id)) === typed);
  if (isKnown) throw new InputError(msg("Sheet.Error.skillExists", { name: value }));
  return update(actor, { [`system.skills.${typed}`]: 0 });
};

export const ACTOR_CHANGERS: Record<string, Changer<Creature>> = {
  adjust,
  prepare: (actor, control) => prepare(actor, itemAt(actor, control), checkedNumber(control.value, COUNT) ?? 0),
  coins: changeCoins,
  addSkill,
  addTrait,
  typeTrait,
  quantity: (actor, control) => setQuantity(itemAt(actor, control), control),
  train(actor, { name, value }) {
    const trait = value === "0" ? undefined : rules().display.proficiency?.(name, Number(value));
    return update(actor, { [`system.traits.${trainingKey(name)}`]: trait ?? noPiece(actor) });
  },
  /** A blank or 0 takes the entry away. */
  ranks: (actor, control) => update(actor, { [control.name]: valueOf(control) || noCount(actor) }),
  addRank: (actor, control) =>
    control.value && update(actor, { [`system.levels.${dataOf(control, "key")}.skills.${control.value}`]: 1 }),
};
