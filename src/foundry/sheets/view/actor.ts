import { msg, term } from "../../../rules/engine/message.ts";
import type { StoredCreature } from "../../../stored/actor.ts";
import { PHYSICAL_ITEMS } from "../../../stored/item.ts";
import { conditionIcon } from "../../data/running.ts";
import { say } from "../../i18n.ts";
import { world } from "../../platform/game.ts";
import { rules } from "../../rules.ts";
import { COUNT, numberField } from "../fields.ts";
import { byLabel, label, sentence } from "../words.ts";
import { commonActionsOf } from "./common.ts";
import { effectsOf } from "./effects.ts";
import { growthOf, levelsOf } from "./levels.ts";
import { magicOf } from "./magic.ts";
import { traitsView } from "./pieces.ts";
import { profileOf } from "./profile.ts";
import { actionRows, gearRow, itemRow, type Owner, type Shown, weightText } from "./rows.ts";
import { skillsOf } from "./skills.ts";
import { vitalsOf } from "./vitals.ts";

const REST_ICONS: Record<string, string> = { short: "mug-hot", night: "moon", bed: "bed" };

export function storedOf(actor: Actor.Implementation): StoredCreature {
  return actor._source.system as object as StoredCreature;
}

function isAttack({ type, feature }: Shown): boolean {
  return type === "weapon" || feature.actions.some(({ routine }) => routine.length > 0);
}

function itemsOf(actor: Actor.Implementation): object {
  const owner: Owner = { figures: actor.figures, pools: rules().pools(actor.figures) };
  const items = actor.items.contents;
  const ofType = (...types: string[]): Item.Implementation[] =>
    items.filter(({ type }) => types.includes(type)).sort((a, b) => a.name.localeCompare(b.name, world().i18n.lang));
  const rowsOf = (type: string): object[] => ofType(type).map((item) => itemRow(item, owner));
  // A form takes some features away and lends others.
  const mundane = actor.creature.features
    .filter(({ type }) => type !== "spell" && type !== "power")
    .map((feature): Shown => ({
      type: feature.type,
      feature,
      img: actor.items.get(feature.id)?.img ?? conditionIcon("polymorphed"),
    }));
  const carried = ofType(...PHYSICAL_ITEMS).map(({ model }) => model.data);
  const passive = ofType("ability").filter(({ feature }) => feature.actions.length === 0);
  // A stat block lists natural weapons as attacks, not as possessions.
  const isPossession = ({ type, model }: Item.Implementation): boolean =>
    type !== "weapon" || Boolean(model.data.weight) || model.feature.actions.length === 0;
  return {
    attacks: mundane
      .filter(isAttack)
      .flatMap((item) => actionRows(item, owner))
      .sort((a, b) => Number(a.off) - Number(b.off)),
    actions: mundane
      .filter((item) => !isAttack(item))
      .flatMap((item) => actionRows(item, owner))
      .sort(byLabel),
    magic: magicOf(items, owner),
    buffs: rowsOf("buff"),
    abilityRows: rowsOf("ability"),
    passive: passive.map((item) => itemRow(item, owner)),
    feats: rowsOf("feat"),
    classes: ofType("class").map((item) => ({ ...itemRow(item, owner), isClass: true })),
    gear: PHYSICAL_ITEMS.map((type) => ({
      type,
      label: label(`Section.${type}`),
      rows: ofType(type).map((item) => gearRow(item, owner)),
    })),
    possessions: ofType(...PHYSICAL_ITEMS)
      .filter(isPossession)
      .map((item) => gearRow(item, owner)),
    weight: weightText(carried.reduce((total, { weight = 0, quantity = 1 }) => total + weight * quantity, 0)),
    manual: items
      .filter(({ feature }) => !feature.automated)
      .map(({ feature }) => ({ itemId: feature.id, label: say(feature.name) })),
  };
}

/** All that the character sheet and the NPC sheet show. */
export function actorView(actor: Actor.Implementation, editing: boolean): object {
  const { figures } = actor;
  const stored = storedOf(actor);
  const skills = skillsOf(figures, stored);
  return {
    ...vitalsOf(figures, stored),
    ...itemsOf(actor),
    skills,
    notableSkills: skills.filter(({ notable }) => notable),
    common: commonActionsOf(figures),
    effects: effectsOf(actor),
    xp:
      actor.type === "character" && numberField("system.tally.xp", say(msg("Lasting.xp")), stored.tally.xp ?? 0, COUNT),
    levels: levelsOf(figures, stored),
    growth: growthOf(figures),
    traits: traitsView(stored.traits, editing ? undefined : figures.scope),
    profile: editing && profileOf(stored),
    statBlock: stored.statBlock,
    rests: [...rules().rests].map(([id, { seconds }]) => ({
      id,
      icon: REST_ICONS[id] ?? "moon",
      label: label("restFor", { name: sentence(term("Rest", id)), time: { seconds } }),
    })),
  };
}
