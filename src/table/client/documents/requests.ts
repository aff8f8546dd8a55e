import {
  applyChanges,
  asData,
  asText,
  deepClone,
  difference,
  expandObject,
  ForcedReplacement,
  isData,
  isEmpty,
  messageOf,
  type Data,
} from "../../common/objects.ts";
import type { Operation } from "../../common/protocol.ts";
import { EMBEDDED, syntheticActor } from "../../common/world.ts";
import { notifications } from "../apps/notifications.ts";
import { sanitiseFields } from "../apps/sanitise.ts";
import { configOf } from "../core/config.ts";
import { ask } from "../core/connection.ts";
import { game, worldCollection } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { checkOptions, notModelled, report } from "../core/problems.ts";
import { session } from "../core/session.ts";
import { plain } from "../data/field.ts";
import type { Document } from "./document.ts";

export interface Context extends Data {
  parent?: Document | null;
  pack?: string | null;
}
type Action = Operation["action"];
interface Pending {
  operation: Operation;
  parent: Document | null;
  targets: Document[];
}

const OPTIONS =
  "keepId keepEmbeddedIds render renderSheet diff noHook animate messageMode worldTime direction turnEvents movement constrainOptions".split(
    " ",
  );

export const documentIn = (parent: Document | null, documentName: string, id: string): Document | undefined =>
  parent ? parent.$child(documentName, id) : worldCollection(documentName)?.get(id);

/** Foundry reads a dot as a path at any depth. That far down, the key was not meant as one. */
function checkKeys(value: unknown, depth: number): void {
  if (typeof value !== "object" || value === null) return;
  for (const [key, each] of Object.entries(value)) {
    if (depth > 2 && key.includes(".")) report(`The key "${key}" has a dot, so it is stored as a path`);
    if (isData(each) || Array.isArray(each) || each instanceof ForcedReplacement) checkKeys(each, depth + 1);
  }
}

/** Runs the requesting client's half of a write: validation, `_pre…` methods, then `pre…` hooks. */
async function prepare(action: Action, documentName: string, requested: Data[], context: Context): Promise<Pending> {
  const { parent = null, pack, ...options } = context;
  if (pack ?? parent?.pack) throw new Error("A system's compendium is locked.");
  checkOptions(`${action} of ${documentName}`, options, [...OPTIONS, session.manifest.id]);
  const entries: Data[] = [];
  const targets: Document[] = [];
  for (const request of requested) {
    checkKeys(asData(plain(request)), 0);
    const data = expandObject(deepClone(asData(plain(request))));
    const target =
      action === "create"
        ? validated(
            documentName,
            () =>
              new (configOf(documentName).documentClass)(options.keepId ? data : { ...data, _id: null }, { parent }),
          )
        : documentIn(parent, documentName, asText(data._id));
    if (!target) throw new Error(`${documentName} "${asText(data._id)}" does not exist.`);
    const entry = await ENTRY_FOR[action](target, data, options);
    if (!entry) continue;
    if (action !== "delete") sanitiseFields(documentName, target.type, entry);
    entries.push(entry);
    targets.push(target);
  }
  return { operation: { action, documentName, parentUuid: parent?.uuid ?? null, entries, options }, parent, targets };
}

const allowed = (hook: string, options: Data, ...args: unknown[]): boolean =>
  Boolean(options.noHook) || Hooks.call(hook, ...args, options, game.userId);

const ENTRY_FOR: Record<Action, (target: Document, data: Data, options: Data) => Promise<Data | undefined>> = {
  async create(target, data, options) {
    if ((await target._preCreate(data, options, game.user)) === false) return undefined;
    if (!allowed(`preCreate${target.documentName}`, options, target, data)) return undefined;
    const source = target.toObject();
    if (!target.parent && target.ownership) applyChanges(source, { ownership: { [game.userId]: 3 } });
    return source;
  },

  async update(target, changes, options) {
    if (target.$typeModel && isData(changes.system))
      changes.system = target.$typeModel.$model.$migrated(changes.system);
    if ((await target._preUpdate(changes, options, game.user)) === false) return undefined;
    if (!allowed(`preUpdate${target.documentName}`, options, target, changes)) return undefined;
    checkUpdate(target, changes);
    const after = validated(target.documentName, () => target.$sourceAfter(changes));
    const diff = difference(target._source, after);
    const sent = options.diff === false ? { ...diff, ...changes } : diff;
    checkDelta(target, sent, after);
    return isEmpty(sent) ? undefined : { ...sent, _id: target.id };
  },

  async delete(target, _data, options) {
    if ((await target._preDelete(options, game.user)) === false) return undefined;
    return allowed(`preDelete${target.documentName}`, options, target) ? { _id: target.id } : undefined;
  },
};

function checkUpdate(target: Document, changes: Data): void {
  for (const field of [...Object.values(EMBEDDED[target.documentName] ?? {}), "delta"]) {
    if (field in changes) notModelled(`Writing "${field}" in an update of its ${target.documentName}`);
  }
  if (
    "system" in target._source &&
    (changes.type ?? target.type) !== target.type &&
    !(changes.system instanceof ForcedReplacement)
  ) {
    throw new Error("Changing a document's type needs system: _replace(…).");
  }
}

/** A delta is merged over its base actor, so it cannot record that one of the base's keys is gone. */
function checkDelta(target: Document, diff: Data, after: Data): void {
  const token = target.documentName === "Actor" ? target.parent : null;
  const base = token && game.actors.get(target.id);
  if (!base) return;
  const merged = syntheticActor(base._source, applyChanges(deepClone(asData(token._source.delta)), diff));
  const revived = difference(
    { system: after.system, flags: after.flags },
    { system: merged.system, flags: merged.flags },
  );
  if (!isEmpty(revived))
    report(`Deleting a key of the base actor from an unlinked token may not last: ${JSON.stringify(revived)}`);
}

/** Foundry may only log an invalid write, so the table both reports and rejects it. */
function validated<T>(documentName: string, build: () => T): T {
  try {
    return build();
  } catch (error) {
    report(`Invalid ${documentName} data`, error);
    throw error;
  }
}

async function send(batch: Pending[]): Promise<Document[][]> {
  const filled = batch.filter(({ operation }) => operation.entries.length > 0);
  if (filled.length === 0) return batch.map(() => []);
  const ids = (await ask({ kind: "modify", operations: filled.map(({ operation }) => operation) }).catch(
    (error: unknown) => {
      notifications.error(messageOf(error));
      throw error;
    },
  )) as string[][];
  return batch.map((pending) => {
    const { operation, parent, targets } = pending;
    if (operation.action !== "create") return targets;
    return (ids[filled.indexOf(pending)] ?? []).flatMap((id) => documentIn(parent, operation.documentName, id) ?? []);
  });
}

export async function modify(
  action: Action,
  documentName: string,
  entries: Data[],
  context: Context,
): Promise<Document[]> {
  return (await send([await prepare(action, documentName, entries, context)])).flat();
}

interface BatchEntry extends Context {
  action: Action;
  documentName: string;
  data?: Data[];
  updates?: Data[];
  ids?: string[];
}

/** Every write is prepared against the state before the batch. */
export async function modifyBatch(writes: BatchEntry[]): Promise<Document[][]> {
  const batch: Pending[] = [];
  for (const { action, documentName, data, updates, ids, ...context } of writes) {
    const entries = { create: data, update: updates, delete: ids?.map((_id) => ({ _id })) }[action];
    batch.push(
      await prepare(
        action,
        documentName,
        entries ?? notModelled(`A batch entry "${action}" without its list`),
        context,
      ),
    );
  }
  return send(batch);
}
