import { splitChoice } from "../../../rules/advancement/builder.ts";
import { advancementOf, stepsOf } from "../../../rules/advancement/format.ts";
import { describeRequirements } from "../../../rules/advancement/requirements.ts";
import { dueLevels } from "../../../rules/advancement/steps.ts";
import { describeAction } from "../../../rules/engine/describe-action.ts";
import type { Feature } from "../../../rules/engine/feature.ts";
import { list, msg, type Phrase, term } from "../../../rules/engine/message.ts";
import { say } from "../../i18n.ts";
import { linesView } from "../../sheets/view/pieces.ts";
import { sentence } from "../../sheets/words.ts";
import type { Library } from "../library.ts";

/** What it grants and asks, level by level. Spells, which come at nearly every level, are left out. */
function progressionOf({ entries, schedule }: Library, entry: Feature): object[] {
  const byLevel = new Map<number, Phrase[]>();
  for (const step of stepsOf(entry)) {
    if (step.replace ?? step.equipment ?? ["spell", "power"].includes(step.pick?.type ?? "")) continue;
    const references = step.grant?.map((each) => splitChoice(typeof each === "string" ? each : each.from)[0]);
    const names = references?.flatMap((each) => entries.get(each)?.name ?? []) ?? [
      step.name ?? term("Build.Step", step.increase ? "increase" : step.id),
    ];
    const grows = (level: number): boolean =>
      !step.total || (step.total[level - 1] ?? 0) > (step.total[level - 2] ?? 0);
    for (const due of dueLevels(step, schedule.maxLevel).filter(grows)) {
      const level = Math.max(1, due);
      byLevel.set(level, [...(byLevel.get(level) ?? []), ...names]);
    }
  }
  return [...byLevel].sort(([a], [b]) => a - b).map(([level, names]) => ({ level, text: say(list(names)) }));
}

function bodyOf(entry: Feature): Phrase[] {
  const { body } = advancementOf(entry);
  if (!body) return [];
  const speed = { feet: body.speeds.land ?? 0 };
  return [msg("Build.body", { type: term("CreatureType", body.type), size: term("Size", body.size), speed })];
}

/** All that a player needs to judge an entry by. */
export function entryView(library: Library, entry: Feature, img: string): object {
  const { catalogue } = library.rules;
  const needs = describeRequirements(library, advancementOf(entry).requires);
  return {
    img,
    name: say(entry.name),
    manual: !entry.automated,
    needs: needs.length > 0 && say(msg("Build.needs", { what: list(needs) })),
    notes: say(entry.notes),
    traits: [...bodyOf(entry), ...entry.traits.map((trait) => catalogue.traits.describe(trait))].map(sentence),
    actions: entry.actions.map((action) => ({
      label: action.name && say(action.name),
      lines: linesView(describeAction(catalogue, action)),
    })),
    progression: progressionOf(library, entry),
  };
}
