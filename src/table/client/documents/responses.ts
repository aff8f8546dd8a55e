import { asText, deepClone, type Data } from "../../common/objects.ts";
import type { Operation } from "../../common/protocol.ts";
import { EMBEDDED, stepsOf, WORLD_DOCUMENTS, type Write } from "../../common/world.ts";
import { configOf } from "../core/config.ts";
import { boot, collections, worldCollection } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { guarded, report } from "../core/problems.ts";
import { refreshSoon, session } from "../core/session.ts";
import { worldDocument } from "../core/uuid.ts";
import type { DescendantChange, Document } from "./document.ts";
import { announceMovement, positionOf } from "./movement.ts";
import { documentIn } from "./requests.ts";

/** Brings one top-level document in line with the stored world. An invalid one is left out. */
function synchronise(documentName: string, id: string, data: Data | null): Document | undefined {
  const collection = worldCollection(documentName);
  try {
    const known = collection?.get(id);
    if (!data) collection?.delete(id);
    else if (known) known.$adopt(data);
    else collection?.set(id, new (configOf(documentName).documentClass)(data, { unprepared: true }));
  } catch (error) {
    report(`Invalid ${documentName} ${id}`, error);
    collection?.delete(id);
    collection?.invalidDocumentIds.add(id);
  }
  return collection?.get(id);
}

function synchroniseWrite({ documentName, id, data }: Write): void {
  synchronise(documentName, id, data)?._safePrepareData();
  if (documentName !== "Actor") return;
  for (const scene of collections.Scene)
    for (const token of scene.tokens) if (token.actorId === id) token.$refreshActor();
}

/** A write to an unlinked token's actor prepares that token again, and not the rest of its scene. False for any other. */
function synchroniseToken({ parentUuid }: Operation): boolean {
  const steps = stepsOf(parentUuid).slice(0, 2);
  if (steps[1]?.[0] !== "Token") return false;
  const [token, stored] = [worldDocument(steps.flat().join(".")), session.world.find(steps)];
  if (!token || !stored) return false;
  token.$adopt(stored);
  token._safePrepareData();
  return true;
}

export function buildWorld(): void {
  boot.documentsBuilt = true;
  const built = WORLD_DOCUMENTS.flatMap((name) =>
    [...session.world.collection(name)].map(([id, data]) => synchronise(name, id, data)),
  );
  for (const document of built) document?._safePrepareData();
}

/** Runs every client's half of a write: the new data, `_on…` methods, hooks, then the ancestors' callbacks. */
export function receiveOperation(operation: Operation, userId: string): void {
  const { action, documentName, parentUuid, entries } = operation;
  const parent = worldDocument(parentUuid);
  const find = (): (Document | undefined)[] =>
    entries.map((entry) => documentIn(parent, documentName, asText(entry._id)));
  const before = find();

  const origins = before.map(positionOf);

  const writes = session.world.plan(operation);
  session.world.commit(writes);
  if (!synchroniseToken(operation)) writes.forEach(synchroniseWrite);
  if (parentUuid && !parent) return;

  const options = { ...operation.options, action, parent };
  const documents = action === "delete" ? before : find();
  for (const [index, document] of documents.entries()) {
    const data = deepClone(entries[index] ?? {});
    if (!document) continue;
    guarded(`the ${action} callback of ${documentName}`, () => CALLBACKS[action](document, data, options, userId));
    Hooks.callAll(`${action}${documentName}`, document, ...(action === "update" ? [data] : []), options, userId);
    if (action === "update") announceMovement(document, origins[index], options, userId);
  }

  const field = parent && EMBEDDED[parent.documentName]?.[documentName];
  if (parent && field) {
    const data = action === "delete" ? entries.map((entry) => entry._id) : deepClone(entries);
    tellAncestors(parent, action, [
      parent,
      field,
      documents.filter((document) => document !== undefined),
      data,
      options,
      userId,
    ]);
  }
  // The chat log draws itself.
  if (documentName !== "ChatMessage") refreshSoon();
}

const CALLBACKS: Record<
  Operation["action"],
  (document: Document, data: Data, options: Data, userId: string) => unknown
> = {
  create: (document, data, options, userId) => document._onCreate(data, options, userId),
  update: (document, data, options, userId) => document._onUpdate(data, options, userId),
  delete: (document, _data, options, userId) => document._onDelete(options, userId),
};
const METHODS = {
  create: "_onCreateDescendantDocuments",
  update: "_onUpdateDescendantDocuments",
  delete: "_onDeleteDescendantDocuments",
} as const;

function tellAncestors(ancestor: Document, action: Operation["action"], change: DescendantChange): void {
  guarded(`${ancestor.documentName}#${METHODS[action]}`, () => ancestor[METHODS[action]](...change));
  if (ancestor.parent && ancestor.documentName !== "Actor") tellAncestors(ancestor.parent, action, change);
}
