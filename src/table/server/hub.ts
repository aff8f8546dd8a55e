import type { WebSocket } from "ws";
import {
  asData,
  asText,
  deepClone,
  getProperty,
  isId,
  messageOf,
  parseWire,
  randomID,
  setProperty,
  type Data,
} from "../common/objects.ts";
import { isGM, mayWrite } from "../common/permissions.ts";
import { RELEASE, userSettingKey, WORLD_TIME, type Notice, type Operation, type Request } from "../common/protocol.ts";
import { tableText } from "../common/strings.ts";
import { introductionTo, withIds } from "./new-world.ts";
import type { Release } from "./release.ts";
import { checkDepth, readRequest } from "./requests.ts";
import type { Store } from "./store.ts";

interface Client {
  socket: WebSocket;
  userId: string;
  language: string;
}
const STAMPED = new Set(["Actor", "Item", "ActiveEffect", "ChatMessage", "Combat", "JournalEntry", "Scene"]);

/** Answers the connected tabs, one request at a time, and tells them all what changed. */
export class Hub {
  private readonly clients = new Set<Client>();
  private readonly presence = new Map<string, string[]>();
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly store: Store,
    private readonly release: Release,
    private readonly moduleScripts: string[],
  ) {}

  users(): Data[] {
    return [...this.store.world.collection("User").values()];
  }

  idle(): Promise<void> {
    return this.queue;
  }

  join(socket: WebSocket, userId: string, language: string): void {
    const client = { socket, userId, language };
    if (!this.presence.has(userId)) this.setPresence(userId, []);
    this.clients.add(client);
    send(client, {
      kind: "welcome",
      userId,
      manifest: this.release.manifest,
      moduleScripts: this.moduleScripts,
      documents: Object.fromEntries([...this.store.world.collections].map(([name, all]) => [name, [...all.values()]])),
      settings: this.store.settings,
      presence: Object.fromEntries(this.presence),
      introduction: introductionTo(this.release, this.store.world),
    });
    socket.on("message", (bytes: Buffer) => {
      this.queue = this.queue.then(() => this.answer(client, bytes.toString()));
    });
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      this.clients.delete(client);
      if (![...this.clients].some((other) => other.userId === userId)) this.setPresence(userId, null);
    });
  }

  private async answer(client: Client, text: string): Promise<void> {
    let id = 0;
    try {
      const plain: unknown = JSON.parse(text);
      id = Number(asData(plain).id);
      checkDepth(plain);
      send(client, { kind: "reply", id, result: await this.handle(client, readRequest(parseWire(text))) });
    } catch (error) {
      send(client, { kind: "reply", id, error: messageOf(error) });
    }
  }

  private async handle(client: Client, request: Request): Promise<unknown> {
    const { userId } = client;
    switch (request.kind) {
      case "modify": {
        // Foundry may not roll a batch back, so the table does not: what came before a refusal stays.
        const ids: unknown[][] = [];
        for (const operation of request.operations) ids.push(await this.modify(client, operation));
        return ids;
      }
      case "setting":
        if (request.scope === "user")
          return this.setSetting(userSettingKey(request.key, userId), request.value, userId);
        this.requireGM(client, request.key);
        return this.setSetting(request.key, request.value, userId);
      case "advance":
        this.requireGM(client, WORLD_TIME);
        return this.advance(request.seconds, userId);
      case "emit": {
        const { socket, id } = this.release.manifest;
        if (!socket || request.channel !== `system.${id}`)
          throw new Error(`The manifest opens no socket "${request.channel}".`);
        this.broadcast({ ...request, userId }, client);
        return null;
      }
      case "targets":
        if (this.clients.has(client)) this.setPresence(userId, request.ids, client);
        return null;
      case "index":
        return this.pack(request.pack).map((data) => pick(data, request.fields));
      case "documents":
        return this.pack(request.pack).filter((data) => request.ids?.includes(asText(data._id)) ?? true);
    }
  }

  private async modify(client: Client, operation: Operation): Promise<unknown[]> {
    const { action, documentName, entries, options } = operation;
    const { world } = this.store;
    const user = this.user(client);
    for (const entry of entries) {
      if (action === "create" && (!options.keepId || !isId(entry._id))) entry._id = randomID();
      if (action === "create") withIds(documentName, entry);
      if (!mayWrite(world, user, operation, entry)) {
        throw new Error(
          tableText(client.language, `errors.may.${action}`, {
            user: user.name,
            what: `${documentName} [${asText(entry._id)}]`,
          }),
        );
      }
      if (action !== "delete" && STAMPED.has(documentName)) this.stamp(entry, action, client.userId);
    }
    const writes = world.plan(operation);
    const seconds = getProperty(options, "worldTime.delta");
    const movesTime = documentName === "Combat" && entries.some((entry) => "round" in entry || "turn" in entry);
    if (movesTime && typeof seconds === "number" && seconds) await this.advance(seconds, client.userId);
    await this.store.write(writes);
    this.broadcast({ kind: "modified", operation, userId: client.userId });
    return entries.map((entry) => entry._id);
  }

  private stamp(entry: Data, action: string, userId: string): void {
    const { id, version } = this.release.manifest;
    const now = Date.now();
    const created =
      action === "create"
        ? { createdTime: now, coreVersion: RELEASE.version, systemId: id, systemVersion: version }
        : {};
    entry._stats = { ...asData(entry._stats), ...created, modifiedTime: now, lastModifiedBy: userId };
  }

  private advance(seconds: number, userId: string): Promise<void> {
    return this.setSetting(WORLD_TIME, Number(this.store.settings[WORLD_TIME] ?? 0) + seconds, userId);
  }

  private async setSetting(key: string, value: unknown, userId: string): Promise<void> {
    await this.store.setSetting(key, value);
    this.broadcast({ kind: "setting", key, value, userId });
  }

  private setPresence(userId: string, targets: string[] | null, except?: Client): void {
    if (targets) this.presence.set(userId, targets);
    else this.presence.delete(userId);
    this.broadcast({ kind: "presence", userId, targets }, except);
  }

  private user(client: Client): Data {
    return this.store.world.collection("User").get(client.userId) ?? {};
  }

  private requireGM(client: Client, what: string): void {
    const user = this.user(client);
    if (!isGM(user)) throw new Error(tableText(client.language, "errors.may.update", { user: user.name, what }));
  }

  private pack(name: string): Data[] {
    const pack = this.release.packs.get(name);
    if (!pack) throw new Error(`The manifest has no pack "${name}".`);
    return pack;
  }

  private broadcast(notice: Notice, except?: Client): void {
    const text = JSON.stringify(notice);
    for (const client of this.clients) if (client !== except) client.socket.send(text);
  }
}

const send = (client: Client, notice: Notice): void => client.socket.send(JSON.stringify(notice));

function pick(data: Data, fields: string[]): Data {
  const entry: Data = {};
  for (const field of fields) {
    const value = getProperty(data, field);
    if (value !== undefined) setProperty(entry, field, deepClone(value));
  }
  return entry;
}
