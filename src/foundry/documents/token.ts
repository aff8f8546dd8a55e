import { readName } from "../../stored/format.ts";
import { CreatureModel } from "../data/creature.ts";
import { say } from "../i18n.ts";
import { feetPerUnit } from "../referee/board.ts";
import { tokenMoved } from "../referee/movement.ts";
import { rules } from "../rules.ts";
import { refreshLowLight } from "../vision/low-light.ts";
import type { LightData } from "../vision/scene-light.ts";
import { applySenses, type Sighted, visionStamp } from "../vision/token-senses.ts";

// Not fields of the class: a document is first prepared before its fields are set.
const prepared = new WeakMap<object, { light: LightData; stamp: string | undefined }>();

export class ArbiterToken extends TokenDocument {
  protected override _onUpdateMovement(...inputs: Parameters<TokenDocument["_onUpdateMovement"]>): void {
    super._onUpdateMovement(...inputs);
    tokenMoved(this, inputs[0]);
  }

  /** A token that bears its actor's name shows it in each user's language. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const label = this.baseActor?.system instanceof CreatureModel ? this.baseActor.model.data.label : undefined;
    if (label) this.name = say(readName(this._source.name, label));
    this.prepareSenses();
  }

  private prepareSenses(): void {
    const sighted = this as unknown as Sighted;
    const { bright, dim, angle, negative, darkness } = sighted.light;
    const figures = this.actor?.figures;
    prepared.set(this, { light: { bright, dim, angle, negative, darkness }, stamp: figures && visionStamp(figures) });
    if (figures) applySenses(sighted, figures, this.parent ? feetPerUnit(this.parent) : 1);
  }

  /** Its light without what its creature carries, which the rules know already. */
  get ownLight(): LightData | undefined {
    return prepared.get(this)?.light;
  }

  /** To Foundry's own senses, a creature on the Ethereal Plane is an invisible one. */
  override hasStatusEffect(statusId: string): boolean {
    const figures = statusId === "invisible" ? this.actor?.figures : undefined;
    return (figures && rules().display.sight.fromOtherPlane(figures)) !== undefined || super.hasStatusEffect(statusId);
  }

  protected override _onRelatedUpdate(...inputs: Parameters<TokenDocument["_onRelatedUpdate"]>): void {
    super._onRelatedUpdate(...inputs);
    const figures = this.actor?.figures;
    if (!figures || visionStamp(figures) === prepared.get(this)?.stamp) return;
    this.reset();
    if (!this.rendered) return;
    this.object?.initializeSources();
    refreshLowLight();
  }
}
