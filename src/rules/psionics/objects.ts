import * as v from "valibot";
import type { Feature } from "../engine/feature.ts";
import { traitsOf } from "../engine/figures.ts";
import { msg } from "../engine/message.ts";
import { type Breakdown, modifier, sum } from "../engine/modifiers.ts";
import { defineTrait } from "../engine/pieces.ts";
import type { Run } from "../engine/run.ts";
import { countSchema } from "../engine/schema.ts";
import type { Strike, Use } from "../engine/use.ts";
import { armor } from "../third/creature/armor.ts";
import { isCast } from "../third/magic/spell-resistance.ts";
import { makeSave } from "../third/tests.ts";
import { storedPower } from "./items.ts";

const EXPOSED = 4;
const LEVELS_PER_PLUS = 3;

function objectBonus(casterLevel: number): number {
  return 2 + Math.floor(casterLevel / 2);
}

/** PSI-SAVE-5, for an actor that stands for an unattended object. With no caster level it is mundane. */
export const objectTrait = defineTrait({
  kind: "object",
  fields: { casterLevel: v.optional(countSchema, 0) },
  describe: ({ casterLevel }) =>
    msg(casterLevel > 0 ? "Describe.magicObject" : "Describe.object", { level: casterLevel }),
  grants: ({ casterLevel }) =>
    casterLevel > 0 ? [modifier.make({ to: "save", value: objectBonus(casterLevel) })] : [],
});

export function getsNoSave({ run, use, targetId }: Strike): boolean {
  if (!use.action.save || traitsOf(run.figures(targetId), objectTrait)[0]?.trait.casterLevel !== 0) return false;
  run.note(targetId, msg("Psionics.noSave"), { rule: "PSI-SAVE-5" });
  return true;
}

/** 0 for a mundane item. */
function casterLevelOf({ enhancement, traits, nature, tags }: Feature): number {
  const isMagic = nature !== undefined || tags.includes("magic") || traits.some(storedPower.is);
  return Math.max(LEVELS_PER_PLUS * enhancement, traits.find(storedPower.is)?.casterLevel ?? 0, isMagic ? 1 : 0);
}

const worn = (tag: string) => (item: Feature) => item.active && item.tags.includes(tag) && casterLevelOf(item) > 0;

/** PSI-SAVE-6, likeliest first. */
const EXPOSURE: ((item: Feature) => boolean)[] = [
  ({ active, traits }) => active && traits.find(armor.is)?.category === "shield",
  ({ active, type }) => active && type === "armor",
  worn("headgear"),
  ({ active, type }) => active && type === "weapon",
  worn("cloak"),
  ({ type }) => type === "weapon",
  worn("bracers"),
  worn("clothing"),
  worn("jewelry"),
  ({ type }) => type === "gear" || type === "armor",
];

function exposedItems(run: Run, creatureId: string): Feature[] {
  const carried = run.creature(creatureId).features.filter(({ tags }) => !tags.includes("natural"));
  return [...new Set(EXPOSURE.flatMap((isThere) => carried.filter(isThere)))].slice(0, EXPOSED);
}

export function offerExposure({ run, use, targetId }: Strike): void {
  const { save, nature, effects } = use.action;
  if (!save || !use.dc || use.unrestricted || !(isCast(nature) || nature === "su")) return;
  const roll = run.reasons.findLast(
    ({ subject, ruling }) => subject === targetId && ruling?.key.includes("|saved|"),
  )?.roll;
  const harmsObjects = effects.some(({ kind }) => kind === "damage") && !use.facts.has("descriptor:mindAffecting");
  if (roll?.dice[0]?.face !== 1 || !harmsObjects || exposedItems(run, targetId).length === 0) return;
  const choices = { variant: save.type, inputs: { dc: use.dc.total } };
  const intent = { kind: "use" as const, by: targetId, on: [], feature: "exposeItem", choices };
  run.offers.push({ to: targetId, label: msg("Psionics.exposeItem", { name: { creature: targetId } }), intent });
}

/** PSI-SAVE-5: the better of the item's own bonus and its holder's. */
function attendedBonus(run: Run, holderId: string, item: Feature, type: string): Breakdown {
  const holder = run.rules.figure(run.figures(holderId), `save.${type}`);
  const level = casterLevelOf(item);
  return level > 0 && objectBonus(level) > holder.total
    ? sum([{ label: item.name, value: objectBonus(level) }])
    : holder;
}

export function exposeItem({ run, userId, choices, variables }: Use): void {
  const items = exposedItems(run, userId);
  const item = items[items.length > 1 ? run.rollOne(userId, "item", items.length) - 1 : 0];
  if (!item) return run.refuse(msg("Psionics.Refusal.nothingCarried"), "PSI-SAVE-6");
  const type = choices.variant ?? "ref";
  run.note(userId, msg("Psionics.exposed", { name: item.name }), { rule: "PSI-SAVE-6" });
  const request = {
    type,
    dc: variables["input.dc"] ?? 10,
    bonus: attendedBonus(run, userId, item, type),
    rule: "PSI-SAVE-5",
  };
  if (!makeSave(run, userId, request))
    run.note(userId, msg("Psionics.itemStruck", { name: item.name }), { rule: "PSI-SAVE-6", tone: "failure" });
}
