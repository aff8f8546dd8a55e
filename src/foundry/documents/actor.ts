import { byAbility, type Creature, modifierOf, type Size } from "../../rules/engine/creature.ts";
import type { Figures } from "../../rules/engine/figures.ts";
import { InputError, type Message } from "../../rules/engine/message.ts";
import { squaresOf, tokenDefaults } from "../../stored/actor.ts";
import { CREATURE_ICONS, tokenPath } from "../../stored/icons.ts";
import { CreatureModel } from "../data/creature.ts";
import { otherGameNotice } from "../games/other-game.ts";
import { warn } from "../i18n.ts";
import { submit } from "../referee/submit.ts";
import { rules, underRules } from "../rules.ts";
import { maySave, passes } from "./guard.ts";

function poolOfBar(bar: string): string | undefined {
  return bar === "pp" ? rules().display.secondBar : bar === "hp" ? bar : undefined;
}

const INITIATIVE_DICE = { d20: "1d20", higher: "2d20kh", lower: "2d20kl", none: "0" };

/** True, with a notification, for an actor of another game. */
function isSetAside(actor: Actor.Implementation): boolean {
  const notice = otherGameNotice(actor);
  if (notice) warn(notice);
  return notice !== undefined;
}

export class ArbiterActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  get model(): CreatureModel {
    return this.system as CreatureModel;
  }

  get figures(): Figures {
    return this.model.figures;
  }

  get creature(): Creature {
    return this.figures.creature;
  }

  get problems(): Message[] {
    return this.model.problems;
  }

  override getRollData(): Record<string, unknown> {
    if (!(this.system instanceof CreatureModel)) return super.getRollData();
    // Foundry also asks while it applies Active Effects, before there are any figures.
    if (!this.model.isDerived) return byAbility((ability) => modifierOf(this.model.data.abilities[ability]));
    const { modifiers, level, baseAttack } = this.figures;
    const { dice, bonus: initiative } = underRules(
      this.model.gameId,
      () =>
        rules().initiative?.(this.figures) ?? {
          dice: "d20" as const,
          bonus: rules().figure(this.figures, "initiative").total,
        },
    );
    return {
      ...modifiers,
      level,
      baseAttack,
      initiative,
      initiativeDice: INITIATIVE_DICE[dice],
      tieBreaker: Math.max(0, initiative + 10) / 100,
    };
  }

  /** A bar's value is derived, so typing in it goes through the rules, and can be undone. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const pool = poolOfBar(attribute.replace(/\.value$/, ""));
    if (!pool) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    if (isSetAside(this)) return undefined;
    await submit({ kind: "adjust", by: this.uuid, pool, value: Math.round(value), relative: isDelta });
    return this;
  }

  /** Unticking a condition ends whatever causes it. */
  override async toggleStatusEffect(
    statusId: string,
    options: Actor.ToggleStatusEffectOptions = {},
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    if (!(this.system instanceof CreatureModel)) return super.toggleStatusEffect(statusId, options);
    if (isSetAside(this)) return undefined;
    const isOn = this.figures.conditions.has(statusId);
    if (!isOn || !rules().conditions.has(statusId)) return super.toggleStatusEffect(statusId, options);
    if (options.active === true) return true;
    await submit({ kind: "end", on: [this.uuid], name: statusId });
    return false;
  }

  protected override async _preCreate(...inputs: Parameters<Actor["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...inputs)) === false) return false;
    const [data] = inputs;
    const img = data.img ?? tokenPath(CREATURE_ICONS.humanoid ?? "");
    const prototypeToken = { ...tokenDefaults(this.type === "character"), texture: { src: img } };
    if (!data.prototypeToken) this.updateSource({ img, prototypeToken });
    return undefined;
  }

  protected override async _preUpdate(...inputs: Parameters<Actor["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...inputs)) === false || !maySave(this)) return false;
    const changes = inputs[0] as { system?: { traits?: object; size?: Size }; prototypeToken?: object };
    const { traits, size } = changes.system ?? {};
    if (size && !this.isToken) {
      changes.prototypeToken = { width: squaresOf(size), height: squaresOf(size), ...changes.prototypeToken };
    }
    if (!traits) return undefined;
    const known = new Set(this.problems.map((problem) => JSON.stringify(problem)));
    return passes(() => {
      const changed = this.clone({ system: { traits } } as never);
      const fault = changed.problems.find((problem) => !known.has(JSON.stringify(problem)));
      if (fault) throw new InputError(fault);
    });
  }
}
