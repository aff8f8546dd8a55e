import { poolOf } from "../../common/pools.ts";
import { hasQuality, sourcesOf } from "../../common/qualities.ts";
import { isFollowUp } from "../../engine/action.ts";
import { MINUTE, momentAfter } from "../../engine/duration.ts";
import type { Feature } from "../../engine/feature.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { evaluate, formulaPhrase } from "../../engine/formula.ts";
import { msg, type Phrase, term } from "../../engine/message.ts";
import { type Use, useScope } from "../../engine/use.ts";
import { isCounted, isFirstThisTurn } from "../combat/economy.ts";
import { announce, type Occasion } from "../combat/triggers.ts";
import { untrainedArmor } from "../creature/armor.ts";
import { tierAt } from "../creature/scope.ts";
import { reveal } from "../lasting/running.ts";
import { interruptRest } from "../rests/rests.ts";
import { heldSpellFor } from "./held-spells.ts";
import { freeCastingsOf, SLOT, slotPools, type Slots, type Spellcasting, spellcasting } from "./slots.ts";
import { knackOf } from "../monsters/knacks.ts";

const RULE = "24-SPELL-1";
const RITUAL_TIME = 10 * MINUTE;

/** The class that a spell is cast through: the one it names, else the first that lists it, else the first. */
export function casterOf(figures: Figures, feature: Feature | undefined): Spellcasting | undefined {
  const all = traitsOf(figures, spellcasting).map(({ trait }) => trait);
  const lists = feature?.actions.flatMap((action) => action.lists ?? []).map(({ list: id }) => id) ?? [];
  return (
    all.find(({ classId }) => classId === feature?.classId) ??
    all.find(({ classId }) => lists.includes(classId)) ??
    all[0]
  );
}

export function castingOf({ run, userId, feature }: Use): Spellcasting | undefined {
  return casterOf(run.figures(userId), feature);
}

/** A spell being cast now, as against what a running one allows or a zone does. */
export function isCasting({ action, passive }: Use): boolean {
  return action.nature === "spell" && !passive && !isFollowUp(action);
}

/** Cast from its owner's own magic, not from an item or a scenario. */
function spellOf(use: Use): Feature | undefined {
  return use.feature?.type === "spell" && isCasting(use) && !use.unrestricted ? use.feature : undefined;
}

/** The slots that could pay for it, the lowest first. Pact slots come back sooner, so they go first at a level. */
function slotsFor(use: Use): Slots[] {
  const level = use.variables.spellLevel ?? 0;
  const pools = slotPools(use.run.figures(use.userId)).filter((pool) => pool.level >= level && pool.value > 0);
  return pools.toReversed().sort((a, b) => a.level - b.level);
}

export function slotLevelsFor(use: Use): number[] {
  return use.costs.some(({ pool }) => pool.id.startsWith(SLOT))
    ? [...new Set(slotsFor(use).map(({ level }) => level))]
    : [];
}

/** 24-SPELL-1, 24-SPELL-3: chooses what pays, and gives the level that it is cast at. */
function payFor(use: Use, spell: Feature, level: number): number {
  const { run, userId, choices, costs, facts } = use;
  const free = freeCastingsOf(run.figures(userId), spell);
  const open = free.find(({ pool }) => !pool) ?? free.find(({ pool }) => pool && pool.value > 0);
  if (open && (choices.slot === undefined || spell.prepared === 0)) {
    if (open.pool) costs.push({ pool: open.pool, amount: 1, rule: RULE });
    facts.add("noSlot");
    return open.slot ?? level;
  }
  if (level === 0 || choices.ritual) return level;
  const wanted = Math.max(level, choices.slot ?? 0);
  const slots = slotsFor(use).find((pool) => choices.slot === undefined || pool.level === wanted);
  const lacking =
    free[0]?.pool ?? poolOf(run.figures(userId), SLOT + String(wanted), msg("Fifth.Pool.slots", { level: wanted }), 0);
  costs.push({ pool: slots ?? lacking, amount: 1, rule: RULE });
  if (free.length > 0) facts.add("granted");
  return slots?.level ?? wanted;
}

export function planSlot(use: Use): void {
  const { run, userId, action, variables, labels, choices } = use;
  if (action.nature !== "spell") return;
  const [spell, level] = [spellOf(use), variables.spellLevel ?? 0];
  const held = heldSpellFor(use);
  const slot = held?.memo?.paid
    ? Number(held.memo.slot)
    : spell
      ? payFor(use, spell, level)
      : Math.max(level, action.level ?? 0);
  const casterLevel =
    action.casterLevel === undefined ? run.figures(userId).level : evaluate(action.casterLevel, useScope(use));
  Object.assign(variables, { slot, upcast: slot - level, casterLevel });
  if (action.casterLevel !== undefined) variables.tier = tierAt(casterLevel);
  if (!isCasting(use)) return;
  labels.push(slot === 0 ? msg("Fifth.cantrip") : msg("Describe.level", { level: slot }));
  if (choices.ritual) labels.push(msg("Describe.ritual"));
  if (castingTime(use) > 0) labels.push({ seconds: castingTime(use) });
  if (action.duration?.concentration) labels.push(msg("Lasts.concentration"));
}

/** In seconds. 0 for what takes no more than an action. */
export function castingTime(use: Use): number {
  const { action, choices } = use;
  const own = action.activation === "long" ? momentAfter(action.time ?? "1 minute", useScope(use), 0, null).at : 0;
  return own + (choices.ritual ? RITUAL_TIME : 0);
}

/** 24-SPELL-4. Whether a priced component is at hand is the table's word. */
function allowComponents({ run, userId, action, feature, facts }: Use): void {
  const { conditions, creature } = run.figures(userId);
  const needs = (id: string): boolean => action.components.some((each) => each === id) && !facts.has("subtle");
  const lacks = (id: string, cause: Phrase): never =>
    run.refuse(msg("Fifth.Refusal.component", { name: term("Component", id), cause }), "24-SPELL-4");
  if (needs("verbal") && conditions.has("silenced")) lacks("verbal", term("Condition", "silenced"));
  const gag = needs("verbal") && knackOf(run.figures(userId), "noVerbal");
  if (gag) lacks("verbal", gag.source.name);
  if (needs("somatic") && conditions.has("handsBound")) lacks("somatic", term("Condition", "handsBound"));
  const isChecked =
    run.snapshot.settings.components === true && creature.profile.character && feature?.type === "spell";
  if (isChecked && needs("material") && !creature.features.some(({ tags }) => tags.includes("focus")))
    lacks("material", msg("Fifth.noFocus"));
}

export function allowSpell(use: Use): void {
  const { run, userId, action, choices, facts, costs, variables, name } = use;
  if (!isCasting(use) || heldSpellFor(use)?.memo?.paid) return;
  const user = run.figures(userId);
  const bar = untrainedArmor(user) ?? sourcesOf(user, "noSpells")[0];
  if (bar) run.refuse(msg("Fifth.Refusal.noSpells", { cause: bar.source.name }), "24-ARMOR-1");
  allowComponents(use);
  const spell = spellOf(use);
  if (!spell) return;
  if (choices.ritual && !action.ritual) run.refuse(msg("Fifth.Refusal.notRitual", { name }), "24-SPELL-3");
  const isKnown = spell.prepared > 0 || variables.spellLevel === 0 || facts.has("noSlot") || facts.has("granted");
  if (!isKnown && !(choices.ritual && hasQuality(user, "ritualAdept")))
    run.refuse(msg("Fifth.Refusal.notPrepared", { name }), RULE);
  if ((choices.slot ?? Infinity) < (variables.spellLevel ?? 0))
    run.refuse(msg("Fifth.Refusal.slotTooLow", { name }), RULE);
  const takesSlot = costs.some(({ pool }) => pool.id.startsWith(SLOT));
  if (takesSlot && isCounted(run, userId) && !isFirstThisTurn(run, userId, "slot", false))
    run.refuse(msg("Fifth.Refusal.oneSlot"), RULE);
}

/** Gives back the slot of a spell that never took effect. */
export function refund({ run, userId, costs }: Use): void {
  for (const { pool, amount } of costs.filter((cost) => cost.pool.id.startsWith(SLOT)))
    run.count(userId, pool.id, -amount);
}

/** What the casting itself gives away or breaks, and the chance to counter it. */
export function beginCasting(use: Use): boolean {
  const { run, userId, action, costs, variables, facts } = use;
  if (!isCasting(use) || facts.has("released")) return true;
  if (action.components.includes("verbal") && !facts.has("subtle")) reveal(run, userId);
  if ((variables.spellLevel ?? 0) > 0) interruptRest(run, userId, "spell");
  if (costs.some(({ pool }) => pool.id.startsWith(SLOT))) isFirstThisTurn(run, userId, "slot");
  if (action.materialCost !== undefined)
    run.note(userId, msg("Fifth.needsMaterial", { count: formulaPhrase(action.materialCost, useScope(use)) }), {
      rule: "24-SPELL-4",
      tone: "aside",
    });
  if (use.unrestricted || action.components.length === 0 || facts.has("subtle")) return true;
  const occasion: Occasion = {
    run,
    on: "castsSpell",
    subjectId: userId,
    scope: useScope(use),
    isOver: () => occasion.countered === true,
  };
  announce(occasion);
  if (!occasion.countered) return true;
  refund(use);
  facts.add("lost");
  run.note(userId, msg("Fifth.countered", { name: use.name }), { rule: RULE, tone: "failure" });
  return false;
}
