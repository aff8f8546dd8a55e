import { type Control, pick } from "../../common/procedure.ts";
import { counted, type Creature } from "../../engine/creature.ts";
import type { Feature } from "../../engine/feature.ts";
import type { Figures } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { sum } from "../../engine/modifiers.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { bonusesTo } from "./stacking.ts";

const RULE = "24-ATTUNE-1";
const MOST_ATTUNEMENTS = 3;
export const ATTUNED = "attuned:";

export function needsAttunement({ tags }: Feature): boolean {
  return tags.includes("attunement");
}

export function isAttuned(creature: Creature, feature: Feature): boolean {
  return counted(creature, ATTUNED + feature.id) > 0;
}

export function isInert(creature: Creature, feature: Feature): boolean {
  return needsAttunement(feature) && !isAttuned(creature, feature);
}

export function attunementLimit(figures: Figures): number {
  return MOST_ATTUNEMENTS + sum(bonusesTo(figures, ["attunements"])).total;
}

/** A magic weapon that is not attuned to still cuts. */
export function allowAttuned({ run, userId, feature, action }: Use): void {
  if (feature && action.nature !== "weapon" && isInert(run.creature(userId), feature))
    run.refuse(msg("Fifth.Refusal.notAttuned", { name: feature.name }), RULE);
}

function changeAttunement({ run, targetId }: Strike, attune: boolean): void {
  const figures = run.figures(targetId);
  const { creature } = figures;
  const items = creature.features.filter(needsAttunement);
  const attuned = items.filter((item) => isAttuned(creature, item));
  const limit = attunementLimit(figures);
  if (attune && attuned.length >= limit) run.refuse(msg("Fifth.Refusal.attunedFully", { limit }), RULE);
  const candidates = attune ? items.filter(({ key }) => !attuned.some((each) => each.key === key)) : attuned;
  const options = candidates.map((item) => ({ id: item.id, label: item.name }));
  const chosen = pick(run, targetId, msg("Fifth.Ask.item"), options);
  if (!chosen) return run.refuse(msg("Fifth.Refusal.noSuchItem"), RULE);
  run.setCount(targetId, ATTUNED + chosen.id, attune ? 1 : 0);
  run.note(targetId, msg(attune ? "Fifth.attunes" : "Fifth.endsAttunement", { name: chosen.label }), { rule: RULE });
}

export const ATTUNEMENT_CONTROLS: Control[] = [
  {
    key: "attune",
    name: { en: "Attune to an item", fr: "S’harmoniser avec un objet" },
    notes: { en: "It takes a Short Rest spent with the item.", fr: "Il faut consacrer un Repos court à l’objet." },
    when: ["self:carries:inertItem"],
    perform: (strike) => changeAttunement(strike, true),
  },
  {
    key: "endAttunement",
    name: { en: "End an attunement", fr: "Rompre une harmonisation" },
    notes: "",
    when: ["self:carries:attunedItem"],
    perform: (strike) => changeAttunement(strike, false),
  },
];
