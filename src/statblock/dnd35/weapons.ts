import type { ActionInput } from "../../rules/engine/action.ts";
import { type Creature, modifierOf } from "../../rules/engine/creature.ts";
import type { FeatureInput } from "../../rules/engine/feature.ts";
import { toId } from "../../rules/engine/ids.ts";
import { type Message, msg } from "../../rules/engine/message.ts";
import type { RuleSet } from "../../rules/engine/rule-set.ts";
import { attackBonus } from "../../rules/third/combat/attack-bonus.ts";
import { plannerFor } from "../../rules/engine/plan-alone.ts";
import { capitalised, numberIn } from "../text.ts";
import { fold } from "../vocabulary.ts";
import type { Alternative, PrintedAttack } from "./attack-lines.ts";
import type { Header } from "./figures.ts";
import type { Layout } from "./layout.ts";
import { sentencesOf } from "./paragraphs.ts";
import type { Riders } from "./riders.ts";
import { OWN_DAMAGE, ownDamage } from "./weapon-damage.ts";
import { factsOf, tagsInName, UNPRINTED_PROPERTY, type WeaponFacts } from "./weapon-facts.ts";

export interface Wielder {
  layout: Layout;
  header: Header;
  riders: Riders;
  /** What its natural weapons, and those that it holds, count as against damage reduction. */
  strikesAs: { natural: string[]; wielded: string[] };
  warnings: Message[];
}

type Weapon = FeatureInput & { key: string; enhancement: number; actions: ActionInput[] };
type RoutineEntry = { feature: string; action: string; bonus: number };

const MAX_ROUTINE = 50;
const THROWN_INCREMENTS = 5;
const FULL_ATTACK = { en: "Full attack", fr: "Attaque à outrance" };

function rangeOf(
  { name, ranged }: PrintedAttack,
  facts: WeaponFacts,
  { layout, header, warnings }: Wielder,
): ActionInput["range"] {
  const weapon = name.split(" ").at(-1) ?? name;
  if (!ranged) {
    const exception = fold(layout.fields.reach ?? layout.fields.space ?? "")
      .split(/[(,]/)
      .find((each) => each.includes("with") && each.includes(weapon));
    const { reach } = header.profile;
    const feet = numberIn(exception, /(\d{1,3})/) ?? reach;
    return feet < reach
      ? { type: "fixed", feet: Math.max(5, feet) }
      : { type: "reach", ...(feet > reach && { feet: feet - reach }) };
  }
  const about = layout.paragraphs.filter((each) => fold(each.name).includes(weapon));
  const words = about.flatMap(({ text }) => sentencesOf(text)).join(". ");
  const increment = numberIn(words, /range increment \D{0,60}(\d{1,4}) feet/) ?? facts.increment;
  const feet =
    numberIn(words, /(?:range (?:of |is )?|within |up to )(\d{1,4}) feet/) ??
    (increment && facts.launch === "thrown" ? increment * THROWN_INCREMENTS : undefined);
  if (increment ?? feet) return { type: "fixed", ...(feet && { feet }), ...(increment && { increment }) };
  warnings.push(msg("Import.noRange", { name }));
  return { type: "unlimited" };
}

function newWeapon({ name, text }: PrintedAttack, key: string, { strikesAs }: Wielder): Weapon {
  const { natural, finesse } = factsOf(name);
  const automated = !UNPRINTED_PROPERTY.test(name);
  return {
    key,
    name: capitalised(name),
    type: "weapon",
    automated,
    notes: automated ? "" : text,
    enhancement: numberIn(name, /\+(\d{1,2})\b/) ?? 0,
    tags: [
      ...new Set([
        ...tagsInName(name),
        ...strikesAs[natural ? "natural" : "wielded"],
        ...(finesse ? ["finesse"] : []),
        ...(natural ? ["natural"] : []),
      ]),
    ],
    actions: [],
  };
}

/** For now `attack.bonus` is the printed total: `fitAttacks` takes off what the creature's own figures give. */
function addAction(weapon: Weapon, attack: PrintedAttack, secondary: boolean, wielder: Wielder): ActionInput {
  const { header, riders, warnings } = wielder;
  const { name, parts, bonuses, ranged, threat, multiplier } = attack;
  const facts = factsOf(name);
  const { str } = header.profile.abilities;
  const blow = {
    attack,
    facts,
    secondary,
    enhancement: weapon.enhancement,
    strength: str === null ? null : modifierOf(str),
  };
  const read = parts.map((part, index) =>
    index === 0 && OWN_DAMAGE.test(part)
      ? { effects: ownDamage(blow, part, warnings), whole: true }
      : riders.effectsOf(part),
  );
  if (parts.length === 0 || read.some(({ whole }) => !whole))
    Object.assign(weapon, { automated: false, notes: attack.text });
  // An incorporeal creature's touch passes armour by its own rule, which lets force armour count.
  const touch = attack.touch && !(header.profile.subtypes.includes("incorporeal") && !ranged);
  const [bonus] = bonuses;
  const action: ActionInput = {
    id: weapon.actions.length === 0 ? "main" : `use${weapon.actions.length + 1}`,
    ...(weapon.actions.length > 0 && { name: `${capitalised(name)} (${parts.join(" + ")})` }),
    activation: "attack",
    range: rangeOf(attack, facts, wielder),
    ...(bonus !== undefined && { attack: { bonus, ranged, touch, threat, multiplier } }),
    effects: [...read.flatMap(({ effects }) => effects), ...riders.unprinted(attack)].map((effect) => ({ ...effect })),
  };
  weapon.actions.push(action);
  return action;
}

/** A weapon for each name, with an action for each damage that it deals, and a routine for each full attack. */
export function buildWeapons(single: PrintedAttack[], full: Alternative[], wielder: Wielder): FeatureInput[] {
  const weapons = new Map<string, Weapon>();
  const actions = new Map<string, ActionInput>();
  const entriesFor = (attack: PrintedAttack, secondary: boolean): RoutineEntry[] => {
    const key = toId(attack.name).slice(0, 64) || "weapon";
    const weapon = weapons.get(key) ?? newWeapon(attack, key, wielder);
    weapons.set(key, weapon);
    const identity = JSON.stringify([key, attack.ranged, attack.touch, attack.parts, attack.bonuses.length > 0]);
    const action = actions.get(identity) ?? addAction(weapon, attack, secondary, wielder);
    actions.set(identity, action);
    if (action.attack && attack.bonuses.length > 1) action.attack.iterative = true;
    const steps = action.attack ? attack.bonuses.map((bonus) => bonus - (action.attack?.bonus ?? 0)) : [0];
    const once = steps.map((bonus) => ({ feature: key, action: action.id ?? "main", bonus }));
    return Array.from({ length: attack.count }, () => once).flat();
  };
  const isLoneAttack = (routine: RoutineEntry[]): boolean => routine.length === 1 && routine[0]?.bonus === 0;

  for (const attack of single) entriesFor(attack, false);
  const routines = full
    .map((alternative) => ({
      name: capitalised(alternative.flatMap(({ label }) => label || []).join(", ")),
      routine: alternative.flatMap((attack, index) => entriesFor(attack, index > 0)),
    }))
    .filter(({ routine }) => !isLoneAttack(routine))
    .map(({ name, routine }, index): ActionInput => {
      if (routine.length > MAX_ROUTINE) wielder.warnings.push(msg("Import.longRoutine", { name, limit: MAX_ROUTINE }));
      return {
        id: index === 0 ? "main" : `use${index + 1}`,
        name,
        activation: "full",
        routine: routine.slice(0, MAX_ROUTINE),
      };
    });
  const fullAttack: FeatureInput = { key: "fullAttack", name: FULL_ATTACK, type: "ability", actions: routines };
  return [...weapons.values(), ...(routines.length > 0 ? [fullAttack] : [])];
}

/** Leaves in each weapon's `attack.bonus` only what base attack, ability, size and enhancement do not explain. */
export function fitAttacks(rules: RuleSet, creature: Creature): Creature {
  const plan = plannerFor(rules, creature);
  const features = creature.features.map((feature) => ({
    ...feature,
    actions: feature.actions.map((action) => {
      const { attack } = action;
      if (!attack || feature.type !== "weapon") return action;
      const own = attackBonus(plan(feature.id, action.id), { ...attack, bonus: 0 }).total;
      return { ...action, attack: { ...attack, bonus: attack.bonus - own } };
    }),
  }));
  return { ...creature, features };
}
