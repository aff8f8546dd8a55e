import type { Data } from "../../common/objects.ts";
import { compareTurns } from "../../common/permissions.ts";
import type { DocumentCollection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { t } from "../core/i18n.ts";
import { guarded } from "../core/problems.ts";
import { escapeHTML } from "../core/utils.ts";
import type { Schema } from "../data/nested-fields.ts";
import type { Actor } from "./actor.ts";
import type { Combatant } from "./combatant.ts";
import { Document, type DescendantChange } from "./document.ts";
import {
  carried,
  EmbeddedCollectionField,
  flag,
  ForeignDocumentField,
  identity,
  number,
  stats,
  typed,
} from "./fields.ts";
import { ChatMessage } from "./message.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";

interface State {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}
interface TurnContext {
  round: number;
  turn: number;
  skipped: boolean;
}
type RoundContext = Omit<TurnContext, "turn">;

export class Combat extends Document {
  declare scene: Scene | null;
  declare combatants: DocumentCollection<Combatant>;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare current: State;
  declare previous: State | undefined;
  static override documentName = "Combat";

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...stats(),
      ...typed("Combat", "base"),
      ...carried("name groups"),
      scene: new ForeignDocumentField("Scene"),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: flag(),
      round: number(0, { min: 0, integer: true }),
      turn: number(null, { min: 0, integer: true }),
      sort: number(0),
    };
  }

  get started(): boolean {
    return this.round > 0;
  }
  get isActive(): boolean {
    return this.active && (this.scene?.isView ?? true);
  }
  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }
  get nextCombatant(): Combatant | undefined {
    return this.turns[((this.turn ?? -1) + 1) % this.turns.length];
  }

  private get $state(): State {
    return {
      round: this.round,
      turn: this.turn,
      combatantId: this.combatant?.id ?? null,
      tokenId: this.combatant?.tokenId ?? null,
    };
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    const sort = Reflect.get(this, "_sortCombatants") as Combat["_sortCombatants"];
    this.turns = this.combatants.contents.sort(sort);
    if (!Object.hasOwn(this, "current")) this.current = this.$state;
    return this.turns;
  }

  /** Foundry passes this to `sort` unbound, so it has no `this`. */
  _sortCombatants(a: Combatant, b: Combatant): number {
    return compareTurns(a, b);
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  async activate(): Promise<unknown> {
    return this.$model.updateDocuments(game.combats.map(({ id }) => ({ _id: id, active: id === this.id })));
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return !this.started || turn >= this.turns.length
      ? this.nextRound()
      : this.$moveTo("combatTurn", this.round, turn, 1);
  }

  previousTurn(): Promise<this> {
    return this.turn ? this.$moveTo("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  nextRound(): Promise<this> {
    return this.$moveTo("combatRound", this.round + 1, this.turns.length ? 0 : null, 1);
  }

  previousRound(): Promise<this> {
    if (!this.started) return Promise.resolve(this);
    return this.$moveTo(
      "combatRound",
      this.round - 1,
      this.round > 1 && this.turns.length ? this.turns.length - 1 : null,
      -1,
    );
  }

  private async $moveTo(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    const rounds = Math.max(round, 1) - Math.max(this.round, 1);
    const turns = rounds * this.turns.length + (turn ?? 0) - (this.turn ?? 0);
    const options = { direction, worldTime: { delta: rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime } };
    const changes = { round, turn };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  async endCombat(): Promise<this> {
    await this.delete();
    return this;
  }

  async rollInitiative(
    ids: string | string[],
    { formula, messageOptions = {} }: { formula?: string; messageOptions?: Data } = {},
  ): Promise<this> {
    const Message = ChatMessage.implementation as typeof ChatMessage;
    const [updates, messages]: [Data[], Data[]] = [[], []];
    for (const id of [ids].flat()) {
      const combatant = this.combatants.get(id);
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      const { actor, token, name, hidden } = combatant;
      const data = {
        speaker: Message.getSpeaker({ actor, token, alias: name }),
        flavor: escapeHTML(t("combat.rolls", { name })),
        flags: { core: { initiativeRoll: true } },
      };
      updates.push({ _id: id, initiative: roll.total });
      messages.push(
        (await roll.toMessage(
          { ...data, ...messageOptions },
          { create: false, messageMode: hidden ? "gm" : undefined },
        )) as Data,
      );
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    await Message.createDocuments(messages);
    return this;
  }

  rollAll(options?: { formula?: string }): Promise<this> {
    return this.rollInitiative(
      this.$unrolled().map(({ id }) => id),
      options,
    );
  }
  rollNPC(options?: { formula?: string }): Promise<this> {
    return this.rollInitiative(
      this.$unrolled().flatMap(({ id, isNPC }) => (isNPC ? [id] : [])),
      options,
    );
  }
  private $unrolled(): Combatant[] {
    return this.combatants.filter((combatant) => combatant.isOwner && combatant.initiative === null);
  }
  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (!("round" in changes || "turn" in changes)) return;
    [this.previous, this.current] = [this.current, this.$state];
    if (options.turnEvents !== false) guarded("the turn events", () => this._manageTurnEvents());
  }

  /** When the order changes, whoever was acting keeps the turn. */
  protected override $onDescendantChange(change: DescendantChange): void {
    super.$onDescendantChange(change);
    const kept = this.turns.findIndex(({ id }) => id === this.current.combatantId);
    if (kept < 0) this.current = this.$state;
    const turn = kept < 0 ? Math.min(this.turn ?? 0, Math.max(this.turns.length - 1, 0)) : kept;
    if (this.started && turn !== this.turn && game.user.isActiveGM)
      guarded("keeping the turn", () => this.update({ turn }, { turnEvents: false }));
  }

  override _onCreateDescendantDocuments(...change: DescendantChange): void {
    super._onCreateDescendantDocuments(...change);
    if (game.user.isActiveGM)
      for (const combatant of change[2]) guarded("Combat#_onEnter", () => this._onEnter(combatant));
  }

  override _onDeleteDescendantDocuments(...change: DescendantChange): void {
    super._onDeleteDescendantDocuments(...change);
    if (game.user.isActiveGM)
      for (const combatant of change[2]) guarded("Combat#_onExit", () => this._onExit(combatant));
  }

  async _manageTurnEvents(): Promise<void> {
    const { previous = this.current, current } = this;
    if (game.user.isActiveGM) await this.$runTurnEvents(previous, current);
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  /** Going forward passes through every turn on the way, marked as skipped. Going back has no events. */
  private async $runTurnEvents(from: State, to: State): Promise<void> {
    const { turns } = this;
    const count = Math.max(turns.length, 1);
    const position = ({ round, turn }: State): number => (round === 0 ? -1 : (round - 1) * count + (turn ?? 0));
    const [first, last] = [position(from), position(to)];
    const at = (index: number, skipped: boolean): TurnContext => ({
      round: Math.floor(index / count) + 1,
      turn: index % count,
      skipped,
    });
    for (let index = first; index < last; index++) {
      const [ending, starting] = [at(index, index !== first), at(index + 1, index + 1 !== last)];
      const [before, after] = [
        index === first ? this.combatants.get(from.combatantId) : turns[ending.turn],
        turns[starting.turn],
      ];
      if (index >= 0 && before) await this._onEndTurn(before, ending);
      if (index >= 0 && starting.turn === 0)
        await this._onEndRound({ round: ending.round, skipped: ending.round !== from.round });
      if (starting.turn === 0)
        await this._onStartRound({ round: starting.round, skipped: starting.round !== to.round });
      if (after) await this._onStartTurn(after, starting);
    }
  }

  _onStartTurn(combatant: Combatant, context: TurnContext): Promise<void>;
  _onStartTurn(): Promise<void> {
    return Promise.resolve();
  }
  _onEndTurn(combatant: Combatant, context: TurnContext): Promise<void>;
  _onEndTurn(): Promise<void> {
    return Promise.resolve();
  }
  _onStartRound(context: RoundContext): Promise<void>;
  _onStartRound(): Promise<void> {
    return Promise.resolve();
  }
  _onEndRound(context: RoundContext): Promise<void>;
  _onEndRound(): Promise<void> {
    return Promise.resolve();
  }
  _onEnter(combatant: Document): Promise<void>;
  _onEnter(): Promise<void> {
    return Promise.resolve();
  }
  _onExit(combatant: Document): Promise<void>;
  _onExit(): Promise<void> {
    return Promise.resolve();
  }
}
