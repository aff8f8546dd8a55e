import { applyEdit, type Change, type CreatureChange, isCreatureChange } from "../../rules/engine/changes.ts";
import { counted } from "../../rules/engine/creature.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import type { Commit } from "../data/card.ts";
import { RunningModel } from "../data/effect.ts";
import { effectDataOf, effectFields, runningOf } from "../data/running.ts";
import { actorOf } from "../platform/game.ts";
import { remove, replace, shownAndUntimed } from "../platform/v14.ts";
import { feetPerPixel, feetPerUnit, tokensOf } from "./board.ts";
import { writeGoods } from "./goods.ts";
import { writeInitiative } from "./initiative.ts";
import { ownWrite, syncMarkers } from "./markers.ts";
import { drawAuras, writeZone } from "./regions.ts";
import { writeSummons } from "./summons.ts";
import { fitTokens } from "./token-size.ts";
import type { Venue } from "./venue.ts";

const RECEIPTS_KEPT = 20;

async function writeTally(actor: Actor.Implementation, changes: CreatureChange[], receipt: string): Promise<void> {
  const counts = changes.filter((change) => change.op === "count");
  const { receipts } = actor.model;
  if (counts.length === 0 || receipts.includes(receipt)) return;
  // A token's own data is laid over its actor's, so there a deleted counter would bring the actor's back.
  const zero = (): number => (actor.isToken ? 0 : remove());
  const tally = counts.map(({ counter, by }) => [counter, counted(actor.creature, counter) + by || zero()]);
  const system = { tally: Object.fromEntries(tally) as object, receipts: [...receipts, receipt].slice(-RECEIPTS_KEPT) };
  await actor.update({ system }, ownWrite());
}

function editOf(actor: Actor.Implementation, change: CreatureChange, receipt: string): object[] {
  const effect = change.op === "edit" ? actor.effects.get(change.after.id) : undefined;
  const current = effect && runningOf(effect);
  if (change.op !== "edit" || !current || !(effect.system instanceof RunningModel)) return [];
  if (effect.system.receipt === receipt) return [];
  const edited = applyEdit(current, change.before, change.after);
  const { running, ...fields } = effectFields(edited);
  return [{ ...fields, ...shownAndUntimed(!edited.discreet), system: { running: replace(running), receipt } }];
}

async function writeEffects(actor: Actor.Implementation, changes: CreatureChange[], receipt: string): Promise<void> {
  const named = (op: "start" | "end", present: boolean): Extract<Change, { running: unknown }>[] =>
    changes.flatMap((change) => (change.op === op && actor.effects.has(change.running.id) === present ? change : []));
  const ended = named("end", true).map(({ running }) => running.id);
  const started = named("start", false).map(({ running }) => effectDataOf(running) as ActiveEffect.CreateData);
  const edited = changes.flatMap((change) => editOf(actor, change, receipt));
  if (ended.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", ended, ownWrite());
  if (started.length > 0) await actor.createEmbeddedDocuments("ActiveEffect", started, { ...ownWrite(), keepId: true });
  if (edited.length > 0) await actor.updateEmbeddedDocuments("ActiveEffect", edited, ownWrite());
}

async function writeBoard(scene: Scene, change: Change, receipt: string): Promise<void> {
  const scale = feetPerPixel(scene);
  if (change.op === "move") {
    const token = tokensOf(scene).get(change.creature);
    if (!token || token.getFlag(SYSTEM_ID, "receipt") === receipt) return;
    const [x, y] = [token._source.x + change.by.x / scale, token._source.y + change.by.y / scale].map(Math.round);
    const fallen = change.down && { elevation: token._source.elevation - change.down / feetPerUnit(scene) };
    await token.update({ x, y, ...fallen, flags: { [SYSTEM_ID]: { receipt } } }, ownWrite());
  }
}

/** Writes a commit to the documents. Each write records or implies the commit's id, so a second run only finishes it. */
export async function writeCommit(
  venue: Venue,
  scene: Scene | undefined,
  { id, changes, observed }: Commit,
): Promise<void> {
  const byCreature = new Map<string, CreatureChange[]>();
  for (const change of changes.filter(isCreatureChange)) {
    byCreature.set(change.creature, [...(byCreature.get(change.creature) ?? []), change]);
  }
  await Promise.all(
    [...byCreature].map(async ([creatureId, own]) => {
      const actor = actorOf(creatureId);
      if (!actor) return;
      await writeTally(actor, own, id);
      await writeEffects(actor, own, id);
      await syncMarkers(actor);
      await fitTokens(actor);
    }),
  );
  for (const [index, change] of changes.entries()) {
    if (change.op === "time") await venue.moveClock(change.by, id, observed === true);
    else if (change.op === "openZone" || change.op === "closeZone") await writeZone(scene, change.op, change.zone);
    else if (change.op === "initiative") await writeInitiative(change.fighter, change.by, id);
    else if (change.op === "item") await writeGoods(change, `${id}|${index}`);
    else if (scene) await writeBoard(scene, change, id);
  }
  await writeSummons(scene, changes);
  await drawAuras(scene, byCreature.keys());
}
