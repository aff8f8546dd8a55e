import { isReferee } from "../platform/game.ts";
import { turnStarted } from "../referee/tracker.ts";

export class ArbiterCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  protected override async _onStartTurn(...inputs: Parameters<Combat["_onStartTurn"]>): Promise<void> {
    await super._onStartTurn(...inputs);
    const [combatant, context] = inputs as unknown as [Combatant.Implementation, { round?: number } | undefined];
    if (isReferee()) await turnStarted(this, combatant, context?.round ?? this.round);
  }
}
