import { readName } from "../../stored/format.ts";
import { say } from "../i18n.ts";

export class ArbiterToken extends TokenDocument {
  /** A token that bears its actor's name shows it in each user's language. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const label = this.baseActor?.model.data.label;
    if (label) this.name = say(readName(this._source.name, label));
  }
}
