import { asText, getProperty, type Data } from "../../common/objects.ts";
import { h } from "../apps/dom.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { canvas } from "../canvas/canvas.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { t } from "../core/i18n.ts";
import { lacks, notModelled } from "../core/problems.ts";
import { Roll } from "../core/roll.ts";
import type { Place } from "../data/field.ts";
import { ArrayField, SchemaField, type Schema } from "../data/nested-fields.ts";
import { DocumentIdField, HTMLField, NumberField, StringField } from "../data/value-fields.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { carried, flag, ForeignDocumentField, identity, number, stats, typed } from "./fields.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

class RollField extends StringField {
  protected override cleanValue(value: unknown, place: Place): string | null {
    return super.cleanValue(typeof value === "string" ? value : JSON.stringify(value), place);
  }
  protected override checkValue(value: unknown): void {
    if (!Roll.fromJSON(asText(value))._evaluated) throw new Error("A message's rolls must be evaluated.");
  }
  override initialize(value: unknown): Roll {
    return Roll.fromJSON(asText(value));
  }
}

export class ChatMessage extends Document {
  declare author: User | null;
  declare timestamp: number;
  declare content: string;
  declare flavor: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  static override documentName = "ChatMessage";

  static override defineSchema(): Schema {
    return {
      ...identity(),
      ...stats(),
      ...typed("ChatMessage", "base"),
      ...carried("sound emote title"),
      style: number(0, { choices: [0, 1, 2, 3] }),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      timestamp: new NumberField({ required: true, initial: () => Date.now() }),
      content: new HTMLField(),
      flavor: new HTMLField(),
      speaker: new SchemaField({
        scene: new DocumentIdField(),
        actor: new DocumentIdField(),
        token: new DocumentIdField(),
        alias: new StringField(),
      }),
      whisper: new ArrayField(new DocumentIdField()),
      blind: flag(),
      rolls: new ArrayField(new RollField()),
    };
  }

  static getSpeaker({
    actor,
    token,
    alias,
  }: { actor?: Actor | null; token?: TokenDocument | null; alias?: string } = {}): Speaker {
    const own = actor
      ? (actor.token ?? (actor.getActiveTokens(false, true)[0] as TokenDocument | undefined))
      : canvas.tokens.controlled[0]?.document;
    const speaking = token ?? own;
    const character = actor ?? speaking?.actor ?? game.user.character;
    return {
      scene: speaking?.parent?.id ?? canvas.scene?.id ?? null,
      token: speaking?.id ?? null,
      actor: character?.id ?? null,
      alias: alias ?? speaking?.name ?? character?.name ?? game.user.name,
    };
  }

  static getSpeakerActor(speaker: Speaker): Actor | null {
    return game.scenes.get(speaker.scene)?.tokens.get(speaker.token)?.actor ?? game.actors.get(speaker.actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    return game.users.filter((user) =>
      name.toUpperCase() === "GM" ? user.isGM : user.name.toLowerCase() === name.toLowerCase(),
    );
  }

  static applyMode(data: Data, mode: string = asText(game.settings.get("core", "messageMode"))): Data {
    if (!Object.hasOwn(CONFIG.ChatMessage.modes, mode)) notModelled(`The message mode "${mode}"`);
    const chosen =
      Array.isArray(data.whisper) && data.whisper.length > 0
        ? data.whisper
        : this.getWhisperRecipients("GM").map(({ id }) => id);
    return Object.assign(data, {
      whisper: mode === "public" ? [] : mode === "self" ? [game.userId] : chosen,
      blind: mode === "blind",
    });
  }

  get alias(): string {
    return this.speaker.alias ?? this.author?.name ?? "";
  }
  get isAuthor(): boolean {
    return this.author === game.user;
  }
  get isRoll(): boolean {
    return this.rolls.length > 0;
  }
  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }
  private get $isForMe(): boolean {
    return this.whisper.length === 0 || this.whisper.includes(game.userId);
  }
  /** Everyone sees that a private roll was made, though not its result. */
  override get visible(): boolean {
    return this.$isForMe || this.isAuthor || this.isRoll;
  }
  get isContentVisible(): boolean {
    return this.$isForMe || (this.isAuthor && !this.blind);
  }
  override getUserLevel(user: User = game.user): number {
    return this.author === user ? 3 : 0;
  }

  override _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    const isUnaddressedRoll = this.isRoll && this.whisper.length === 0;
    if (options.messageMode || isUnaddressedRoll)
      this.updateSource(ChatMessage.applyMode({ whisper: this.whisper }, asText(options.messageMode) || undefined));
    return super._preCreate(data, options, user);
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    const own = getProperty(this.system, "renderHTML") as ((options: Data) => Promise<HTMLElement>) | undefined;
    const element = own ? await own.call(this.system, options) : await this.$renderFrame();
    Hooks.callAll("renderChatMessageHTML", this, element, {});
    return element;
  }

  private async $renderFrame(): Promise<HTMLElement> {
    const shown = this.isContentVisible;
    const content = h("div.message-content");
    if (shown || !this.isRoll)
      content.innerHTML = await TextEditor.enrichHTML(this.content, {
        secrets: this.speakerActor?.isOwner ?? game.user.isGM,
      });
    if (this.isRoll && content.childElementCount === 0) {
      content.innerHTML = (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate: !shown })))).join("");
    }
    const recipients = this.whisper.map((id) => game.users.get(id)?.name).join(", ");
    const time = new Date(this.timestamp).toLocaleTimeString(game.i18n.lang, { timeStyle: "short" });
    const header = h(
      "header.message-header.flexrow",
      {},
      h("h4.message-sender", { "aria-level": 2 }, shown ? this.alias : (this.author?.name ?? "")),
      h("span.message-metadata", {}, h("time.message-timestamp", {}, time)),
      recipients && h("span.whisper-to", {}, t("chat.to", { names: recipients })),
      shown && this.flavor && Object.assign(h("span.flavor-text"), { innerHTML: this.flavor }),
    );
    const frame = h("li.chat-message.message.flexcol", { "data-message-id": this.id }, header, content);
    frame.classList.toggle("whisper", this.whisper.length > 0);
    frame.classList.toggle("blind", this.blind);
    return frame;
  }
}

lacks(ChatMessage, ["getHTML", "user", "applyRollMode"]);
