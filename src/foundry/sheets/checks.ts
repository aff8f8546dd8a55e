import { figureName } from "../../rules/engine/modifiers.ts";
import { world } from "../platform/game.ts";
import { submit } from "../referee/submit.ts";
import { rules } from "../rules.ts";
import { askChoices } from "./choice-dialog.ts";
import { label, sentence } from "./words.ts";

/** In a fight, initiative goes to the tracker, unless it is there already. */
export async function rollFigure(actor: Actor.Implementation, figure: string): Promise<unknown> {
  const combat = figure === "initiative" ? world().combats.active : undefined;
  const waiting =
    combat?.combatants.filter((each) => each.actor?.uuid === actor.uuid && each.initiative === null) ?? [];
  if (combat && waiting.length > 0) return combat.rollInitiative(waiting.flatMap(({ id }) => id ?? []));
  return submit({ kind: "check", by: actor.uuid, figure });
}

/** Asks for what the situation adds. */
export function askAndRoll(actor: Actor.Implementation, figure: string): Promise<unknown> {
  return askChoices({
    title: label("editorTitle", { what: sentence(figureName(figure)), name: actor.name }),
    confirm: label("Use.roll"),
    choices: rules().display.checkChoices(figure),
    answer: (chosen) => submit({ ...chosen, kind: "check", by: actor.uuid, figure }),
  });
}
