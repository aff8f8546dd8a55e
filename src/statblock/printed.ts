import { POWER_POINTS, powerPoints } from "../rules/psionics/manifesting.ts";
import type { Creature, Profile } from "../rules/engine/creature.ts";
import type { Figures } from "../rules/engine/figures.ts";
import { modifier } from "../rules/engine/modifiers.ts";
import { defaultSettings, type RuleSet } from "../rules/engine/rule-set.ts";

/** Totals as a stat block prints them. One that is left out stays as the creature's own figures give it. */
export interface Printed {
  hp?: number | undefined;
  ac?: number | undefined;
  touch?: number | undefined;
  flatFooted?: number | undefined;
  initiative?: number | undefined;
  grapple?: number | undefined;
  cmb?: number | undefined;
  cmd?: number | undefined;
  powerPoints?: number | undefined;
  saves?: Record<string, number> | undefined;
  skills?: Record<string, number> | undefined;
}

/**
 * Makes up the difference between a creature's figures and the printed totals, so that it shows those totals now and
 * they still move with its ability scores.
 */
export function fitToPrinted(rules: RuleSet, creature: Creature, printed: Printed): Creature {
  const settings = defaultSettings(rules);
  const profile: Profile = { ...creature.profile, traits: [...creature.profile.traits] };
  const unharmed = (): Figures => rules.derive({ ...creature, profile }, settings);
  // With no hit points yet it would be dying, and helpless.
  const conModifier = unharmed().modifiers.con;
  if (printed.hp !== undefined) profile.hitPoints = printed.hp - conModifier * Math.max(1, Math.floor(profile.hitDice));
  if (printed.hp !== undefined) profile.hitPoints += printed.hp - unharmed().hp.max;

  const figures = unharmed();
  const gap = (figure: string, total: number | undefined): number =>
    total === undefined ? 0 : total - rules.figure(figures, figure).total;
  const add = (to: string, value: number, type = "untyped"): void => {
    if (value !== 0) profile.traits.push(modifier.make({ to, value, type }));
  };
  const fitted = (
    group: string,
    base: Record<string, number>,
    totals: Record<string, number> = {},
  ): Record<string, number> => ({
    ...base,
    ...Object.fromEntries(
      Object.entries(totals).map(([id, total]) => [id, (base[id] ?? 0) + gap(`${group}.${id}`, total)]),
    ),
  });

  const all = gap("ac", printed.ac);
  const worn = printed.touch === undefined ? 0 : all - gap("touch", printed.touch);
  const dodge = printed.flatFooted === undefined ? 0 : all - gap("flatFooted", printed.flatFooted);
  add("ac", worn, "worn");
  add("ac", dodge, "dodge");
  add("ac", all - worn - dodge);
  add("initiative", gap("initiative", printed.initiative));
  add("grapple", gap("grapple", printed.grapple));
  add("cmb", gap("cmb", printed.cmb));
  // What was just added to the Armor Class counts in it.
  if (printed.cmd !== undefined) add("cmd", printed.cmd - rules.figure(unharmed(), "cmd").total);
  if (printed.powerPoints !== undefined) add(POWER_POINTS, printed.powerPoints - powerPoints(figures).max);
  profile.saves = fitted("save", profile.saves, printed.saves);
  profile.skills = fitted("skill", profile.skills, printed.skills);
  return { ...creature, profile };
}
