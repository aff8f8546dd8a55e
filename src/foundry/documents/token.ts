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
/** The senses that the canvas last drew. An unlinked token is prepared again before it hears of its actor's change. */
const drawn = new WeakMap<object, string | undefined>();

export class ArbiterToken extends TokenDocument {
  protected override _initialize(...inputs: Parameters<TokenDocument["_initialize"]>): void {
    prepared.delete(this);
    super._initialize(...inputs);
  }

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
    const stamp = figures && visionStamp(figures);
    // Foundry may prepare a token twice without resetting it, and the second time it already bears its creature's light.
    prepared.set(this, { light: this.ownLight ?? { bright, dim, angle, negative, darkness }, stamp });
    if (!drawn.has(this)) drawn.set(this, stamp);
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
    const stamp = figures && visionStamp(figures);
    if (stamp !== prepared.get(this)?.stamp) this.reset();
    if (stamp === drawn.get(this)) return;
    drawn.set(this, stamp);
    if (!this.rendered) return;
    this.object?.initializeSources();
    this.object?.renderFlags.set({ refresh: true });
    refreshLowLight();
  }
}
