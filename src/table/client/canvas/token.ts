import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { checkOptions, lacks } from "../core/problems.ts";
import { refresh } from "../core/session.ts";
import type { Actor } from "../documents/actor.ts";
import type { TokenDocument } from "../documents/token.ts";
import { canvas } from "./canvas.ts";
import { type SourceData, sourceDataOf } from "./light.ts";

/** A token as it stands on the viewed scene. */
export class Token {
  controlled = false;
  readonly renderFlags = {
    set(flags: object): void {
      checkOptions("a token's render flags", flags, ["refresh"]);
      refresh();
    },
  };

  constructor(readonly document: TokenDocument) {}

  get id(): string {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get x(): number {
    return this.document.x;
  }
  get y(): number {
    return this.document.y;
  }
  get w(): number {
    return this.document.getSize().width;
  }
  get h(): number {
    return this.document.getSize().height;
  }
  get center(): { x: number; y: number } {
    return this.document.getCenterPoint();
  }
  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (this.isOwner) this.setControlled(true);
    return this.controlled;
  }

  release(): boolean {
    this.setControlled(false);
    return true;
  }

  private setControlled(controlled: boolean): void {
    if (this.controlled === controlled) return;
    this.controlled = controlled;
    Hooks.callAll("controlToken", this, controlled);
    refresh();
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const others = releaseOthers ? [] : game.user.targets.ids.filter((id) => id !== this.id);
    canvas.tokens.setTargets(targeted ? [...others, this.id] : others);
  }

  _getLightSourceData(): SourceData {
    const { parent, light, rotation } = this.document;
    return sourceDataOf(parent, light, { ...this.center, rotation });
  }

  initializeLightSource(): void {
    refresh();
  }

  initializeSources(): void {
    refresh();
  }
}

lacks(Token, ["isVisible", "vision", "mesh", "bounds", "checkCollision"]);

const placeables = new WeakMap<TokenDocument, Token>();

export function placeableOf(document: TokenDocument): Token {
  const token = placeables.get(document) ?? new (CONFIG.Token.objectClass as typeof Token)(document);
  placeables.set(document, token);
  return token;
}
