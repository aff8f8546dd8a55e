import { InputError, type Message, msg } from "../../rules/engine/message.ts";
import { FORMAT, SYSTEM_ID } from "../../stored/format.ts";
import { isNewer, isOlder } from "../../stored/migrations.ts";
import { inform, warn } from "../i18n.ts";
import { isReferee, world } from "../platform/game.ts";
import { replace } from "../platform/v14.ts";
import { ownWrite } from "../referee/markers.ts";

interface Stamped {
  name?: string;
  _source: { system?: object };
  update: (changes: object, options: object) => Promise<unknown>;
}

function stampOf({ _source }: Stamped): object {
  return _source.system ?? {};
}

/** Why a document must be left alone, if a later version of Arbiter wrote it. */
export function newerNotice(document: { name: string; _source: object }): Message | undefined {
  return isNewer(stampOf(document as Stamped)) ? msg("Migration.newerDocument", { name: document.name }) : undefined;
}

export function isWorldNewer(): boolean {
  return isNewer({ format: world().settings.get(SYSTEM_ID, "format") });
}

/** Throws an InputError. */
export function refuseNewerWorld(): void {
  if (isWorldNewer()) throw new InputError(msg("Migration.newerWorld"));
}

/** A token's own actor shares the stamp of its base actor, so only what it holds is listed, and after the base's. */
function everyDocument(): Stamped[] {
  const { actors, items, scenes, messages } = world();
  const unlinked = scenes.contents.flatMap(({ tokens }) =>
    tokens.contents.flatMap((token) => (token.actorLink ? [] : (token.actor ?? []))),
  );
  const held = [...actors.contents, ...unlinked].flatMap((actor) => [
    ...actor.items.contents,
    ...actor.effects.contents,
  ]);
  return [...actors.contents, ...items.contents, ...held, ...messages.contents] as unknown as Stamped[];
}

/** Saves what the models converted as they loaded. Stopped half way, it goes on from there the next time. */
export async function migrateWorld(): Promise<void> {
  if (isWorldNewer()) {
    warn(msg("Migration.newerWorld"));
    return;
  }
  if (!isReferee()) return;
  const documents = everyDocument();
  const newer = documents.filter((document) => isNewer(stampOf(document))).length;
  if (newer > 0) warn(msg("Migration.newerDocuments", { count: newer }));
  let count = 0;
  for (const document of documents) {
    if (!isOlder(stampOf(document))) continue;
    await document.update({ system: replace({ ...stampOf(document), format: FORMAT }) }, ownWrite());
    count++;
  }
  if (count > 0) inform(msg("Migration.done", { count }));
  const { settings } = world();
  if (settings.get(SYSTEM_ID, "format") !== FORMAT) await settings.set(SYSTEM_ID, "format", FORMAT);
}

/** The stamp of what is not a document's `system`: settings and flags. */
export function registerFormat(): void {
  world().settings.register(SYSTEM_ID, "format", { scope: "world", config: false, type: Number, default: 0 });
}
