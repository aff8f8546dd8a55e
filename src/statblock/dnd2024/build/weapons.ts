import { ABILITIES, type Ability as Score } from "../../../rules/engine/creature.ts";
import type { Context } from "./context.ts";
import type { ActionDraft, Draft } from "./piece.ts";
import type { AttackResult } from "./rolls.ts";

function flatPart(effect: Draft | undefined): number | undefined {
  const [dice, flat = 0] = /^\d+d\d+([+-]\d+)?$/.exec(String(effect?.amount)) ?? [];
  return dice === undefined ? undefined : Number(flat);
}

/** The ability that the printed figures point to; of several, the usual one. */
function abilityFor(
  bonus: number,
  flat: number | undefined,
  ranged: boolean,
  { modifiers, proficiency }: Context,
): Score {
  const usual = ranged ? "dex" : "str";
  const likeliest: Score[] = [usual, ...ABILITIES.filter((each) => each !== "con"), "con"];
  const fitting = likeliest.filter((each) => modifiers[each] + proficiency === bonus);
  return fitting.find((each) => modifiers[each] === flat) ?? fitting[0] ?? usual;
}

/** Each way of attacking, with the printed bonus and damage resting on an ability, so that they move with it. */
export function weaponActions({ bonus, actions }: AttackResult, context: Context): ActionDraft[] {
  const [first] = actions;
  const ability = abilityFor(bonus, flatPart(first?.effects[0]), first?.attack?.ranged === true, context);
  const modifier = context.modifiers[ability];
  const gap = bonus - modifier - context.proficiency;
  return actions.map((action, index) => {
    const type = action.effects[0]?.type;
    const isMain = (effect: Draft, nth: number): boolean =>
      effect.kind === "damage" &&
      flatPart(effect) === modifier &&
      (nth === 0 || (modifier !== 0 && effect.type === type));
    return {
      ...action,
      ...(index > 0 && { id: action.attack?.ranged ? "ranged" : "twoHanded" }),
      activation: "attack",
      attack: { ...action.attack, ability, ...(gap !== 0 && { bonus: gap }) },
      effects: action.effects.map((effect, nth) =>
        isMain(effect, nth) ? { ...effect, amount: String(effect.amount).replace(/([+-]\d+)?$/, "+@mod") } : effect,
      ),
    };
  });
}
