import type { Running } from "../../engine/creature.ts";
import type { Feature } from "../../engine/feature.ts";
import type { Figures } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { countSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { armor, enhancementOf } from "../creature/armor.ts";
import { provoke } from "../combat/opportunity.ts";
import { quality } from "../../common/qualities.ts";
import { SIZE_TABLE } from "../../common/sizes.ts";
import { canGoOn, chooseOne, type Manoeuvre } from "./contest.ts";

export const DISARM = "35-CBT-DISARM";
export const SUNDER = "35-CBT-SUNDER";
const DROPPED = "itemDropped";
const DAMAGED = "itemDamaged";
export const ADAMANTINE_HARDNESS = 20;

interface Durability {
  hardness: number;
  hitPoints: number;
}

/** Of a plain Medium item of this make. */
export const durability = defineTrait({
  kind: "durability",
  fields: { hardness: countSchema, hitPoints: countSchema },
  describe: ({ hardness, hitPoints }) => msg("Manoeuvre.describeDurability", { hardness, hitPoints }),
});

export function isMeleeWeapon({ type, actions }: Feature): boolean {
  return type === "weapon" && actions.some(({ attack }) => attack && !attack.ranged);
}

export function isOfBody({ tags }: Feature): boolean {
  return tags.includes("natural") || tags.includes("unarmed");
}

function isShield({ traits }: Feature): boolean {
  return traits.some((trait) => armor.is(trait) && trait.category === "shield");
}

/** The weapons and shields that a creature has in hand. */
export function heldItems({ creature }: Figures): Feature[] {
  return creature.features.filter(
    (each) =>
      each.active &&
      (each.type === "weapon" ? !isOfBody(each) : isShield(each)) &&
      !creature.running.some(({ withholds }) => withholds === each.id),
  );
}

/** An item that states none is a blade, unless it is tagged "hafted" or shoots, or a wooden shield. */
function plainDurability(item: Feature): Durability {
  const stated = item.traits.find(durability.is);
  if (stated) return stated;
  const shield = item.traits.find(armor.is);
  if (shield) return { hardness: 5, hitPoints: shield.bonus <= 1 ? 7 : shield.bonus === 2 ? 15 : 20 };
  if (!isMeleeWeapon(item)) return { hardness: 5, hitPoints: 5 };
  const hitPoints = item.tags.includes("light") ? 2 : item.tags.includes("twoHanded") ? 10 : 5;
  return { hardness: item.tags.includes("hafted") ? 5 : 10, hitPoints };
}

export function durabilityOf(owner: Figures, item: Feature): Durability {
  const plain = plainDurability(item);
  const adamantine = item.tags.includes("adamantine");
  const scale = 2 ** SIZE_TABLE[owner.creature.profile.size].step * (adamantine ? 4 / 3 : 1);
  const bonus = enhancementOf(owner, item);
  return {
    hardness: (adamantine ? ADAMANTINE_HARDNESS : plain.hardness) + 2 * bonus,
    hitPoints: Math.max(1, Math.floor(plain.hitPoints * scale)) + 10 * bonus,
  };
}

export function drop(run: Run, ownerId: string, item: Feature, rule: string): void {
  const name = msg("Manoeuvre.dropped", { item: item.name });
  const traits = [quality.make({ id: DROPPED })];
  run.start(ownerId, { key: DROPPED, name, withholds: item.id, traits, memo: { item: item.id } });
  run.note(ownerId, msg("Reason.plain", { name }), { rule });
}

export function damageItem(run: Run, ownerId: string, item: Feature, amount: number): void {
  const earlier = run.creature(ownerId).running.find(({ key, memo }) => key === DAMAGED && memo?.item === item.id);
  const damage = amount + Number(earlier?.memo?.damage ?? 0);
  const max = durabilityOf(run.figures(ownerId), item).hitPoints;
  const broken = damage >= max;
  const name = msg(broken ? "Manoeuvre.broken" : "Manoeuvre.damaged", { item: item.name, left: max - damage, max });
  if (earlier) run.end(ownerId, earlier);
  const traits = [quality.make({ id: DAMAGED })];
  run.start(ownerId, {
    key: DAMAGED,
    name,
    traits,
    memo: { item: item.id, damage },
    ...(broken && { withholds: item.id }),
  });
  run.note(ownerId, msg("Reason.plain", { name }), { rule: SUNDER });
}

export function allowInHand({ run, userId, feature }: Use): void {
  const out = feature && run.creature(userId).running.find(({ withholds }) => withholds === feature.id);
  if (out) run.refuse(msg("Manoeuvre.outOfUse", { name: out.name }), out.key === DROPPED ? DISARM : SUNDER);
}

function recovery(key: string, rule: string, done: string): Manoeuvre {
  const candidates = ({ run, userId }: Use): Running[] =>
    run.creature(userId).running.filter((each) => each.key === key);
  return {
    rule,
    begin(use) {
      provoke(use.run, use.userId, use.name);
      return canGoOn(use);
    },
    land({ run, use }) {
      const options = candidates(use).map((running) => ({ id: running.id, label: running.name, running }));
      const { running } = chooseOne(run, use.userId, "item", options) ?? {};
      if (!running) return;
      const item = run.creature(use.userId).features.find(({ id }) => id === running.memo?.item);
      run.end(use.userId, running, msg(done, { item: item?.name ?? running.name }), rule);
    },
  };
}

export const pickUp = recovery(DROPPED, DISARM, "Manoeuvre.pickedUp");
export const mend = recovery(DAMAGED, SUNDER, "Manoeuvre.mended");
