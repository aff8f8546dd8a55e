import { counted } from "../../../rules/engine/creature.ts";
import type { Feature } from "../../../rules/engine/feature.ts";
import { term } from "../../../rules/engine/message.ts";
import { coinCounter, COINS, quantityLeft, weightCarried } from "../../../rules/engine/possessions.ts";
import { holds } from "../../../rules/engine/predicate.ts";
import { PHYSICAL_ITEMS } from "../../../stored/item.ts";
import { say } from "../../i18n.ts";
import { rules } from "../../rules.ts";
import { COUNT, numberField, unitName } from "../fields.ts";
import { shownIn } from "../numbers.ts";
import { joined, label, nameOf, sentence, sortedByName } from "../words.ts";
import { itemRow, ownedOf, type Owner } from "./rows.ts";
import { poolView } from "./stats.ts";

export function weightText(pounds: number): string {
  return `${say(shownIn("pounds", pounds))}\u00a0${unitName("pounds")}`;
}

/** What is left of it. */
export function quantityOf({ actor, feature }: Item.Implementation): number {
  return actor ? quantityLeft(actor.creature, feature) : (feature.quantity ?? 1);
}

function gearRow(feature: Feature, owner: Owner): object {
  const { id, weight = 0, enhancement, tags } = feature;
  const row = itemRow(feature, owner);
  const quantity = quantityLeft(owner.figures.creature, feature);
  const pool = owner.pools.find((each) => each.id.split(":").includes(id));
  const bonus = enhancement > 0 && label("enhancementOf", { bonus: { signed: enhancement } });
  const note = rules().display.itemNote(owner.figures, feature);
  return {
    ...row,
    off: row.off || quantity === 0,
    use: feature.type === "gear" && feature.actions[0]?.id,
    details: joined([
      note !== undefined && sentence(note),
      bonus,
      ...tags.filter((tag) => tag !== "attunement").map((tag) => nameOf("Tag", tag)),
    ]),
    pool: pool && poolView(pool),
    gear: {
      quantity: numberField(`quantity.${id}`, label("quantityOf", { name: row.label }), quantity, COUNT),
      weight: weight > 0 ? weightText(weight * quantity) : "—",
    },
  };
}

function gearRows(features: Feature[], owner: Owner): object[] {
  return sortedByName(features).flatMap((feature) => owner.listed(feature.id, () => [gearRow(feature, owner)]));
}

export function purseOf({ figures: { creature } }: Owner): object[] {
  const held = (coin: string): number => counted(creature, coinCounter(coin));
  return Object.keys(COINS)
    .filter((coin) => rules().display.words.coins.includes(coin) || held(coin) > 0)
    .map((coin) => ({ coin, short: say(term("Coin", coin)), label: nameOf("CoinName", coin), count: held(coin) }));
}

function loadOf({ figures }: Owner): object {
  const pounds = weightCarried(figures.creature);
  const load = rules().display.load(figures);
  const most = load?.limits.at(-1)?.pounds;
  if (!load || !most) return { weight: weightText(pounds) };
  const step = load.limits.findIndex((limit) => pounds <= limit.pounds);
  const percentOf = (amount: number): number => Math.round(Math.min(1, amount / most) * 100);
  return {
    weight: weightText(pounds),
    name: sentence(load.limits[step]?.name ?? load.beyond),
    burdened: step !== 0,
    percent: percentOf(pounds),
    limits: load.limits.map((limit) => ({
      label: sentence(limit.name),
      text: weightText(limit.pounds),
      percent: percentOf(limit.pounds),
    })),
  };
}

function holdingsOf({ figures }: Owner): object | undefined {
  const { display, commonFeatures } = rules();
  const holdings = display.holdings(figures);
  const controls = (holdings?.controls ?? [])
    .flatMap((id) => commonFeatures.get(id) ?? [])
    .filter(({ actions }) => holds(actions[0]?.when, figures.scope));
  return holdings && { note: say(holdings.note), controls: controls.map(({ id, name }) => ({ id, label: say(name) })) };
}

export function gearOf(owner: Owner): object {
  const sections = PHYSICAL_ITEMS.map((type) => ({
    type,
    label: label(`Section.${type}`),
    rows: gearRows(ownedOf(owner, type), owner),
  }));
  return { gear: sections, purse: purseOf(owner), load: loadOf(owner), holdings: holdingsOf(owner) };
}

/** A stat block lists natural weapons as attacks, not as possessions. */
export function possessionsOf(owner: Owner): object[] {
  const isCarried = ({ type, weight, actions }: Feature): boolean =>
    type !== "weapon" || Boolean(weight) || actions.length === 0;
  return gearRows(ownedOf(owner, ...PHYSICAL_ITEMS).filter(isCarried), owner);
}
