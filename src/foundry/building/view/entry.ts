import { splitChoice } from "../../../rules/advancement/builder.ts";
import type { Draft } from "../../../rules/advancement/draft.ts";
import { advancementOf, stepsOf } from "../../../rules/advancement/format.ts";
import { CLASS_BOUND } from "../../../rules/advancement/gain.ts";
import { describeRequirements } from "../../../rules/advancement/requirements.ts";
import { dueLevels } from "../../../rules/advancement/steps.ts";
import { ifEarned } from "../../../rules/common/earned.ts";
import { describeAction } from "../../../rules/engine/describe-action.ts";
import type { Feature } from "../../../rules/engine/feature.ts";
import { type Figures, scopeWithin } from "../../../rules/engine/figures.ts";
import { list, msg, type Phrase, term } from "../../../rules/engine/message.ts";
import { figuresOf } from "../../../rules/engine/rule-set.ts";
import { say } from "../../i18n.ts";
import { ruleSettings } from "../../settings.ts";
import { linesView } from "../../sheets/view/pieces.ts";
import { planAlone, workedOut } from "../../sheets/view/plan.ts";
import { sentence } from "../../sheets/words.ts";
import type { Library } from "../library.ts";
import { pictureOf } from "../store.ts";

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

/** The character's figures once it has the entry, and its copy of it. */
function triedOn({ builder, creature, record }: Draft, entry: Feature): [Figures, Feature] {
  const isOwn = creature.features.includes(entry);
  const classId = entry.classId ?? (CLASS_BOUND.includes(entry.type) ? record?.classId : undefined);
  const copy = isOwn ? entry : { ...entry, id: "tried", classId };
  const features = isOwn ? creature.features : [...creature.features, copy];
  return [figuresOf(builder.rules, { ...creature, features, tally: {} }, ruleSettings()), copy];
}

/** All that a player needs to judge an entry by, with the character's own numbers. A class keeps its formulas. */
export function entryView(library: Library, draft: Draft, entry: Feature): object {
  const { catalogue } = library.rules;
  const [figures, copy] = triedOn(draft, entry);
  const scope = entry.type === "class" ? undefined : scopeWithin(figures, copy);
  const traits = entry.traits.flatMap((trait) => (scope ? ifEarned(trait, scope) : trait));
  const needs = describeRequirements(library, advancementOf(entry).requires);
  return {
    img: pictureOf(entry, draft.creature, library),
    name: say(entry.name),
    manual: !entry.automated,
    needs: needs.length > 0 && say(msg("Build.needs", { what: list(needs) })),
    notes: say(entry.notes),
    traits: [...bodyOf(entry), ...traits.map((trait) => catalogue.traits.describe(trait, scope))].map(sentence),
    actions: entry.actions.map((action) => {
      const use = scope && planAlone(figures, copy, action);
      const lines = describeAction(catalogue, action, use && workedOut({ ...use, action }));
      return { label: action.name && say(action.name), lines: linesView(lines) };
    }),
    progression: progressionOf(library, entry),
  };
}
