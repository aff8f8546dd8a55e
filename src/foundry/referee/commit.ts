import { type Change, type CreatureChange, isCreatureChange } from "../../rules/engine/changes.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import type { Commit } from "../data/card.ts";
import { actorOf } from "../platform/game.ts";
import { modifyBatch, unhindered } from "../platform/v14.ts";
import { feetPerPixel, feetPerUnit, tokensOf } from "./board.ts";
import { receiptFor, writesFor } from "./creature-writes.ts";
import { writeGoods } from "./goods.ts";
import { writeInitiative } from "./initiative.ts";
import { ownWrite, syncMarkers } from "./markers.ts";
import { drawAuras, writeZone } from "./regions.ts";
import { writeSummons } from "./summons.ts";
import { fitTokens } from "./token-size.ts";
import type { Venue } from "./venue.ts";

const ATTEMPTS = 3;

type Step = () => Promise<unknown>;

/** A token's own actor comes before the actor that it inherits from, whose change would otherwise show through. */
function actorsOf(creatureIds: Iterable<string>): Actor.Implementation[] {
  return [...creatureIds].flatMap((id) => actorOf(id) ?? []).sort((a, b) => Number(b.isToken) - Number(a.isToken));
}

/** One request, however many creatures there are. */
async function writeCreatures(byCreature: Map<string, CreatureChange[]>, id: string): Promise<void> {
  if (byCreature.size === 0) return;
  const receipt = receiptFor(id);
  const writes = actorsOf(byCreature.keys()).flatMap((actor) =>
    writesFor(actor, byCreature.get(actor.uuid) ?? [], receipt),
  );
  if (writes.length > 0) await modifyBatch(writes);
}

/** Sizes, and any icon that the batch could not foresee, as when a GM's own effect has ended. */
async function dressTokens(creatureIds: Iterable<string>): Promise<void> {
  await Promise.all(
    actorsOf(creatureIds).map(async (actor) => {
      await syncMarkers(actor);
      await fitTokens(actor);
    }),
  );
}

async function writeMoves(scene: Scene | undefined, changes: Change[], receipt: string): Promise<void> {
  const moves = changes.filter((change) => change.op === "move");
  if (!scene || moves.length === 0) return;
  const [scale, tokens] = [feetPerPixel(scene), tokensOf(scene)];
  const updates = moves.flatMap(({ creature, by, down }) => {
    const token = tokens.get(creature);
    if (!token || token.getFlag(SYSTEM_ID, "receipt") === receipt) return [];
    const [x, y] = [token._source.x + by.x / scale, token._source.y + by.y / scale].map(Math.round);
    const fallen = down && { elevation: token._source.elevation - down / feetPerUnit(scene) };
    return { _id: token.id, x, y, ...fallen, flags: { [SYSTEM_ID]: { receipt } } };
  });
  if (updates.length > 0)
    await scene.updateEmbeddedDocuments("Token", updates as never[], { ...ownWrite(), ...unhindered() });
}

function stepsOf(venue: Venue, scene: Scene | undefined, { id, changes, observed }: Commit): Step[] {
  const byCreature = new Map<string, CreatureChange[]>();
  for (const change of changes.filter(isCreatureChange)) {
    byCreature.set(change.creature, [...(byCreature.get(change.creature) ?? []), change]);
  }
  const others = changes.flatMap((change, index): Step | never[] => {
    if (change.op === "time") return () => venue.moveClock(change.by, id, observed === true);
    if (change.op === "openZone" || change.op === "closeZone") return () => writeZone(scene, change.op, change.zone);
    if (change.op === "initiative") return () => writeInitiative(change.fighter, change.by, id);
    return change.op === "item" ? () => writeGoods(change, `${id}|${index}`) : [];
  });
  return [
    () => writeCreatures(byCreature, id),
    () => dressTokens(byCreature.keys()),
    () => writeMoves(scene, changes, id),
    ...others,
    () => writeSummons(scene, changes),
    () => drawAuras(scene, byCreature.keys()),
  ];
}

/**
 * Writes a commit to the documents. Each write records or implies the commit's id, so a second run only finishes it.
 * A step that is refused, as when someone deletes a token just then, is worked out again from what is left.
 */
export async function writeCommit(
  venue: Venue,
  scene: Scene | undefined,
  commit: Commit,
  goesOn = (): boolean => true,
): Promise<void> {
  for (const step of stepsOf(venue, scene, commit)) {
    for (let attempt = 1; goesOn(); attempt++) {
      try {
        await step();
        break;
      } catch (error) {
        if (attempt === ATTEMPTS) throw error;
      }
    }
  }
}
