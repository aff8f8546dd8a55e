import type { Control } from "../../common/procedure.ts";
import { msg } from "../../engine/message.ts";
import { stateOf } from "../../third/magic/states.ts";
import { winsCheck } from "../../third/manoeuvres/grab.ts";
import { startHold } from "../../third/manoeuvres/holds.ts";
import { SWALLOW_RULE, SWALLOWED } from "../../third/monsters/swallow.ts";

export const climbOut: Control = {
  key: "climbOut",
  name: { en: "Climb out of the gullet", fr: "Remonter du gésier" },
  notes: {
    en: "An opposed grapple check brings it back to the monster’s mouth, where it is still held.",
    fr: "Un test de lutte opposé le ramène dans la gueule du monstre, qui le tient toujours.",
  },
  when: [`self:running:${SWALLOWED}`],
  act: { activation: "attack", range: { type: "personal" } },
  group: "manoeuvre",
  perform(strike) {
    const { run, targetId: victimId } = strike;
    const inside = stateOf(run, victimId, SWALLOWED);
    if (inside?.by === undefined || !winsCheck({ ...strike, targetId: inside.by }, SWALLOW_RULE)) return;
    run.end(victimId, inside, msg("Reason.ended", { name: inside.name }), SWALLOW_RULE);
    startHold(run, inside.by, victimId);
  },
};
