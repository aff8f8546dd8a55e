import type { Stat as Shown } from "../../../rules/engine/display.ts";
import type { Figures, Pool } from "../../../rules/engine/figures.ts";
import { term } from "../../../rules/engine/message.ts";
import type { Breakdown } from "../../../rules/engine/modifiers.ts";
import { say } from "../../i18n.ts";
import { rules } from "../../rules.ts";
import { label, sentence, signed } from "../words.ts";

/** A number on a sheet. With a `figure`, a click rolls it. */
export interface Stat {
  id: string;
  label: string;
  text: string;
  /** HTML. */
  tip: string;
  figure?: string;
  /** Its line names it already. */
  bare?: boolean;
  /** It is rolled twice. */
  edge?: { mode: string; label: string };
}

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A tooltip that lists a number's terms. Those that do not count are struck out, with the reason. */
export function explain(
  title: string,
  total: string,
  { terms }: Breakdown,
  show: (value: number) => string = signed,
): string {
  const rows = terms.map(({ label: name, value, type, lost }) => {
    const kind = type === undefined ? "" : ` <small>${escaped(say(term("BonusType", type)))}</small>`;
    const why = lost ? `<br><small>${escaped(sentence(lost))}</small>` : "";
    const amount = lost ? `<s>${escaped(show(value))}</s>` : escaped(show(value));
    return `<span${lost ? ' class="lost"' : ""}>${escaped(sentence(name))}${kind}${why}</span><span>${amount}</span>`;
  });
  return `<div class="arbiter-breakdown"><b>${escaped(title)}</b><b>${escaped(total)}</b>${rows.join("")}</div>`;
}

export function statOf(id: string, name: string, breakdown: Breakdown, show: (value: number) => string = signed): Stat {
  const text = show(breakdown.total);
  return { id, label: name, text, tip: explain(name, text, breakdown) };
}

/** One that the game's display names. */
export function shownStat(figures: Figures, { id, name, plain, breakdown = rules().figure(figures, id) }: Shown): Stat {
  return statOf(id, sentence(name), breakdown, plain ? say : signed);
}

export function rolledStat(figures: Figures, figure: string, name: string): Stat {
  const stat = { ...statOf(figure, name, rules().figure(figures, figure)), figure };
  const edge = rules().display.edge(figures, figure);
  if (!edge) return stat;
  const why = sentence(edge.name);
  return { ...stat, edge: { mode: edge.mode, label: why }, tip: `${stat.tip}<p>${escaped(why)}</p>` };
}

export interface PoolView {
  id: string;
  label: string;
  hint: string;
  value: string;
  max: number;
  percent: number;
  /** For a pool that is small enough to count at a glance. */
  pips: boolean[];
}

const MOST_PIPS = 9;

export function poolView({ id, name, value, max }: Omit<Pool, "capacity">): PoolView {
  const percent = max > 0 ? Math.round(Math.max(0, Math.min(1, value / max)) * 100) : 0;
  const pips = Array.from({ length: max > MOST_PIPS ? 0 : max }, (_, index) => index < value);
  return { id, label: sentence(name), hint: label("adjustHint"), value: say(value), max, percent, pips };
}
