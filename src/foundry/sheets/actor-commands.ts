import { SKILLS } from "../../rules/dnd35/skills.ts";
import { toId } from "../../rules/engine/ids.ts";
import { InputError, msg } from "../../rules/engine/message.ts";
import { keyed } from "../../stored/format.ts";
import { gainLevel, makeOpenChoices, removeEntry, takeLevelBack } from "../building/index.ts";
import { world } from "../platform/game.ts";
import { remove } from "../platform/v14.ts";
import { submit } from "../referee/submit.ts";
import { rules } from "../rules.ts";
import { openSheet, update } from "./bases.ts";
import { confirmDeletion } from "./confirm.ts";
import type { Draft } from "./editor/draft.ts";
import { editOwnEffect } from "./editor/own-effect.ts";
import { addTrait, editWords, firstAction } from "./editor/pieces.ts";
import { checkedNumber, COUNT, valueOf } from "./fields.ts";
import { type Changer, type Command, dataOf } from "./sheet.ts";
import { typeTrait } from "./typed-trait.ts";
import { useAction } from "./use-action.ts";
import { casterOf, preparedIn } from "./view/magic.ts";
import { skillIdsOf } from "./view/skills.ts";
import { nameOf } from "./words.ts";
import { writtenLevel } from "../../rules/engine/feature.ts";

type Creature = Actor.Implementation;

// prettier-ignore
const SUBTYPES = [
  "air", "angel", "aquatic", "archon", "augmented", "chaotic", "cold", "dwarf", "earth", "elf", "evil", "extraplanar",
  "fire", "gnome", "goblinoid", "good", "halfling", "human", "incorporeal", "lawful", "native", "orc", "psionic",
  "reptilian", "shapechanger", "swarm", "water",
];

const FIRST_TRAITS: Record<string, Draft[]> = {
  armor: [{ kind: "armor", category: "light", bonus: 2 }],
  class: [{ kind: "classTable", hitDie: 8, attack: "average" }],
};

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

/** In a fight, initiative goes to the tracker, unless it is there already. */
async function rollFigure(actor: Creature, figure: string): Promise<unknown> {
  const combat = figure === "initiative" ? world().combats.active : undefined;
  const waiting =
    combat?.combatants.filter((each) => each.actor?.uuid === actor.uuid && each.initiative === null) ?? [];
  if (combat && waiting.length > 0) return combat.rollInitiative(waiting.flatMap(({ id }) => id ?? []));
  return submit({ kind: "check", by: actor.uuid, figure });
}

async function createItem(actor: Creature, type: string): Promise<void> {
  const actions = ["weapon", "spell", "power"].includes(type) ? [firstAction(type)] : [];
  const system = {
    traits: keyed(FIRST_TRAITS[type] ?? []),
    actions: keyed(actions),
    ...((type === "spell" || type === "power") && { level: 1 }),
  };
  const data = { name: world().i18n.localize(`TYPES.Item.${type}`), type, system };
  const [item] = await actor.createEmbeddedDocuments("Item", [data as never]);
  await openSheet(item, { editing: true });
}

export const ACTOR_COMMANDS: Record<string, Command<Creature>> = {
  roll: (actor, target) => rollFigure(actor, dataOf(target, "figure")),
  use: (actor, target, { shiftKey }) => use(actor, target, { configure: shiftKey || undefined }),
  configure: (actor, target) => use(actor, target, { configure: true }),
  fullAttack: (actor, target, { shiftKey }) =>
    use(actor, target, { configure: shiftKey || undefined, fullAttack: true }),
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
  editSubtypes: (actor) => editWords(actor, "subtypes", "Subtype", SUBTYPES),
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

const prepare: Changer<Creature> = (actor, control) => {
  const { figures } = actor;
  const item = itemAt(actor, control);
  const wanted = checkedNumber(control.value, COUNT) ?? 0;
  const [classId, level] = [casterOf(figures, item.feature)?.trait.classId ?? "", writtenLevel(item.feature)];
  const pools = rules().pools(figures);
  const slots = pools.find(({ id }) => id === `slot:${classId}:${level}`)?.max ?? 0;
  const count = preparedIn(figures, classId, level) - item.feature.prepared + wanted;
  if (wanted > item.feature.prepared && count > slots) {
    throw new InputError(msg("Sheet.Error.tooManyPrepared", { count, slots, level }));
  }
  return update(item, { "system.prepared": wanted });
};

/** "Artisanat (alchimie)" is a speciality of Craft, and takes its ability. */
const addSkill: Changer<Creature> = (actor, { value }) => {
  const [, family = "", speciality = ""] = /^(.+?)\s*\((.+)\)\s*$/.exec(value) ?? [];
  const known = [...SKILLS.keys()].find((id) => toId(nameOf("Skill", id)) === toId(family));
  const typed = toId(known ? `${known} ${speciality}` : value).slice(0, 64);
  if (typed === "") return undefined;
  const isKnown = [...skillIdsOf(actor.figures)].some((id) => id === typed || toId(nameOf("Skill", id)) === typed);
  if (isKnown) throw new InputError(msg("Sheet.Error.skillExists", { name: value }));
  return update(actor, { [`system.skills.${typed}`]: 0 });
};

export const ACTOR_CHANGERS: Record<string, Changer<Creature>> = {
  adjust,
  prepare,
  addSkill,
  addTrait,
  typeTrait,
  quantity: (actor, control) => update(itemAt(actor, control), { "system.quantity": valueOf(control) }),
  /** A blank or 0 takes the entry away. */
  ranks: (actor, control) => update(actor, { [control.name]: valueOf(control) || remove() }),
  addRank: (actor, control) =>
    control.value && update(actor, { [`system.levels.${dataOf(control, "key")}.skills.${control.value}`]: 1 }),
};
