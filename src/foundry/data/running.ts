import type { Running } from "../../rules/engine/creature.ts";
import { term } from "../../rules/engine/message.ts";
import { CONDITION_ICONS, iconPath, RUNNING_ICONS } from "../../stored/icons.ts";
import { isNewer } from "../../stored/migrations.ts";
import { say } from "../i18n.ts";
import { actorOf } from "../platform/game.ts";
import { shownAndUntimed } from "../platform/v14.ts";
import { rules } from "../rules.ts";
import { MarkerModel, RunningModel } from "./effect.ts";
import { packed } from "./packed.ts";

/** An Active Effect as the rules see it. One that a GM or a module made counts for its statuses. */
export function runningOf(effect: ActiveEffect.Implementation): Running | undefined {
  const { id, system } = effect;
  if (id === null || !effect.active || system instanceof MarkerModel || isNewer(system)) return undefined;
  const conditions = [...effect.statuses];
  const [first] = conditions;
  const plain = { id, key: first ?? id, nature: "ex" as const, traits: [], descriptors: [], conditions };
  if (system instanceof RunningModel) return { ...plain, name: effect.name, ...system.running };
  if (first === undefined) return undefined;
  const isTicked = effect.img === conditionIcon(first);
  return { ...plain, name: isTicked ? term("Condition", first) : effect.name, foreign: effect.toObject() };
}

export function conditionIcon(id: string): string {
  return rules().conditions.get(id)?.icon ?? iconPath(CONDITION_ICONS[id] ?? RUNNING_ICONS.other);
}

function iconOf({ conditions: [condition], process, tempHp, traits, by, key }: Running): string {
  if (condition !== undefined) return conditionIcon(condition);
  if (process?.kind === "poison" || process?.kind === "disease") return iconPath(RUNNING_ICONS[process.kind]);
  const cause = by === undefined ? undefined : actorOf(by)?.items.find((item) => item.feature.key === key);
  return cause?.img ?? iconPath(RUNNING_ICONS[tempHp ? "tempHp" : traits.length > 0 ? "other" : "timer"]);
}

/** The part of an Active Effect that an edit rewrites. */
export function effectFields({ id, conditions, ...running }: Running): {
  _id: string;
  statuses: string[];
  running: object;
} {
  return { _id: id, statuses: conditions, running: packed(running) };
}

export function effectDataOf(running: Running): object {
  if (running.foreign) return running.foreign;
  const { running: stored, ...fields } = effectFields(running);
  return {
    ...fields,
    ...shownAndUntimed(!running.discreet),
    type: "running",
    name: say(running.name) || running.key,
    img: iconOf(running),
    system: { running: stored },
  };
}
