import { remembered } from "../../rules/engine/memo.ts";
import { type Message, msg, type Phrase } from "../../rules/engine/message.ts";
import type { Reason } from "../../rules/engine/resolution.ts";
import type { Card, CastMember } from "../data/card.ts";
import { say } from "../i18n.ts";
import { owns } from "../referee/permissions.ts";

/** A reason, in the words that one viewer may read. */
export interface Line {
  reason: Reason;
  message: Message;
}

/** One viewer's reading of one card. */
export class Reader {
  /** Each line asks several times, and a crowd's card has a hundred lines. */
  readonly knows = remembered((creatureId) => owns(this.user, creatureId));
  readonly cast: ReadonlyMap<string, CastMember>;

  constructor(
    readonly card: Card,
    readonly user: User.Implementation,
  ) {
    this.cast = new Map(card.cast.map((member) => [member.id, member]));
  }

  sees(creatureId: string): boolean {
    return !this.cast.get(creatureId)?.unseen || this.knows(creatureId);
  }

  say(phrase: Phrase): string {
    return say(phrase, (creatureId) => {
      const member = this.cast.get(creatureId);
      return say(member && this.sees(creatureId) ? member.name : msg("Card.unseen"));
    });
  }

  /** What this viewer may read. Even the number of the others would tell too much. */
  lines(): Line[] {
    return this.card.resolution.reasons.flatMap((reason) => {
      const { subject, secret } = reason;
      const message = !secret || this.knows(secret.of) ? reason.message : secret.instead;
      return message && this.sees(subject) ? { reason, message } : [];
    });
  }
}
