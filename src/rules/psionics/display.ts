import { choice, offered, PSIONIC_FIELDS, PSIONIC_WORDS, spellLevels } from "../common/display.ts";
import { isFollowUp } from "../engine/action.ts";
import type { Choice, Display, Readiness, Spellbook } from "../engine/display.ts";
import type { Feature } from "../engine/feature.ts";
import type { Figures, Held } from "../engine/figures.ts";
import { list, msg, type Phrase, term } from "../engine/message.ts";
import type { Use } from "../engine/use.ts";
import { levelStat } from "../third/display/spellbooks.ts";
import { isCast, isPsionic } from "../third/magic/spell-resistance.ts";
import { type Boost, boostId, boostsFor } from "./boosts.ts";
import { isFocused } from "./focus.ts";
import { storePools } from "./items.ts";
import { isKnownPower, knowledgeOf } from "./learning.ts";
import { baseCost, costOf, manifesterOf, manifestersOf, type Manifesting } from "./manifesting.ts";
import { POWER_POINTS, powerLevel, powerPoints } from "./manifesting.ts";
import { surgesFor } from "./surge.ts";
import { isPlaced } from "./targets.ts";

function words(key: string, params?: Record<string, Phrase>): Phrase {
  return msg(`Psionics.Dialog.${key}`, params);
}

function boostName({ source: { name }, trait }: Boost): Phrase {
  return "cost" in trait && trait.cost > 0 ? words("boostCost", { name, count: trait.cost }) : name;
}

function select(path: string, none: Phrase, options: NonNullable<Choice["options"]>, asks: boolean): Choice[] {
  const all = [{ value: "", name: none }, ...options];
  return offered(options.length > 0, choice(path, words(path), "select", { options: all, asks }));
}

/** What a psionic user can put into this use: a feat, a surge, an item's points. */
function contributions(use: Use): Choice[] {
  const figures = use.run.figures(use.userId);
  const boosts = new Map(boostsFor(use).map((boost) => [boostId(boost), boostName(boost)]));
  const isPaid = use.action.nature === "power" && !isFollowUp(use.action);
  const stores = (isPaid ? storePools(figures) : []).map(({ id, name, value }) => ({
    value: id.slice("stored:".length),
    name: words("holds", { name, count: value }),
  }));
  const surges = (isPaid ? surgesFor(use) : []).map(({ id, held, most }) =>
    choice(id, words("surge", { name: term("Field.Trait", held.trait.kind), most }), "count", {
      max: most,
      asks: true,
    }),
  );
  const feats = [...boosts].map(([value, name]) => ({ value, name }));
  const reserve = words("holds", { name: words("reserve"), count: powerPoints(figures).value });
  // A feat that needs focus is no choice without it.
  return [
    ...select("boost", words("none"), feats, isFocused(figures)),
    ...surges,
    ...select("source", reserve, stores, true),
  ];
}

function circumstances(use: Use): Choice[] {
  const { action } = use;
  if (!isCast(action.nature) || isFollowUp(action)) return [];
  const rare = (applies: boolean, path: string, control: Choice["control"]): Choice[] =>
    offered(applies, choice(path, words(path), control, { rare: true }));
  const burrows = boostsFor(use).some(({ trait }) => "change" in trait && trait.change === "burrowing");
  return [
    ...rare(Boolean(action.displays?.length), "hideDisplays", "flag"),
    ...rare(isFocused(use.run.figures(use.userId)), "takeFifteen", "flag"),
    ...rare(burrows, "barrier", "count"),
    ...rare(isPlaced(action), "spot", "feet"),
    ...rare(isPlaced(action), "side", "feet"),
  ];
}

function focusOf(figures: Figures): Readiness[] {
  const on = isFocused(figures);
  const name = words(on ? "focused" : "gainFocus");
  return on || powerPoints(figures).max > 0 ? [{ id: "focus", on, name, feature: "gainFocus" }] : [];
}

/** PSI-LRN-1. */
function classList(figures: Figures, { trait, source }: Held<Manifesting>, powers: Feature[]): Spellbook {
  const { count, limit, tooHigh, unlisted } = knowledgeOf(figures, trait);
  const named = (key: string, features: Feature[]): Phrase[] =>
    features.length > 0 ? [words(key, { names: list(features.map(({ name }) => name)) })] : [];
  return {
    id: `power:${trait.classId}`,
    name: msg("Sheet.powersOf", { source: source.name }),
    ability: trait.ability,
    stats: [levelStat(figures, trait, "power", "manifesterLevel")],
    note: limit === undefined ? undefined : words("known", { count, limit }),
    faults: [
      ...(limit !== undefined && count > limit ? [words("tooMany", { count: count - limit })] : []),
      ...named("tooHigh", tooHigh),
      ...named("unlisted", unlisted),
    ],
    levels: spellLevels(
      powers,
      (power) => powerLevel(figures, power),
      (level) => ({ note: msg("Sheet.Action.points", { count: baseCost(level) }) }),
    ),
  };
}

/** Psi-like abilities and stored powers belong to no class. */
function powerLists(figures: Figures): Spellbook[] {
  const powers = figures.creature.features.filter(({ type }) => type === "power");
  const of = (held: Held<Manifesting> | undefined): Feature[] =>
    powers.filter((power) => (isKnownPower(power) ? manifesterOf(figures, power) : undefined) === held);
  const levels = spellLevels(of(undefined), (power) => powerLevel(figures, power));
  return [
    ...manifestersOf(figures).map((held) => classList(figures, held, of(held))),
    ...(levels.length > 0
      ? [{ id: "powers", name: msg("Sheet.powersWithoutClass"), stats: [], faults: [], levels }]
      : []),
  ];
}

export function withPsionics(base: Display): Display {
  return {
    ...base,
    lacks: base.lacks.filter((type) => type !== "power"),
    words: { ...base.words, subtypes: [...base.words.subtypes, "psionic"] },
    offers(vocabulary, known) {
      const own = base.offers(vocabulary, known);
      return known.filter((id) => own.includes(id) || PSIONIC_WORDS[vocabulary]?.includes(id));
    },
    unusedFields: base.unusedFields.filter((field) => !PSIONIC_FIELDS.includes(field)),
    blanks: { ...base.blanks, power: { action: { nature: "power", range: { type: "close" } } } },
    abilityLosses: [...base.abilityLosses, "abilityBurn"],
    secondBar: POWER_POINTS,
    gauges: (figures, pools) => [...pools.filter(({ id }) => id === POWER_POINTS), ...base.gauges(figures, pools)],
    readiness: (figures) => [...base.readiness(figures), ...focusOf(figures)],
    spellbooks: (figures, pools) => [...powerLists(figures), ...base.spellbooks(figures, pools)],
    points: (feature, action, level) =>
      action.nature === "power" && !isFollowUp(action) && isKnownPower(feature) ? baseCost(level) : undefined,
    spending: (use) =>
      isPsionic(use.action.nature) && !isFollowUp(use.action)
        ? { cost: costOf(use), cap: use.variables.casterLevel ?? 0 }
        : undefined,
    choices: (use) => [...contributions(use), ...base.choices(use), ...circumstances(use)],
  };
}
