import { RELEASE, type Manifest } from "../../common/protocol.ts";
import type { Actor } from "../documents/actor.ts";
import type { Combat } from "../documents/combat.ts";
import type { Document } from "../documents/document.ts";
import type { Item } from "../documents/item.ts";
import type { JournalEntry } from "../documents/library.ts";
import type { ChatMessage } from "../documents/message.ts";
import type { Scene } from "../documents/scene.ts";
import type { User } from "../documents/user.ts";
import { Collection, DocumentCollection } from "./collection.ts";
import { socket } from "./connection.ts";
import { i18n } from "./i18n.ts";
import type { Pack } from "./packs.ts";
import { notModelled, strict } from "./problems.ts";
import { session } from "./session.ts";
import { settings, time } from "./settings.ts";

/** The id of the scene on this tab's board. */
export const view = { sceneId: null as string | null };

class Users extends DocumentCollection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
  get activeGM(): User | null {
    const connected = this.filter((user) => user.active && user.isGM);
    return connected.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

class Scenes extends DocumentCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }
  get viewed(): Scene | undefined {
    return this.get(view.sceneId);
  }
  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

class Combats extends DocumentCollection<Combat> {
  get combats(): Combat[] {
    return this.filter(({ scene }) => !scene || scene.id === view.sceneId);
  }
  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }
  get viewed(): Combat | null {
    return this.active ?? this.combats[0] ?? null;
  }
}

class Importable<T> extends DocumentCollection<T> {
  /** A compendium document's data, ready to be created in the world. */
  fromCompendium(document: Document, { keepId = false } = {}): Record<string, unknown> {
    const data = document.toObject();
    const stats = { ...(data._stats as object), compendiumSource: document.uuid };
    return { ...data, _id: keepId ? data._id : null, folder: null, sort: 0, ownership: { default: 0 }, _stats: stats };
  }
}

export const collections = {
  User: new Users(),
  Folder: new DocumentCollection<Document>(),
  Item: new Importable<Item>(),
  Actor: new Importable<Actor>(),
  JournalEntry: new Importable<JournalEntry>(),
  Scene: new Scenes(),
  Combat: new Combats(),
  ChatMessage: new DocumentCollection<ChatMessage>(),
};

export const worldCollection = (name: string): DocumentCollection<Document> | undefined =>
  Object.hasOwn(collections, name) ? collections[name as keyof typeof collections] : undefined;

/** Foundry builds these after `i18nInit`; reading one earlier is an error here. */
export const boot = { documentsBuilt: false };
const built = <T>(name: string, value: T): T =>
  boot.documentsBuilt ? value : notModelled(`Reading game.${name} before setup`);

export const game = strict(
  "game",
  {
    get user(): User {
      return built("user", collections.User).get(session.userId) ?? notModelled("A deleted user");
    },
    get userId(): string {
      return session.userId;
    },
    get users(): Users {
      return built("users", collections.User);
    },
    get actors(): Importable<Actor> {
      return built("actors", collections.Actor);
    },
    get items(): Importable<Item> {
      return built("items", collections.Item);
    },
    get journal(): Importable<JournalEntry> {
      return built("journal", collections.JournalEntry);
    },
    get folders(): DocumentCollection<Document> {
      return built("folders", collections.Folder);
    },
    get scenes(): Scenes {
      return built("scenes", collections.Scene);
    },
    get messages(): DocumentCollection<ChatMessage> {
      return built("messages", collections.ChatMessage);
    },
    get combats(): Combats {
      return built("combats", collections.Combat);
    },
    get combat(): Combat | null {
      return collections.Combat.viewed;
    },
    get system(): Manifest {
      return session.manifest;
    },
    get ready(): boolean {
      return session.ready;
    },
    get documentTypes(): Record<string, string[]> {
      return Object.fromEntries(
        Object.entries(session.manifest.documentTypes ?? {}).map(([name, types]) => [
          name,
          ["base", ...Object.keys(types)],
        ]),
      );
    },
    packs: new Collection<Pack>(),
    modules: new Collection<never>(),
    settings: strict("game.settings", settings),
    i18n: strict("game.i18n", i18n),
    time: strict("game.time", time),
    socket: strict("game.socket", socket),
    release: strict("game.release", RELEASE),
    version: RELEASE.version,
    world: strict("game.world", { id: "practice", title: "Practice table" }),
    paused: false,
    dice3d: undefined,
  },
  true,
);
