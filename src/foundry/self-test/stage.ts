import { parseFeature } from "../../rules/engine/feature.ts";
import { toId } from "../../rules/engine/ids.ts";
import type { Intent } from "../../rules/engine/intent.ts";
import { english, msg } from "../../rules/engine/message.ts";
import { undo as undoing } from "../../rules/engine/undo.ts";
import type { Action } from "../../rules/engine/action.ts";
import type { Scenario } from "../../scenario/read.ts";
import type { Stage } from "../../scenario/stage.ts";
import { toItemData } from "../../stored/item.ts";
import { say } from "../i18n.ts";
import { actorOf, randomId, world } from "../platform/game.ts";
import { writeCommit } from "../referee/commit.ts";
import { atDesk } from "../referee/desk.ts";
import { ownWrite } from "../referee/markers.ts";
import { ownRequest, play } from "../referee/play.ts";
import { revise } from "../referee/revise.ts";
import { takeSnapshot, type Venue } from "../referee/venue.ts";
import { rules } from "../rules.ts";
import { startTrial } from "../settings.ts";
import { buildSet, type TestSet } from "./set.ts";
import { sweepSelfTest } from "./sweep.ts";

/** Gives a written-out action to its user as an Item, so that it takes the same way as a click on a sheet. */
async function asItem(intent: Intent): Promise<Intent> {
  const actor = intent.kind === "use" && intent.improvised && !intent.passive ? actorOf(intent.by ?? "") : undefined;
  if (!actor || intent.kind !== "use") return intent;
  const { improvised, ...rest } = intent;
  const { name } = improvised as Action;
  const id = randomId();
  const fields = {
    id,
    key: (name && toId(english(name))) || id,
    name: name || say(msg("Title.action")),
    type: "ability",
  };
  const item = toItemData(parseFeature(rules().catalogue, { ...fields, actions: [improvised] }));
  await actor.createEmbeddedDocuments("Item", [item as unknown as Item.CreateData], { ...ownWrite(), keepId: true });
  return { ...rest, feature: id };
}

function placed(intent: Intent, { onScene }: TestSet): Intent {
  switch (intent.kind) {
    case "move":
      return { ...intent, to: onScene(intent.to) };
    case "use":
      return intent.aim?.origin ? { ...intent, aim: { ...intent.aim, origin: onScene(intent.aim.origin) } } : intent;
    case "zone":
      return { ...intent, centre: onScene(intent.centre) };
    default:
      return intent;
  }
}

/** Its own creatures and its own clock, so that a scenario's week ages nobody in the campaign. */
function venueFor({ actors }: TestSet, start: number): Venue {
  let now = start;
  return {
    actors: () => [...actors.values()].flatMap((uuid) => actorOf(uuid) ?? []),
    now: () => now,
    moveClock(seconds) {
      now += seconds;
      return Promise.resolve();
    },
    combat: () => null,
    automation: () => "apply",
  };
}

/** Plays a scenario on real documents, through the referee, and reads tokens' bars and statuses back. */
export async function documentStage(scenario: Scenario): Promise<Stage> {
  const endTrial = startTrial(scenario.rules, scenario.settings);
  const close = (): Promise<void> => atDesk(sweepSelfTest).finally(endTrial);
  const set = await buildSet(scenario).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  const { scene, tokens, actors: ids, recast } = set;
  const venue = venueFor(set, scenario.now);
  const { user } = world();
  const names = new Map([...ids].map(([name, id]) => [id, name]));

  return {
    idOf: (name) => ids.get(name) ?? name,
    nameOf: (creatureId) => names.get(creatureId) ?? creatureId,
    snapshot: () => takeSnapshot(venue, scene),
    async perform(intent, inputs, combat) {
      const id = randomId();
      const request = {
        ...ownRequest(id, await asItem(placed(recast(intent), set)), scene.id),
        audience: { whisper: [user.id], blind: false },
      };
      const circumstances = { snapshot: { combat }, inputs: { ...inputs, answers: recast(inputs.answers ?? []) } };
      const { resolution, message } = await atDesk(() => play(venue, user, request, circumstances));
      const undo = async (): Promise<void> => {
        if (message) await revise(venue, user, { type: "undo", card: id });
        else
          await writeCommit(venue, scene, {
            id: randomId(),
            changes: undoing(rules(), takeSnapshot(venue, scene), resolution.changes, id),
          });
      };
      return { resolution, undo: () => atDesk(undo) };
    },
    shown({ name, field, detail }) {
      const token = tokens.get(name);
      if (field === "is") return actorOf(ids.get(name) ?? "")?.statuses.has(detail);
      const bar = token?.getBarAttribute(field === "pp" ? "bar2" : "bar1");
      if (bar?.type !== "bar") return undefined;
      return { hp: bar.value, pp: bar.value, maxHp: bar.max }[field];
    },
    close,
  };
}
