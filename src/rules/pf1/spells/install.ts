import { addStep } from "../../engine/rule-set.ts";
import type { ThirdRules } from "../../third/edition.ts";
import { installSpells as installShared } from "../../third/spells/install.ts";
import { planCantrip } from "./cantrips.ts";
import { revive, shakeOff } from "./pieces.ts";
import { allowForm, assumeForm } from "./forms.ts";

export function installSpells(rules: ThirdRules): void {
  installShared(rules);
  rules.catalogue.effects.register(shakeOff, revive, assumeForm);
  addStep(rules.use.allow, "form", allowForm);
  addStep(rules.use.plan, "cantrip", planCantrip, "uses");
}
