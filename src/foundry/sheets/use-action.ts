import type { Outcome } from "../../modules/api-types.ts";
import type { Choices } from "../../rules/engine/intent.ts";
import { msg } from "../../rules/engine/message.ts";
import { whyMissing } from "../../rules/engine/use.ts";
import { submitAimed } from "../canvas/aim.ts";
import { actorOf } from "../platform/game.ts";
import { refused } from "../referee/submit.ts";
import { rules } from "../rules.ts";
import { UseDialog, useIntent } from "./use-dialog.ts";
import { planAlone } from "./view/plan.ts";

export interface UseOptions {
  /** Whether the dialog opens first. Left out, it does when there are augments, variants or numbers to choose. */
  configure?: boolean | undefined;
  /** What is chosen already, such as `{ fullAttack: true }`. */
  choices?: Choices;
}

/** Uses one of an actor's actions on the user's targets. `user` is the actor or its UUID, `featureId` an item's id or key. */
export async function useAction(
  user: Actor.Implementation | string,
  featureId: string,
  actionId?: string,
  { configure, choices = {} }: UseOptions = {},
): Promise<Outcome> {
  const actor = typeof user === "string" ? actorOf(user) : user;
  const features = [...(actor?.creature.features ?? []), ...rules().commonFeatures.values()];
  const feature = features.find(({ id }) => id === featureId) ?? features.find(({ key }) => key === featureId);
  const action = feature?.actions.find(({ id }) => actionId === undefined || id === actionId);
  if (!actor || !feature || !action)
    return refused(actor ? whyMissing(actor.creature, featureId, actionId) : msg("Sheet.Error.gone"));
  const use = planAlone(actor.figures, feature, action);
  const hasOwnChoices = action.augments.length + action.inputs.length > 0 || action.variants.length > 1;
  const hasChoices =
    hasOwnChoices ||
    (use !== undefined &&
      rules()
        .display.choices(use)
        .some(({ asks }) => asks));
  if (!(configure ?? hasChoices)) return submitAimed(useIntent({ actor, feature, action }, choices));
  await new UseDialog({ actor, feature, action }, choices).render({ force: true });
  return { status: "configuring" };
}
