import { InputError, type Message, msg } from "../../rules/engine/message.ts";
import { FORMAT, SYSTEM_ID } from "../../stored/format.ts";
import { isNewer, isOlder, migratedCopy } from "../../stored/migrations.ts";
import { inform, warn } from "../i18n.ts";
import { isReferee, world } from "../platform/game.ts";
import { remove, replace } from "../platform/v14.ts";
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

/** A document in memory is converted already, so its difference from the update would be the stamp alone. */
function wholeWrite(): object {
  return { ...ownWrite(), diff: false };
}

function unlinkedTokens(): TokenDocument.Implementation[] {
  return world().scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
}

function heldBy({ items, effects }: Actor.Implementation): unknown[] {
  return [...items, ...effects, ...items.contents.flatMap((item) => item.effects.contents)];
}

function worldDocuments(): Stamped[] {
  const { actors, items, messages } = world();
  const held = [...actors.contents.flatMap(heldBy), ...items.contents.flatMap(({ effects }) => effects.contents)];
  return [...actors, ...items, ...held, ...messages] as unknown as Stamped[];
}

/** A token's own actor shares the stamp of its base actor, so only what it holds is listed. */
function tokenDocuments(): Stamped[] {
  return unlinkedTokens().flatMap(({ actor }) => (actor ? heldBy(actor) : [])) as Stamped[];
}

/** What a token changes of its actor is converted only for as long as that actor's stamp is old, so it is saved first. */
async function saveTokenChanges(token: TokenDocument.Implementation): Promise<void> {
  const { format } = stampOf((token.actor ?? { _source: {} }) as unknown as Stamped) as { format?: number };
  if (format === undefined || format >= FORMAT) return;
  const { system: own = {} } = (token.toObject().delta ?? {}) as { system?: object };
  const converted = migratedCopy("Actor", own, format);
  if (converted) await token.actor?.update({ system: overwriting(own, converted) }, wholeWrite());
}

/** The update that turns one into the other, and touches no key that neither has. */
function overwriting(before: object, after: object): object {
  const isGroup = (value: unknown): value is object =>
    typeof value === "object" && value !== null && !Array.isArray(value);
  const earlier = new Map<string, unknown>(Object.entries(before));
  const written = Object.entries(after).map(([key, value]: [string, unknown]) => {
    const old = earlier.get(key);
    return [key, isGroup(old) && isGroup(value) ? overwriting(old, value) : value];
  });
  return Object.fromEntries([...[...earlier.keys()].map((key) => [key, remove()]), ...written]) as object;
}

async function saveOlder(documents: Stamped[]): Promise<number> {
  const older = documents.filter((document) => isOlder(stampOf(document)));
  for (const document of older)
    await document.update({ system: replace({ ...stampOf(document), format: FORMAT }) }, wholeWrite());
  return older.length;
}

async function saveUnstamped(format: number): Promise<void> {
  const { scenes, settings } = world();
  for (const region of scenes.contents.flatMap(({ regions }) => regions.contents)) {
    const stored = region.getFlag(SYSTEM_ID, "zone") as object | undefined;
    const zone = stored && migratedCopy("zone", stored, format);
    if (zone) await region.update({ flags: { [SYSTEM_ID]: { zone: replace(zone) } } }, ownWrite());
  }
  const clock = migratedCopy("clock", settings.get(SYSTEM_ID, "clock"), format);
  if (clock) await settings.set(SYSTEM_ID, "clock", clock);
}

/** Saves what the models converted as they loaded. Stopped half way, it goes on from there the next time. */
export async function migrateWorld(): Promise<void> {
  if (isWorldNewer()) {
    warn(msg("Migration.newerWorld"));
    return;
  }
  if (!isReferee()) return;
  const newer = [...worldDocuments(), ...tokenDocuments()].filter((document) => isNewer(stampOf(document))).length;
  if (newer > 0) warn(msg("Migration.newerDocuments", { count: newer }));
  for (const token of unlinkedTokens()) await saveTokenChanges(token);
  // In this order, so that a token does not take a copy of an item that it only inherits.
  const count = (await saveOlder(worldDocuments())) + (await saveOlder(tokenDocuments()));
  if (count > 0) inform(msg("Migration.done", { count }));
  const { settings } = world();
  const format = settings.get(SYSTEM_ID, "format");
  if (format === FORMAT) return;
  if (format > 0) await saveUnstamped(format);
  await settings.set(SYSTEM_ID, "format", FORMAT);
}

/** The stamp of what is not a document's `system`: settings and flags. A new world has 0. */
export function registerFormat(): void {
  world().settings.register(SYSTEM_ID, "format", { scope: "world", config: false, type: Number, default: 0 });
}
