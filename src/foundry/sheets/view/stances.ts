import type { Action } from "../../../rules/engine/action.ts";
import type { Running } from "../../../rules/engine/creature.ts";
import type { Feature } from "../../../rules/engine/feature.ts";
import { type Figures, scopeWithin } from "../../../rules/engine/figures.ts";
import { holds } from "../../../rules/engine/predicate.ts";
import { say } from "../../i18n.ts";
import { rules } from "../../rules.ts";
import { byLabel } from "../words.ts";

/** It gives its user a lasting bonus, and is no spell. */
function boostsUser({ nature, range, area, effects }: Action): boolean {
  const isOwn = ["weapon", "ex", "su"].includes(nature) && range.type === "personal" && !area;
  return isOwn && effects.some(({ kind }) => kind === "buff");
}

function runningFor({ creature }: Figures, feature: Feature, { effects }: Action): Running | undefined {
  const given = effects.flatMap((effect) => ("id" in effect ? [effect.id] : []));
  return creature.running.find(
    ({ key, conditions }) => key === feature.key || conditions.some((id) => given.includes(id)),
  );
}

/** What a creature switches on and off: rage, Power Attack, fighting defensively. */
export function stancesOf(figures: Figures): object[] {
  const { commonFeatures, display } = rules();
  const own = figures.creature.features.filter(({ type, active }) => active && (type === "ability" || type === "feat"));
  const candidates = [
    ...own.map((feature) => ({ feature, actions: feature.actions.filter(boostsUser) })),
    ...[...commonFeatures.values()].map((feature) => ({
      feature,
      actions: feature.actions.filter(
        (action) => display.stances.includes(feature.key) || (action.activation === "free" && boostsUser(action)),
      ),
    })),
  ];
  return candidates
    .flatMap(({ feature, actions }) => {
      const [running] = actions.flatMap((action) => runningFor(figures, feature, action) ?? []);
      const action = actions.find(({ when }) => running ?? holds(when, scopeWithin(figures, feature)));
      if (!action) return [];
      const { id: itemId, key, name, notes } = feature;
      return { itemId, key, actionId: action.id, label: say(name), notes: say(notes), running: running?.key };
    })
    .sort(byLabel);
}
