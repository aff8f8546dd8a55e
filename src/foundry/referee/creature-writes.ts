import { applyEdit, applyToCreature, type CreatureChange } from "../../rules/engine/changes.ts";
import { counted } from "../../rules/engine/creature.ts";
import { figuresOf } from "../../rules/engine/rule-set.ts";
import { RunningModel } from "../data/effect.ts";
import { effectDataOf, effectFields, runningOf } from "../data/running.ts";
import { noCount } from "../documents/erased.ts";
import { world } from "../platform/game.ts";
import { replace, shownAndUntimed, type Write } from "../platform/v14.ts";
import { rules } from "../rules.ts";
import { ruleSettings } from "../settings.ts";
import { markerChanges, ownWrite } from "./markers.ts";

const RECEIPTS_KEPT = 20;

/** The id of a commit, and those of all the commits that may still be repeated. */
export interface Receipt {
  id: string;
  pending: ReadonlySet<string>;
}

export function receiptFor(id: string): Receipt {
  return { id, pending: new Set(world().messages.contents.flatMap(({ card }) => card?.commit?.id ?? [])) };
}

function editReceipts(actor: Actor.Implementation, effectId: string): string[] | undefined {
  const system = actor.effects.get(effectId)?.system;
  return system instanceof RunningModel ? system.receipt.split(" ") : undefined;
}

function isOutstanding(actor: Actor.Implementation, change: CreatureChange, { id }: Receipt): boolean {
  if (change.op === "count") return !actor.model.receipts.includes(id);
  if (change.op === "edit") return editReceipts(actor, change.after.id)?.includes(id) === false;
  return actor.effects.has(change.running.id) === (change.op === "end");
}

function tallyUpdates(actor: Actor.Implementation, changes: CreatureChange[], { id, pending }: Receipt): object[] {
  const counts = changes.filter((change) => change.op === "count");
  if (counts.length === 0) return [];
  const tally = counts.map(({ counter, by }) => [counter, counted(actor.creature, counter) + by || noCount(actor)]);
  const receipts = [...actor.model.receipts, id].filter(
    (each, index, all) => index >= all.length - RECEIPTS_KEPT || pending.has(each),
  );
  return [{ _id: actor.id, system: { tally: Object.fromEntries(tally) as object, receipts } }];
}

function editOf(actor: Actor.Implementation, change: CreatureChange, { id, pending }: Receipt): object[] {
  const effect = change.op === "edit" ? actor.effects.get(change.after.id) : undefined;
  const current = effect && runningOf(effect);
  if (change.op !== "edit" || !current) return [];
  const edited = applyEdit(current, change.before, change.after);
  const { running, ...fields } = effectFields(edited);
  const receipt = [...(editReceipts(actor, current.id) ?? []).filter((each) => pending.has(each)), id].join(" ");
  return [{ ...fields, ...shownAndUntimed(!edited.discreet), system: { running: replace(running), receipt } }];
}

/** The writes that one creature still needs for a commit, with the icons of the conditions that will follow. */
export function writesFor(actor: Actor.Implementation, all: CreatureChange[], receipt: Receipt): Write[] {
  const changes = all.filter((change) => isOutstanding(actor, change, receipt));
  const after = figuresOf(rules(), changes.reduce(applyToCreature, actor.creature), ruleSettings());
  const { stale, missing } = markerChanges(actor, after);
  const ended = changes.flatMap((change) => (change.op === "end" ? change.running.id : []));
  const started = changes.flatMap((change) => (change.op === "start" ? effectDataOf(change.running) : []));
  const edited = changes.flatMap((change) => editOf(actor, change, receipt));
  const effects = { ...ownWrite(), documentName: "ActiveEffect", parent: actor };
  const itself = { ...ownWrite(), documentName: "Actor", parent: actor.parent };
  const writes: Write[] = [
    { ...itself, action: "update", updates: tallyUpdates(actor, changes, receipt) },
    { ...effects, action: "delete", ids: [...ended, ...stale] },
    { ...effects, action: "create", data: [...started, ...missing], keepId: true },
    { ...effects, action: "update", updates: edited },
  ];
  return writes.filter(({ updates, ids, data }) => (updates ?? ids ?? data ?? []).length > 0);
}
