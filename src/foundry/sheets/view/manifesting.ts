import { isFollowUp } from "../../../rules/engine/action.ts";
import type { Figures } from "../../../rules/engine/figures.ts";
import { DISTRACTIONS } from "../../../rules/engine/intent.ts";
import { list, msg, term } from "../../../rules/engine/message.ts";
import type { Use } from "../../../rules/engine/use.ts";
import { type Boost, boostId, boostsFor } from "../../../rules/psionics/boosts.ts";
import { isFocused } from "../../../rules/psionics/focus.ts";
import { storePools } from "../../../rules/psionics/items.ts";
import { knowledgeOf } from "../../../rules/psionics/learning.ts";
import { type Manifesting, powerPoints } from "../../../rules/psionics/manifesting.ts";
import { surgesFor } from "../../../rules/psionics/surge.ts";
import { isPlaced } from "../../../rules/psionics/targets.ts";
import { isCast } from "../../../rules/third/magic/spell-resistance.ts";
import { say } from "../../i18n.ts";
import { rules } from "../../rules.ts";
import { usesMetres } from "../../settings.ts";
import { label, sentence } from "../words.ts";

/** One row of the dialog. `name` is that of the choice. */
interface Row {
  name: string;
  label: string;
  options?: { id: string; label: string }[];
  /** A number, which is left blank until it applies. */
  number?: { max?: number; feet?: boolean };
}

function words(key: string, params?: Parameters<typeof msg>[1]): string {
  return say(msg(`Psionics.Dialog.${key}`, params));
}

function boostLabel({ source, trait }: Boost): string {
  const name = sentence(source.name);
  return "cost" in trait && trait.cost > 0 ? words("boostCost", { name, count: trait.cost }) : name;
}

function select(name: string, none: string, options: NonNullable<Row["options"]>): Row[] {
  return options.length > 0 ? [{ name, label: words(name), options: [{ id: "", label: none }, ...options] }] : [];
}

/** What a psionic user can put into this use: a feat, a surge, an item's points. */
export function psionicRows(use: Use): Row[] {
  const figures = use.run.figures(use.userId);
  const boosts = new Map(boostsFor(use).map((boost) => [boostId(boost), boostLabel(boost)]));
  const isPaid = use.action.nature === "power" && !isFollowUp(use.action);
  const stores = (isPaid ? storePools(figures) : []).map(({ id, name, value }) => ({
    id: id.slice("stored:".length),
    label: words("holds", { name, count: value }),
  }));
  const reserve = words("holds", { name: words("reserve"), count: powerPoints(figures).value });
  return [
    ...select(
      "boost",
      words("none"),
      [...boosts].map(([id, name]) => ({ id, label: name })),
    ),
    ...(isPaid ? surgesFor(use) : []).map(({ id, held, most }) => ({
      name: id,
      label: words("surge", { name: term("Field.Trait", held.trait.kind), most }),
      number: { max: most },
    })),
    ...select("source", reserve, stores),
  ];
}

/** What the situation may call for. */
export function circumstanceRows(use: Use): Row[] {
  const { action } = use;
  if (!isCast(action.nature) || isFollowUp(action)) return [];
  const unit = label(usesMetres() ? "Unit.feetMetric" : "Unit.feet");
  const row = (applies: boolean, name: string, number?: Row["number"]): Row[] =>
    applies ? [{ name, label: words(name, { unit }), ...(number && { number }) }] : [];
  const distractions = DISTRACTIONS.map((id) => ({ id, label: sentence(term("Distraction", id)) }));
  return [
    ...select("distraction", words("calm"), distractions),
    ...row(true, "distractionDc", {}),
    ...row(Boolean(action.displays?.length), "hideDisplays"),
    ...row(isFocused(use.run.figures(use.userId)), "takeFifteen"),
    ...row(
      boostsFor(use).some(({ trait }) => "change" in trait && trait.change === "burrowing"),
      "barrier",
      {},
    ),
    ...row(isPlaced(action), "spot", { feet: true }),
    ...row(isPlaced(action), "side", { feet: true }),
  ];
}

/** Whether a plain click should stop to ask: a feat that needs focus is no choice without it. */
export function hasPsionicChoices(use: Use): boolean {
  const focused = isFocused(use.run.figures(use.userId));
  return psionicRows(use).some(({ name }) => name !== "boost" || focused);
}

/** The state of a creature's focus, for the sheet's header. Nothing for one that can have none. */
export function focusView(figures: Figures): object | undefined {
  const focused = isFocused(figures);
  if (!focused && powerPoints(figures).max === 0) return undefined;
  return { focused, label: words(focused ? "focused" : "gainFocus"), id: rules().commonFeatures.get("gainFocus")?.id };
}

/** PSI-LRN-1. */
export function knownView(figures: Figures, trait: Manifesting): object {
  const { count, limit, tooHigh, unlisted } = knowledgeOf(figures, trait);
  const faults = [
    limit !== undefined && count > limit && words("tooMany", { count: count - limit }),
    tooHigh.length > 0 && words("tooHigh", { names: list(tooHigh.map(({ name }) => name)) }),
    unlisted.length > 0 && words("unlisted", { names: list(unlisted.map(({ name }) => name)) }),
  ];
  return { text: limit === undefined ? "" : words("known", { count, limit }), faults: faults.filter(Boolean) };
}
