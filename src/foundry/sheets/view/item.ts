import { parseAction } from "../../../rules/engine/action.ts";
import { describeAction } from "../../../rules/engine/describe-action.ts";
import { scopeWithin } from "../../../rules/engine/figures.ts";
import { NATURES } from "../../../rules/engine/pieces.ts";
import { PHYSICAL_ITEMS, type StoredFeature } from "../../../stored/item.ts";
import { say } from "../../i18n.ts";
import { world } from "../../platform/game.ts";
import { rules } from "../../rules.ts";
import { classOptions, termOptions } from "../editor/vocabulary.ts";
import { COUNT, type Field, numberField, selectField } from "../fields.ts";
import { joined, label, nameOf } from "../words.ts";
import { quantityOf, weightText } from "./gear.ts";
import { linesView, orFault, traitsView } from "./pieces.ts";
import { planAlone, pointCost, workedOut } from "./plan.ts";
import type { Pill } from "./pills.ts";

const NONE = { value: "", label: "—" };

function fieldsOf(item: Item.Implementation, stored: StoredFeature): Field[] {
  const { key, nature, classId, level, enhancement = 0, weight = 0, price = 0 } = stored;
  const isPhysical = PHYSICAL_ITEMS.includes(item.type);
  const physical = [
    numberField("system.enhancement", label("enhancement"), enhancement, COUNT),
    { ...numberField("system.quantity", label("quantity"), quantityOf(item), COUNT), change: "quantity" },
    numberField("system.weight", label("weight"), weight, { min: 0, unit: "pounds" }),
    numberField("system.price", label("priceInGold"), price, { min: 0 }),
  ];
  const classes = classOptions(item.actor);
  const classField: Field =
    classes.length > 0
      ? selectField("system.classId", label("class"), classId, [NONE, ...classes])
      : { control: "text", name: "system.classId", label: label("classKey"), value: classId };
  return [
    ...(isPhysical ? physical : []),
    ...(level === undefined
      ? []
      : [numberField("system.level", label("level"), level, { ...COUNT, max: 9, nullable: true })]),
    ...(isPhysical || item.type === "class" ? [] : [classField]),
    selectField("system.nature", label("nature"), nature, [NONE, ...termOptions("Nature", NATURES)]),
    {
      control: "text",
      name: "system.key",
      label: label("key"),
      value: key || item.feature.key,
      hint: label("keyHint"),
    },
    {
      control: "checkbox",
      name: "system.active",
      label: label(isPhysical ? "equipped" : "switchedOn"),
      value: stored.active,
    },
    { control: "checkbox", name: "system.automated", label: label("automated"), value: stored.automated },
  ];
}

function pillsOf(item: Item.Implementation): Pill[] {
  const { type, feature, model } = item;
  const { weight = 0, price = 0 } = model.data;
  const quantity = quantityOf(item);
  const isPhysical = PHYSICAL_ITEMS.includes(type);
  const state = isPhysical ? ["equipped", "notEquipped"] : ["switchedOn", "switchedOff"];
  const texts = [
    feature.enhancement > 0 && label("enhancementOf", { bonus: { signed: feature.enhancement } }),
    ...feature.tags.map((tag) => nameOf("Tag", tag)),
    feature.nature && nameOf("Nature", feature.nature),
    quantity !== 1 && `× ${quantity}`,
    weight > 0 && weightText(weight),
    price > 0 && label("gold", { count: price }),
    (isPhysical || type === "buff") && label(state[feature.active ? 0 : 1] ?? ""),
  ];
  const pills = texts.flatMap((text): Pill[] => (text ? [{ label: text }] : []));
  const manual: Pill = { label: label("manual"), hint: label("manualHint"), icon: "hand", tone: "warn" };
  return feature.automated ? pills : [...pills, manual];
}

/** With an owner, and outside edit mode, the numbers are the owner's. */
function actionsOf(item: Item.Implementation, stored: StoredFeature, editing: boolean): object[] {
  const { catalogue } = rules();
  const { feature, actor } = item;
  return Object.entries(stored.actions).map(([key, input]) => ({
    key,
    label: say(feature.name),
    ...orFault(() => {
      const action = parseAction(catalogue, input);
      const use = actor && !editing ? planAlone(actor.figures, feature, action) : undefined;
      const worked = { ...(use && workedOut({ ...use, action })), cost: pointCost(feature, action, use) };
      const lines = linesView(describeAction(catalogue, action, worked));
      return { label: say(action.name ?? feature.name), actionId: use && action.id, lines };
    }),
  }));
}

export function itemView(item: Item.Implementation, editing: boolean): object {
  const stored = item._source.system as unknown as StoredFeature;
  const { feature, actor } = item;
  const notes = (language: "en" | "fr"): Field => ({
    control: "area",
    name: `system.notes.${language}`,
    label: label(`notesIn.${language}`),
    value: stored.notes[language],
  });
  return {
    name: say(feature.name),
    img: item.img,
    key: feature.key,
    identity: joined([
      world().i18n.localize(`TYPES.Item.${item.type}`),
      feature.level !== undefined && label("spellLevel", { level: feature.level }),
      nameOf("Game", item.model.gameId),
    ]),
    problem: item.problem && say(item.problem),
    pills: pillsOf(item),
    tags: stored.tags.map((tag) => ({ label: nameOf("Tag", tag) })),
    details: editing && fieldsOf(item, stored),
    noteFields: [notes("en"), notes("fr")],
    notes: say(feature.notes),
    traits: traitsView(stored.traits, actor && !editing ? scopeWithin(actor.figures, feature) : undefined),
    actions: actionsOf(item, stored, editing),
  };
}
