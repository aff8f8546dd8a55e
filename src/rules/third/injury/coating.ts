import { coating } from "../../common/doses.ts";
import type { Effect } from "../../engine/pieces.ts";
import { msg } from "../../engine/message.ts";
import { afflict } from "../../engine/pipeline.ts";
import { addStep, type RuleSet } from "../../engine/rule-set.ts";
import type { Strike } from "../../engine/use.ts";

/** 35-POI-4. The strike has hit by now. */
function spendDose({ run, use, targetId, facts }: Strike): boolean {
  if (!use.action.attack) return true;
  for (const running of run.creature(use.userId).running) {
    const dose = running.traits.filter(coating.is).find(({ weapon }) => weapon === use.feature?.id);
    if (!dose) continue;
    run.end(use.userId, running, msg("Coating.spent", { name: running.name }), "35-POI-4");
    if (dose.contact) {
      afflict(run, targetId, running.name, dose.effects);
      continue;
    }
    // It rides on the blow, which must wound; the fact keeps it from the use's other targets.
    const fact = `dose:${running.id.toLowerCase()}`;
    facts.add(fact);
    const riders = dose.effects.map((effect: Effect) => ({ ...effect, when: [...(effect.when ?? []), fact] }));
    use.action = { ...use.action, effects: [...use.action.effects, ...riders] };
  }
  return true;
}

export function installCoatings(rules: RuleSet): void {
  rules.catalogue.traits.register(coating);
  addStep(rules.use.reach, "coating", spendDose, "save");
}
