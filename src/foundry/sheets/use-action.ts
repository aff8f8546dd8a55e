import type { Choices } from "../../rules/engine/intent.ts";
import { msg } from "../../rules/engine/message.ts";
import { submitAimed } from "../canvas/aim.ts";
import { warn } from "../i18n.ts";
import { rules } from "../rules.ts";
import { UseDialog, useIntent } from "./use-dialog.ts";
import { hasPsionicChoices } from "./view/manifesting.ts";
import { planAlone } from "./view/plan.ts";

export interface UseOptions {
  /** Whether the dialog opens first. Left out, it does when there are augments, variants or numbers to choose. */
  configure?: boolean | undefined;
  fullAttack?: boolean;
}

/** Uses one of an actor's actions on the user's targets. `featureId` is an item's id or its key. */
export async function useAction(
  actor: Actor.Implementation,
  featureId: string,
  actionId?: string,
  { configure, fullAttack }: UseOptions = {},
): Promise<unknown> {
  const features = [...actor.creature.features, ...rules().commonFeatures.values()];
  const feature = features.find(({ id }) => id === featureId) ?? features.find(({ key }) => key === featureId);
  const action = feature?.actions.find(({ id }) => actionId === undefined || id === actionId);
  if (!feature || !action) {
    warn(msg("Error.noSuchAction", { name: actor.name }));
    return undefined;
  }
  const choices: Choices = fullAttack ? { fullAttack } : {};
  const use = planAlone(actor.figures, feature, action);
  const hasOwnChoices = action.augments.length + action.inputs.length > 0 || action.variants.length > 1;
  const hasChoices = hasOwnChoices || (use !== undefined && hasPsionicChoices(use));
  if (configure ?? hasChoices) return new UseDialog({ actor, feature, action }, choices).render({ force: true });
  return submitAimed(useIntent({ actor, feature, action }, choices));
}
