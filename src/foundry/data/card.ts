import type { Change } from "../../rules/engine/changes.ts";
import type { Intent } from "../../rules/engine/intent.ts";
import type { Phrase, Text } from "../../rules/engine/message.ts";
import type { Decision, Resolution } from "../../rules/engine/resolution.ts";
import type { Place } from "../../rules/engine/snapshot.ts";
import { migrate } from "../../stored/migrations.ts";
import { formatStamp, json } from "./fields.ts";
import { unpacked } from "./packed.ts";

/**
 * applied: its changes have landed. undone: they were taken back. paused: it waits for an answer or a roll.
 * proposed: it waits for the GM's word. shown: the world applies nothing. waiting: it was made with no GM connected.
 */
export type CardState = "applied" | "undone" | "paused" | "proposed" | "shown" | "waiting";

/** Changes on their way to the documents. Writing them again does nothing twice. */
export interface Commit {
  id: string;
  changes: Change[];
  /** Foundry's own clock has already moved by the time in `changes`. */
  observed?: boolean;
  /** It belongs to a self-test, so nobody else finishes it. */
  trial?: boolean;
  /** The id of a player's own card, which goes now that this one has taken its place. */
  replaces?: string;
}

/** A creature as the card shows it, even after it is deleted. */
export interface CastMember {
  id: string;
  name: Text;
  img: string;
  /** Players cannot see it, so they read nothing about it. */
  unseen: boolean;
  place?: Place;
}

/** Creature ids hold dots, which Foundry would take for paths, so nothing here is keyed by one. */
export interface Card {
  state: CardState;
  intent: Intent;
  /** The user who asked. */
  requester: string;
  sceneId: string | null;
  now: number;
  turnOf: string | null;
  cast: CastMember[];
  answers: Decision[];
  overrules: Decision[];
  resolution: Resolution;
  /** What an undo takes back. */
  applied: Change[];
  /** It reports a round of the tracker, whose time it neither takes back nor passes again. */
  timeStands?: boolean;
  /** Set while the card is pending. */
  commit?: Commit;
  /** What follows from it has not all been played yet. */
  followUpsDue?: boolean;
  /** How often it has been answered, overruled, applied or undone. */
  revision?: number;
  /** Titles of later cards that built on this one when it was undone or overruled. */
  dependents?: Phrase[];
}

export class CardModel extends foundry.abstract.TypeDataModel<
  foundry.data.fields.DataSchema,
  ChatMessage.Implementation
> {
  declare card: Card;

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(migrate("ChatMessage", source));
  }

  static override defineSchema(): foundry.data.fields.DataSchema {
    return { format: formatStamp(), card: json() };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.card = unpacked(this.card);
  }
}
