import type { IntentOf } from "../../rules/engine/intent.ts";
import { InputError, msg } from "../../rules/engine/message.ts";
import { say } from "../i18n.ts";
import { actorOf } from "../platform/game.ts";
import type { Reply } from "../referee/requests.ts";
import { previewUse, refused, submit } from "../referee/submit.ts";
import { placeArea } from "./placement.ts";

type UseIntent = IntentOf<"use">;

interface Window {
  rendered: boolean;
  minimize: () => Promise<unknown>;
  maximize: () => Promise<unknown>;
}

function sceneInView({ by = "" }: UseIntent): Scene | undefined {
  const scene = canvas?.ready ? canvas.scene : null;
  const own = actorOf(by)?.token?.parent ?? scene;
  return scene && own === scene ? scene : undefined;
}

/** An area action whose user is on the board in view takes no targets from anyone. Others stay as they are. */
export function forBoard(intent: UseIntent): UseIntent {
  if (!sceneInView(intent)) return intent;
  const unplaced = { ...intent, on: [], aim: { picked: true } };
  try {
    const { area } = previewUse(unplaced).use;
    if (!area) return intent;
    return area.origin ? unplaced : { ...unplaced, aim: {} };
  } catch (error) {
    // The referee reports it.
    if (error instanceof InputError) return intent;
    throw error;
  }
}

/** Submits a use, after its user has placed its area if it has one. `covering` windows make way meanwhile. */
export async function submitAimed(given: UseIntent, ...covering: Window[]): Promise<Reply> {
  const intent = forBoard(given);
  const scene = sceneInView(intent);
  if (!scene || !intent.aim?.picked) return submit(intent);
  const { use, refusal } = previewUse(intent);
  if (refusal) return refused(refusal);
  const sheet = actorOf(use.userId)?.sheet as Window | null | undefined;
  const windows = [...covering, ...(sheet ? [sheet] : [])].filter(({ rendered }) => rendered);
  await Promise.all(windows.map((each) => each.minimize()));
  const aim = use.area && (await placeArea(scene, say(use.name), use.area, use.run.place(use.userId)));
  await Promise.all(windows.filter(({ rendered }) => rendered).map((each) => each.maximize()));
  return aim ? submit({ ...intent, aim }) : { status: "refused", message: msg("Space.cancelled") };
}
