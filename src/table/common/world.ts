import { applyChanges, asData, asList, asText, deepClone, isData, type Data } from "./objects.ts";
import type { Operation } from "./protocol.ts";

/** Top-level documents, in the order in which a client builds them. */
export const WORLD_DOCUMENTS = ["User", "Folder", "Item", "Actor", "JournalEntry", "Scene", "Combat", "ChatMessage"];

/** For each kind of parent, the field that holds each kind of child. */
export const EMBEDDED: Record<string, Record<string, string> | undefined> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Level: "levels", Token: "tokens", Wall: "walls", AmbientLight: "lights", Region: "regions" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
};

export type Step = [documentName: string, id: string];
export interface Write {
  documentName: string;
  id: string;
  data: Data | null;
}

export function stepsOf(uuid: string | null): Step[] {
  const parts = uuid ? uuid.split(".") : [];
  return parts.flatMap((name, i): Step[] => (i % 2 ? [] : [[name, parts[i + 1] ?? ""]]));
}

/** An unlinked token's actor: the base actor under the token's delta. */
export function syntheticActor(base: Data, delta: unknown): Data {
  const actor = deepClone(base);
  for (const [key, value] of Object.entries(asData(delta))) {
    if (key === "_id" || value === null) continue;
    if (key !== "items" && key !== "effects") applyChanges(actor, { [key]: value });
    else {
      const children = new Map([...asList(actor[key]), ...deepClone(asList(value))].map((child) => [child._id, child]));
      actor[key] = [...children.values()].filter((child) => !child._tombstone);
    }
  }
  return actor;
}

function missing([documentName, id]: Step): never {
  throw new Error(`${documentName} "${id}" does not exist.`);
}

function fieldOf(parentName: string, childName: string): string {
  const field = EMBEDDED[parentName]?.[childName];
  if (typeof field !== "string") throw new Error(`The practice table does not model ${childName} in ${parentName}.`);
  return field;
}

/** A copy that an update may be applied to. It shares the arrays, which an update replaces whole. */
function editable(data: Data): Data {
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, isData(value) ? editable(value) : value]));
}

/**
 * The stored world, as plain data. The server and every client apply the same operations to their own copy.
 * Nothing stored is changed in place, so a document that an operation leaves alone is the same object after it.
 */
export class World {
  readonly collections = new Map(WORLD_DOCUMENTS.map((name) => [name, new Map<string, Data>()]));

  collection(documentName: string): Map<string, Data> {
    const collection = this.collections.get(documentName);
    if (!collection) throw new Error(`The practice table does not model world documents of kind ${documentName}.`);
    return collection;
  }

  find(steps: Step[]): Data | undefined {
    let found: Data | undefined;
    let parentName = "";
    for (const [name, id] of steps) {
      if (!found) found = this.collection(name).get(id);
      else if (parentName === "Token" && name === "Actor") found = this.actorOf(found);
      else found = asList(found[fieldOf(parentName, name)]).find((child) => child._id === id);
      if (!found) return undefined;
      parentName = name;
    }
    return found;
  }

  actorOf(token: Data): Data | undefined {
    const base = this.collection("Actor").get(asText(token.actorId));
    return base && !token.actorLink ? syntheticActor(base, token.delta) : base;
  }

  /** The top-level documents as an operation would leave them. Changes nothing; throws if it cannot apply. */
  plan({ action, documentName, parentUuid, entries }: Operation): Write[] {
    const parents = stepsOf(parentUuid);
    const writes = new Map<string, Write>();
    for (const entry of entries) {
      const steps: Step[] = [...parents, [documentName, asText(entry._id)]];
      const [rootName, id] = steps[0] as Step;
      const stored = writes.has(id) ? writes.get(id)?.data : this.collection(rootName).get(id);
      const list = stored ? [stored] : [];
      this.edit(list, [], steps, action, entry);
      writes.set(id, { documentName: rootName, id, data: list[0] ?? null });
    }
    return [...writes.values()];
  }

  commit(writes: Write[]): void {
    for (const { documentName, id, data } of writes) {
      if (data) this.collection(documentName).set(id, data);
      else this.collection(documentName).delete(id);
    }
  }

  /** `inherited` holds the base actor's children: a delta copies one before it changes it. */
  private edit(list: Data[], inherited: Data[], steps: Step[], action: Operation["action"], entry: Data): void {
    const [step, next] = steps as [Step, Step?];
    const [name, id] = step;
    const original = inherited.find((child) => child._id === id);
    if (original && !list.some((child) => child._id === id)) list.push(deepClone(original));
    const index = list.findIndex((child) => child._id === id);
    const stored = list[index];
    const current = stored && !stored._tombstone ? (list[index] = editable(stored)) : undefined;

    if (!next && action === "create") {
      if (current) throw new Error(`The id "${id}" is already used by another ${name}.`);
      list[index < 0 ? list.length : index] = deepClone(entry);
    } else if (!current) missing(step);
    else if (name === "Token" && next?.[0] === "Actor") this.editDelta(current, steps.slice(1), action, entry);
    else if (next) {
      const field = fieldOf(name, next[0]);
      this.edit((current[field] = asList(current[field])), [], steps.slice(1), action, entry);
    } else if (action === "update") applyChanges(current, entry);
    else if (original) list[index] = { _id: id, _tombstone: true };
    else list.splice(index, 1);
  }

  private editDelta(token: Data, steps: Step[], action: Operation["action"], entry: Data): void {
    const [step, next] = steps as [Step, Step?];
    const base = this.collection("Actor").get(asText(token.actorId));
    if (!base || token.actorLink) missing(step);
    const delta = (token.delta = asData(token.delta));
    if (next) {
      const field = fieldOf("Actor", next[0]);
      this.edit((delta[field] = asList(delta[field])), asList(base[field]), steps.slice(1), action, entry);
    } else if (action === "update") applyChanges(delta, { ...entry, _id: undefined });
    else throw new Error("A token's actor can only be updated.");
  }
}
