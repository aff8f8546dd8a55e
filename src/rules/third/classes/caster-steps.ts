import { counted } from "../../engine/creature.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import type { Cost, Use } from "../../engine/use.ts";
import { castingOf } from "../magic/spellcasting.ts";
import { opposedSchool, reservedSlot } from "./caster-traits.ts";

/** The class and the slot of a spell that takes one. */
function slotOf(use: Use): { classId: string; cost: Cost } | undefined {
  const cost = use.costs.find(({ pool }) => pool.id.startsWith("slot:"));
  const classId = cost && castingOf(use)?.trait.classId;
  return cost && classId !== undefined ? { classId, cost } : undefined;
}

function oppositionTo(use: Use): { costly: boolean; school: string } | undefined {
  const classId = castingOf(use)?.trait.classId;
  return traitsOf(use.run.figures(use.userId), opposedSchool)
    .map(({ trait }) => trait)
    .find((trait) => trait.classId === classId && trait.school === use.action.school);
}

export function planOpposed(use: Use): void {
  const slot = slotOf(use);
  if (slot && oppositionTo(use)?.costly) slot.cost.amount *= 2;
}

export function allowSchool(use: Use): void {
  const opposed = use.unrestricted ? undefined : oppositionTo(use);
  if (opposed?.costly === false)
    use.run.refuse(msg("Classes.barredSchool", { school: term("School", opposed.school) }));
}

/** Whether the spell may fill its class's reserved slot, and whether it may fill no other. Nothing if there is none. */
function reservation(use: Use): { slot: Cost; fits: boolean; only: boolean } | undefined {
  const { classId, cost: slot } = slotOf(use) ?? {};
  const kept = traitsOf(use.run.figures(use.userId), reservedSlot).filter(({ trait }) => trait.classId === classId);
  const level = use.variables.spellLevel ?? 0;
  if (!slot || kept.length === 0 || slot.pool.id.endsWith(":0")) return undefined;
  const lists = (use.action.lists ?? []).filter((each) => each.level <= level).map(({ list }) => list);
  const isListed = kept.some(({ trait }) => trait.list !== undefined && lists.includes(trait.list));
  const fits = isListed || kept.some(({ trait }) => trait.school !== undefined && trait.school === use.action.school);
  return { slot, fits, only: isListed && !lists.some((list) => list === classId) };
}

export function allowReserved(use: Use): void {
  const found = reservation(use);
  if (!found) return;
  const { slot, fits, only } = found;
  const tally = (what: string): number => counted(use.run.creature(use.userId), `cast:${what}:${slot.pool.id}`);
  if (only && tally("borrowed") > 0) use.run.refuse(msg("Classes.reservedSpent", { name: use.name }));
  if (!fits && slot.pool.value === slot.amount && tally("reserved") === 0) use.run.refuse(msg("Classes.onlyReserved"));
}

export function fillReserved(use: Use): boolean {
  const found = reservation(use);
  if (found?.fits) use.run.count(use.userId, `cast:reserved:${found.slot.pool.id}`, 1);
  if (found?.only) use.run.count(use.userId, `cast:borrowed:${found.slot.pool.id}`, 1);
  return true;
}
