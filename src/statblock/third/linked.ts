import { buff } from "../../rules/common/buffs.ts";
import type { Action } from "../../rules/engine/action.ts";
import type { Creature } from "../../rules/engine/creature.ts";
import type { Feature } from "../../rules/engine/feature.ts";
import { EMPTY_SCOPE, evaluate, type Formula, simplify, widen } from "../../rules/engine/formula.ts";
import type { Text } from "../../rules/engine/message.ts";
import { modifier } from "../../rules/engine/modifiers.ts";
import type { Trait } from "../../rules/engine/pieces.ts";
import { planWithoutScene } from "../../rules/engine/plan-alone.ts";
import { defaultSettings, type RuleSet } from "../../rules/engine/rule-set.ts";
import { type Use, useScope } from "../../rules/engine/use.ts";
import { spellLike } from "../../rules/third/monsters/spell-like.ts";
import { count, duration } from "../grammar/measures.ts";
import { after, before, dice, mark, opt, parseAll, split } from "../grammar/parser.ts";
import { type Input, LANGUAGES, stemOf, tokenise } from "../grammar/tokens.ts";
import { POWER } from "../words/powers.ts";
import { CASTING } from "../words/spells.ts";

const PRINTED_FIGURE =
  /^(?:ac|attack|damage|hp|initiative|speed|grapple|cm[bd]$|save|skill|powerPoints|str|dex|con$|int|wis|cha$)/;

const lasts = after(opt(POWER.lasts), duration);

/** A block's totals already count it. */
function isInTotals(trait: Trait): boolean {
  return modifier.is(trait) && !trait.when?.length && PRINTED_FIGURE.test(trait.to);
}

function names({ tokens }: Input, { id }: Action["variants"][number]): boolean {
  return tokens.some(({ text }) => text === stemOf(id));
}

function says<T>(parser: Parameters<typeof parseAll<T>>[0], part: Input): T | undefined {
  return LANGUAGES.map((language) => parseAll(parser, { ...part, language })).find((value) => value !== undefined);
}

/** Whether the entry, as this creature uses it, has the dice or the number of targets that are printed. */
function agrees(use: Use, part: Input): boolean {
  const scope = useScope(use);
  const { effects, maxTargets } = use.action;
  const targets = says(before(count, CASTING.targets), part);
  if (targets !== undefined && maxTargets !== undefined) return evaluate(maxTargets, scope) === targets;
  const printed = says(after(opt(CASTING.heal), dice), part);
  const amounts = effects.flatMap((effect) =>
    "amount" in effect ? String(simplify(effect.amount as Formula, scope)) : [],
  );
  return amounts.some((amount) => amount === printed || amount.split(/[+-]/)[0] === printed);
}

function prefixed(words: string, notes: Text): Text {
  const join = (text: string): string => `(${words}) ${text}`.trim();
  return typeof notes === "string" ? join(notes) : { en: join(notes.en), fr: join(notes.fr ?? notes.en) };
}

/** What a spell that is always on gives its owner, but for what the printed totals count. */
function constantTraits({ catalogue }: RuleSet, { traits }: Feature, action: Action | undefined): Trait[] {
  const { constant, casterLevel = 1 } = traits.find(spellLike.is) ?? {};
  if (!constant || !action) return [];
  const scope = widen(EMPTY_SCOPE, [], { casterLevel: evaluate(casterLevel, EMPTY_SCOPE) });
  return action.effects
    .filter(buff.is)
    .flatMap((effect) => (effect.when ? [] : (effect.traits as Trait[])))
    .filter((trait) => !isInTotals(trait))
    .map((trait) => ({ ...catalogue.traits.mapFormulas(trait, (formula) => evaluate(formula, scope)), nature: "sp" }));
}

/**
 * A spell, power or feat that a stat block names, with the pieces of its compendium entry. The block's parenthesis picks
 * the energy. If it says anything else that the entry does not give, the feature keeps those words and is left to the GM.
 */
export function linkedEntry(rules: RuleSet, owner: Creature, named: Feature, entry: Feature): Feature {
  const { key, name, notes, automated } = entry;
  if (named.type === "feat") {
    const traits = entry.traits.filter((trait) => !isInTotals(trait));
    // "Spell Focus (illusion)" is not the entry's own choice.
    const isChosen = typeof named.name === "string" && named.name.includes("(");
    return isChosen ? named : { ...named, key, name, notes, automated, traits, actions: entry.actions };
  }
  const printed = typeof named.notes === "string" ? named.notes : "";
  const parts = split(tokenise(printed, "en"), mark(",;"));
  const isSelf = (part: Input): boolean => says(CASTING.selfOnly, part) !== undefined;
  const time = entry.actions[0]?.duration && parts.map((part) => says(lasts, part)).find(Boolean);
  const isOwn = (part: Input): boolean => isSelf(part) || (time !== undefined && says(lasts, part) === time);
  const actions = entry.actions.map((action, index) => {
    const variants = action.variants.filter((variant) => parts.some((part) => names(part, variant)));
    const range = index === 0 && parts.some(isSelf) ? { type: "personal" as const } : action.range;
    const lasting = index === 0 && time && action.duration && { duration: { ...action.duration, time } };
    return { ...action, range, ...lasting, ...(variants.length > 0 && { variants }) };
  });
  const [main] = actions;
  const traits = [...named.traits, ...constantTraits(rules, named, main)];
  const linked = { ...named, key, name, notes, automated, actions, traits, level: named.level ?? entry.level };
  if (parts.every(isOwn)) return linked;

  const creature = { ...owner, features: owner.features.map((each) => (each === named ? linked : each)) };
  const use = main && planWithoutScene(rules, { creature, settings: defaultSettings(rules) }, linked.id, main.id);
  const isRead = (part: Input): boolean =>
    isOwn(part) ||
    (use !== undefined && (main?.variants.some((variant) => names(part, variant)) === true || agrees(use, part)));
  return parts.every(isRead) ? linked : { ...linked, automated: false, notes: prefixed(printed, notes) };
}
