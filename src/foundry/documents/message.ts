import { isNewer } from "../../stored/migrations.ts";
import { renderCard } from "../chat/card.ts";
import { type Card, CardModel } from "../data/card.ts";
import { isWellFormed } from "../referee/own-cards.ts";

export class ArbiterMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  get card(): Card | undefined {
    const system: unknown = this.system;
    if (!(system instanceof CardModel) || isNewer(system)) return undefined;
    const isSound = this.author?.isGM ? "resolution" in system.card : isWellFormed(system.card);
    return isSound ? system.card : undefined;
  }

  /** A card is drawn for each viewer, in their language and with only what they may know. */
  override async renderHTML(...inputs: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const element = await super.renderHTML(...inputs);
    if (this.isContentVisible) await renderCard(this, element);
    return element;
  }
}
