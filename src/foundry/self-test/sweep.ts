import { SYSTEM_ID } from "../../stored/format.ts";
import { isReferee, world } from "../platform/game.ts";

/** On each scene and actor that a self-test makes. */
export const TEST_FLAG = { selfTest: true };

function flagsOf({ flags }: { flags: object }): { selfTest?: boolean; summoner?: string } {
  return (flags as Record<string, object | undefined>)[SYSTEM_ID] ?? {};
}

function idsOf(documents: { id: string | null }[]): string[] {
  return documents.flatMap(({ id }) => id ?? []);
}

/** Deletes what a self-test has made, also one whose tab was closed. Cut short, it finishes the next time. */
export async function sweepSelfTest(): Promise<void> {
  if (!isReferee()) return;
  const { scenes, actors, messages } = world();
  const sets = idsOf(scenes.filter((scene) => flagsOf(scene).selfTest === true));
  const cast = idsOf(actors.filter((actor) => flagsOf(actor).selfTest === true));
  const summoned = idsOf(actors.filter((actor) => cast.includes(flagsOf(actor).summoner ?? "")));
  const cards = idsOf(messages.filter(({ card }) => sets.includes(card?.sceneId ?? "")));
  if (cards.length > 0) await ChatMessage.deleteDocuments(cards);
  if (sets.length > 0) await Scene.deleteDocuments(sets);
  if (cast.length > 0) await Actor.deleteDocuments([...summoned, ...cast]);
}
