import { afflictionsOf, doseOn, isPoison } from "../../rules/common/doses.ts";
import type { Action } from "../../rules/engine/action.ts";
import { english, InputError, msg, type Text } from "../../rules/engine/message.ts";
import type { Effect } from "../../rules/engine/pieces.ts";
import { quantityLeft } from "../../rules/engine/possessions.ts";
import { keyed } from "../../stored/format.ts";
import { effectDataOf } from "../data/running.ts";
import { inform, reportErrors } from "../i18n.ts";
import { randomId } from "../platform/game.ts";
import { replace } from "../platform/v14.ts";

type OwnItem = Item.Implementation;

function nameOf(effect: Effect): string {
  return `${effect.kind}:${"name" in effect ? english(effect.name as Text) : ""}`;
}

/** A disease becomes part of each of the weapon's attacks, and so goes wherever the weapon does. */
async function infect(weapon: OwnItem, source: OwnItem): Promise<void> {
  const diseases = afflictionsOf(source.feature).filter((effect) => !isPoison(effect));
  const names = diseases.map(nameOf);
  const infected = (action: Action): Action => {
    const others = action.effects.filter((effect) => !names.includes(nameOf(effect)));
    return action.attack ? { ...action, effects: [...others, ...diseases] } : action;
  };
  await weapon.update({ system: { actions: replace(keyed(weapon.feature.actions.map(infected))) } });
  inform(msg("Coating.infected", { name: source.feature.name, weapon: weapon.feature.name }));
}

/** A new dose takes the place of the old. One from the wielder's own gear is used up. */
async function dose(weapon: OwnItem, source: OwnItem): Promise<void> {
  const { actor } = weapon;
  const names = { name: source.feature.name, weapon: weapon.feature.name };
  if (!actor) throw new InputError(msg("Coating.unowned", names));
  const carried = source.actor === actor ? source.model.data.quantity : undefined;
  if (carried !== undefined && quantityLeft(actor.creature, source.feature) === 0)
    throw new InputError(msg("Coating.noneLeft", names));
  const plain = { id: randomId(), nature: "ex" as const, conditions: [], traits: [], descriptors: [] };
  const running = { ...plain, ...doseOn(weapon.feature, source.feature) };
  const old = actor.creature.running.filter(({ key }) => key === running.key).map(({ id }) => id);
  const data = { ...effectDataOf(running), img: source.img } as ActiveEffect.CreateData;
  await actor.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true });
  if (old.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", old);
  if (carried !== undefined) await source.update({ system: { quantity: carried - 1 } });
  inform(msg("Coating.dosed", names));
}

/** Puts a dropped poison or disease on a weapon. False if this drop is something else. */
export async function coatWeapon(weapon: OwnItem | undefined, dropped: unknown): Promise<boolean> {
  if (weapon?.type !== "weapon" || !(dropped instanceof Item)) return false;
  const source = dropped as unknown as OwnItem;
  const effects = afflictionsOf(source.feature);
  if (effects.length === 0) return false;
  await reportErrors(async () => {
    if (!weapon.feature.actions.some(({ attack }) => attack)) {
      throw new InputError(msg("Coating.noAttack", { weapon: weapon.feature.name }));
    }
    if (effects.some(isPoison)) await dose(weapon, source);
    if (!effects.every(isPoison)) await infect(weapon, source);
  });
  return true;
}
