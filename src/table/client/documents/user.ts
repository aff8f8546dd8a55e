import { isGM } from "../../common/permissions.ts";
import { game } from "../core/game.ts";
import { lacks, notModelled } from "../core/problems.ts";
import { session } from "../core/session.ts";
import type { Schema } from "../data/nested-fields.ts";
import type { Token } from "../canvas/token.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { ForeignDocumentField, identity, number, requiredName, text } from "./fields.ts";

/** The lowest role that has each permission in a new world. */
const PERMISSIONS: Record<string, number | undefined> = {
  ACTOR_CREATE: 3,
  ITEM_CREATE: 3,
  JOURNAL_CREATE: 2,
  TOKEN_CREATE: 3,
  TOKEN_DELETE: 3,
  TOKEN_CONFIGURE: 2,
  REGION_CREATE: 1,
  SETTINGS_MODIFY: 3,
  MESSAGE_WHISPER: 1,
  WALL_DOORS: 1,
  FILES_BROWSE: 2,
};

export class User extends Document {
  declare role: number;
  declare color: string;
  declare character: Actor | null;
  static override documentName = "User";

  static override defineSchema(): Schema {
    return {
      ...identity(),
      name: requiredName(),
      role: number(1),
      color: text("#888888"),
      character: new ForeignDocumentField("Actor"),
    };
  }

  get isGM(): boolean {
    return isGM(this._source);
  }
  get isSelf(): boolean {
    return this.id === game.userId;
  }
  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }
  get active(): boolean {
    return session.presence.has(this.id);
  }

  get targets(): Set<Token> & { ids: string[] } {
    const tokens = (session.presence.get(this.id) ?? []).flatMap(
      (id) => game.scenes.viewed?.tokens.get(id)?.object ?? [],
    );
    return Object.assign(new Set(tokens), { ids: tokens.map((token) => token.id) });
  }

  can(permission: string): boolean {
    return this.role >= (PERMISSIONS[permission] ?? notModelled(`The permission ${permission}`));
  }
  hasPermission(permission: string): boolean {
    return this.can(permission);
  }
  override getUserLevel(user: User = game.user): number {
    return user === this ? 3 : 0;
  }
}

lacks(User, ["query", "viewedScene", "hotbar", "avatar", "updateTokenTargets"]);
