import { isReferee } from "../platform/game.ts";
import { fighterJoined, fightersLeft, turnStarted } from "../referee/tracker.ts";

export class ArbiterCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  protected override async _onStartTurn(...inputs: Parameters<Combat["_onStartTurn"]>): Promise<void> {
    await super._onStartTurn(...inputs);
    const [combatant, context] = inputs as unknown as [Combatant.Implementation, { round?: number } | undefined];
    if (isReferee()) await turnStarted(this, combatant, context?.round ?? this.round);
  }

  protected override async _onEnter(combatant: Combatant.Implementation): Promise<void> {
    await super._onEnter(combatant);
    if (isReferee()) await fighterJoined(this);
  }

  protected override async _onExit(combatant: Combatant.Implementation): Promise<void> {
    await super._onExit(combatant);
    if (isReferee() && this.started) await fightersLeft([combatant]);
  }

  protected override _onDelete(...inputs: Parameters<Combat["_onDelete"]>): void {
    super._onDelete(...inputs);
    if (isReferee()) void fightersLeft(this.combatants.contents);
  }
}
