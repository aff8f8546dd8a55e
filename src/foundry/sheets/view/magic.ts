import { counted } from "../../../rules/engine/creature.ts";
import { type Feature, writtenLevel } from "../../../rules/engine/feature.ts";
import { type Figures, type Held, traitsOf } from "../../../rules/engine/figures.ts";
import { widen } from "../../../rules/engine/formula.ts";
import { msg } from "../../../rules/engine/message.ts";
import { isKnownPower } from "../../../rules/psionics/learning.ts";
import {
  baseCost,
  manifesterOf,
  manifestersOf,
  type Manifesting,
  powerLevel,
} from "../../../rules/psionics/manifesting.ts";
import { casterLevelIn, type Spellcasting, spellcasting } from "../../../rules/third/magic/spellcasting.ts";
import { totalOf } from "../../../rules/third/creature/stacking.ts";
import { say } from "../../i18n.ts";
import { COUNT, numberField } from "../fields.ts";
import { byLabel, label, nameOf, sentence } from "../words.ts";
import { knownView } from "./manifesting.ts";
import { type ActionRow, actionRows, itemRow, type Owner } from "./rows.ts";
import { poolView, type Stat, statOf } from "./stats.ts";

const LEVELS = Array.from({ length: 10 }, (_, level) => level);

/** The class that a spell is cast through, as the rules will choose it. */
export function casterOf(figures: Figures, { classId }: Feature): Held<Spellcasting> | undefined {
  return traitsOf(figures, spellcasting).find(({ trait }) => classId === undefined || trait.classId === classId);
}

/** Psi-like abilities and stored powers belong to no class. */
function classOfPower(figures: Figures, feature: Feature): Held<Manifesting> | undefined {
  return isKnownPower(feature) ? manifesterOf(figures, feature) : undefined;
}

/** How many slots of one class and level are filled. */
export function preparedIn(figures: Figures, classId: string, level: number): number {
  return figures.creature.features
    .filter((each) => each.type === "spell" && writtenLevel(each) === level)
    .filter((each) => casterOf(figures, each)?.trait.classId === classId)
    .reduce((total, { prepared }) => total + prepared, 0);
}

function rowsAt(items: Item.Implementation[], level: number, owner: Owner, prepares = false): ActionRow[] {
  const rowsOf = (item: Item.Implementation): ActionRow[] => {
    const [first = itemRow(item, owner), ...others] = actionRows(item, owner);
    if (!prepares) return [first, ...others];
    const { id, prepared } = item.feature;
    const left = Math.max(0, prepared - counted(owner.figures.creature, `cast:${id}`));
    const field = numberField(`prepared.${id}`, label("preparedOf", { name: first.label }), prepared, COUNT);
    return [{ ...first, off: left === 0, prepared: { left, field } }, ...others];
  };
  return items
    .filter(
      ({ feature }) =>
        (feature.type === "power" ? powerLevel(owner.figures, feature) : writtenLevel(feature)) === level,
    )
    .sort((a, b) => byLabel({ label: a.name }, { label: b.name }))
    .flatMap(rowsOf);
}

function levelStat(figures: Figures, trait: Spellcasting | Manifesting, nature: string, name: string): Stat {
  const base = { label: msg("Term.base"), value: casterLevelIn(figures, trait) };
  return statOf(
    "casterLevel",
    name,
    totalOf(figures, "casterLevel", [base], widen(figures.scope, [`kind:${nature}`])),
    say,
  );
}

function spellbook(held: Held<Spellcasting> | undefined, spells: Item.Implementation[], owner: Owner): object {
  const { figures, pools } = owner;
  const levels = LEVELS.map((level) => {
    const pool = pools.find(({ id }) => id === `slot:${held?.trait.classId ?? ""}:${level}`);
    const count = held?.trait.prepares ? preparedIn(figures, held.trait.classId, level) : undefined;
    return {
      label: label("spellLevel", { level }),
      pool: pool && poolView(pool),
      note: count === undefined ? "" : label("preparedCount", { count, slots: pool?.max ?? 0 }),
      over: (count ?? 0) > (pool?.max ?? 0),
      rows: rowsAt(spells, level, owner, held?.trait.prepares),
    };
  });
  return {
    label: held ? label("spellsOf", { source: sentence(held.source.name) }) : label("spellsWithoutClass"),
    ability: held && nameOf("Ability", held.trait.ability),
    level: held && levelStat(figures, held.trait, "spell", label("Line.casterLevel")),
    levels: levels.filter(({ pool, rows }) => pool !== undefined || rows.length > 0),
  };
}

function powerList(held: Held<Manifesting> | undefined, powers: Item.Implementation[], owner: Owner): object {
  const levels = LEVELS.map((level) => ({
    label: label("spellLevel", { level }),
    note: held && label("Action.points", { count: baseCost(level) }),
    rows: rowsAt(powers, level, owner),
  }));
  return {
    label: held ? label("powersOf", { source: sentence(held.source.name) }) : label("powersWithoutClass"),
    ability: held && nameOf("Ability", held.trait.ability),
    level: held && levelStat(owner.figures, held.trait, "power", label("Line.manifesterLevel")),
    known: held && knownView(owner.figures, held.trait),
    levels: levels.filter(({ rows }) => rows.length > 0),
  };
}

/** One list for each class that casts or manifests, and one for what no class accounts for. */
export function magicOf(items: Item.Implementation[], owner: Owner): object[] {
  const { figures } = owner;
  const lists = <T extends Held>(
    type: string,
    classes: T[],
    classOf: (figures: Figures, feature: Feature) => T | undefined,
    build: (held: T | undefined, items: Item.Implementation[], owner: Owner) => object,
  ): object[] =>
    [...classes, undefined].flatMap((held) => {
      const own = items.filter((item) => item.type === type && classOf(figures, item.feature) === held);
      return held || own.length > 0 ? [build(held, own, owner)] : [];
    });
  return [
    ...lists("power", manifestersOf(figures), classOfPower, powerList),
    ...lists("spell", traitsOf(figures, spellcasting), casterOf, spellbook),
  ];
}
