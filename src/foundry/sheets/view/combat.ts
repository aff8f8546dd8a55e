import type { Feature } from "../../../rules/engine/feature.ts";
import { PHYSICAL_ITEMS } from "../../../stored/item.ts";
import { rules } from "../../rules.ts";
import { byLabel, label, sortedByName } from "../words.ts";
import { type ActionRow, actionRow, actionRows, favouriteId } from "./action-rows.ts";
import type { Owner } from "./rows.ts";

export interface RowGroup {
  id: string;
  label: string;
  rows: ActionRow[];
}

export interface Deeds {
  attacks: ActionRow[];
  actions: ActionRow[];
  /** Those that the game lists apart, such as reactions. */
  groups: RowGroup[];
}

function isAttack({ type, actions }: Feature): boolean {
  return type === "weapon" || actions.some(({ routine }) => routine.length > 0);
}

/** All that a creature can do without magic of its own. A form takes some features away and lends others. */
export function deedsOf(owner: Owner): Deeds {
  const { features } = owner.figures.creature;
  const mundane = features.filter(({ type, actions }) => actions.length > 0 && type !== "spell" && type !== "power");
  // A long list fills in the order in which it is asked for, which is therefore close to the order shown.
  const rowsOf = (listed: Feature[]): ActionRow[] =>
    listed.flatMap((feature) => owner.listed(`actions:${feature.id}`, () => actionRows(feature, owner)));
  const attacks = rowsOf(mundane.filter(isAttack).sort((a, b) => Number(!a.active) - Number(!b.active)));
  const rest = sortedByName(mundane.filter((feature) => !isAttack(feature)));
  const others = rowsOf(rest.filter(({ type }) => !PHYSICAL_ITEMS.includes(type))).sort(byLabel);
  const items = rowsOf(rest.filter(({ type }) => PHYSICAL_ITEMS.includes(type))).sort(byLabel);
  const groups = rules().display.groups.map((id) => ({
    id,
    rows: [...attacks, ...others].filter(({ group }) => group === id),
  }));
  const isPlain = ({ group }: ActionRow): boolean => group === undefined;
  return {
    attacks: attacks.filter(isPlain),
    actions: others.filter(isPlain),
    groups: [...groups, { id: "items", rows: items }]
      .filter(({ rows }) => rows.length > 0)
      .map((group) => ({ ...group, label: label(`Section.${group.id}`) })),
  };
}

export function favouritesOf(owner: Owner): ActionRow[] {
  const { favourites } = owner.actor.model;
  if (favourites.length === 0) return [];
  return owner.figures.creature.features
    .flatMap((feature) =>
      feature.actions
        .filter(({ id }) => favourites.includes(favouriteId(feature.id, id)))
        .map((action) => actionRow(feature, action, owner)),
    )
    .sort(byLabel);
}
