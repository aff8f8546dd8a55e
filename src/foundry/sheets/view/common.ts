import type { Figures } from "../../../rules/engine/figures.ts";
import { term } from "../../../rules/engine/message.ts";
import { holds } from "../../../rules/engine/predicate.ts";
import { say } from "../../i18n.ts";
import { rules } from "../../rules.ts";
import { byLabel } from "../words.ts";

function otherLast(a: string, b: string): number {
  return Number(a === "other") - Number(b === "other") || a.localeCompare(b);
}

/** What any creature can try, as far as this one can now, by group: a common feature's first tag. */
export function commonActionsOf({ scope }: Figures): object[] {
  const buttons = [...rules().commonFeatures.values()].flatMap(({ id, key, name, notes, tags, actions }) =>
    actions
      .filter(({ when }) => holds(when, scope))
      .map((action) => ({
        id,
        key,
        actionId: action.id,
        label: say(action.name ?? name),
        notes: say(notes),
        group: tags[0] ?? "other",
      })),
  );
  return [...new Set(buttons.map(({ group }) => group))].sort(otherLast).map((group) => ({
    label: say(term("CommonGroup", group)),
    buttons: buttons.filter((button) => button.group === group).sort(byLabel),
  }));
}
