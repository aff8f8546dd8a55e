import { ifEarned } from "../../../rules/common/earned.ts";
import type { Feature } from "../../../rules/engine/feature.ts";
import { type Figures, type Pool, scopeWithin } from "../../../rules/engine/figures.ts";
import { PHYSICAL_ITEMS } from "../../../stored/item.ts";
import { conditionIcon } from "../../data/running.ts";
import { say } from "../../i18n.ts";
import { rules } from "../../rules.ts";
import type { RowSource } from "../row-cache.ts";
import { folded, joined, label, sentence, translated } from "../words.ts";

/** A creature, with what many of its rows need. */
export interface Owner {
  actor: Actor.Implementation;
  figures: Figures;
  pools: Pool[];
  listed: RowSource;
}

export function ownerOf(actor: Actor.Implementation, listed: RowSource = (_key, work) => work()): Owner {
  return { actor, figures: actor.figures, pools: rules().pools(actor.figures), listed };
}

/** What every row of an item has. */
export interface ItemRow {
  itemId: string;
  key: string;
  img: string;
  label: string;
  /** What a search looks through: its names in both languages. */
  search: string;
  /** "Su", "Ex" and so on. */
  nature: string | undefined;
  subtitle: string;
  notes: string;
  manual: boolean;
  /** It cannot be used now. */
  off: boolean;
  active: boolean;
  /** The name of its switch, if it has one. */
  toggle: string | undefined;
}

function toggleOf({ type, active, tags }: Feature): string | undefined {
  if (PHYSICAL_ITEMS.includes(type) && !tags.includes("natural")) return label("equipped");
  return type === "buff" || !active ? label("switchedOn") : undefined;
}

export function itemRow(feature: Feature, { actor, figures }: Owner): ItemRow {
  const { name } = feature;
  const scope = scopeWithin(figures, feature);
  const nature = feature.nature ?? feature.actions[0]?.nature;
  const traits = feature.traits
    .flatMap((trait) => ifEarned(trait, scope))
    .map((trait) => sentence(rules().catalogue.traits.describe(trait, scope)));
  return {
    itemId: feature.id,
    key: feature.key,
    // A form lends features that are no items.
    img: actor.items.get(feature.id)?.img ?? conditionIcon("polymorphed"),
    label: say(name),
    search: folded(typeof name === "string" ? name : `${name.en} ${name.fr ?? ""}`),
    nature: rules().display.marksNatures ? translated(`Sheet.Short.${nature ?? ""}`) : undefined,
    subtitle: joined(traits),
    notes: say(feature.notes),
    manual: !feature.automated,
    off: !feature.active,
    active: feature.active,
    toggle: toggleOf(feature),
  };
}

/** The owner's own items of these types, even those that a form or a lost level has set aside. */
export function ownedOf({ actor }: Owner, ...types: string[]): Feature[] {
  return actor.items.contents.filter(({ type }) => types.includes(type)).map(({ feature }) => feature);
}
