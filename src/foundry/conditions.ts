import { isAddedWord } from "../rules/engine/format.ts";
import { term } from "../rules/engine/message.ts";
import { conditionIcon } from "./data/running.ts";
import { say } from "./i18n.ts";
import { setStatuses } from "./platform/v14.ts";
import { rules } from "./rules.ts";

/** Makes the game's conditions the statuses that a token's HUD offers. A module's have no key in the language files. */
export function registerConditions(): void {
  setStatuses(
    [...rules().conditions.values()].map(({ id, derived }) => ({
      id,
      name: isAddedWord(`Condition.${id}`) ? say(term("Condition", id)) : `ARBITER.Condition.${id}`,
      img: conditionIcon(id),
      hud: !derived,
    })),
  );
  Object.assign(CONFIG.specialStatusEffects, { BLIND: "blinded", INVISIBLE: "invisible", DEFEATED: "dead" });
}
