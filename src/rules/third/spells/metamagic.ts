import { poolOf } from "../../common/pools.ts";
import { type Action, isFollowUp } from "../../engine/action.ts";
import { momentAfter, ROUND } from "../../engine/duration.ts";
import type { Feature } from "../../engine/feature.ts";
import { type Figures, type Held, type Pool, traitsOf } from "../../engine/figures.ts";
import { stableId } from "../../engine/ids.ts";
import { InputError, msg, term } from "../../engine/message.ts";
import type { PieceOf } from "../../engine/pieces.ts";
import { type Use, useScope } from "../../engine/use.ts";
import { castingOf } from "../magic/spellcasting.ts";
import { type Change, maximized, SHARED_CHANGES, withDice } from "./changes.ts";
import { ADDED_LEVELS, METAMAGIC, metamagic, type MetamagicId, withMetamagic } from "./metamagic-pieces.ts";

const RULE = "35-SPELL-23";

export type Metamagic = Held<PieceOf<typeof metamagic>>;

function without(component: Action["components"][number]): Change {
  return {
    suits: ({ components }) => components.includes(component),
    apply: ({ action }) => ({ ...action, components: action.components.filter((each) => each !== component) }),
  };
}

const CHANGES: Record<MetamagicId, Change> = {
  ...SHARED_CHANGES,
  heighten: { suits: () => true, apply: ({ action }) => action },
  silent: without("verbal"),
  still: without("somatic"),
};

function isRod({ trait }: Metamagic): boolean {
  return trait.usesPerDay !== undefined;
}

/** What `choices.metamagic` calls it. */
export function metamagicId(held: Metamagic): string {
  return isRod(held) ? held.source.id : held.trait.change;
}

/** The creature's feats, without its rods. */
export function metamagicOf(figures: Figures): Metamagic[] {
  return traitsOf(figures, metamagic).filter((held) => !isRod(held));
}

/** What a spell's own effects are, where its variants hold them. */
function formsOf(action: Action): Action[] {
  return [action, ...action.variants.map(({ effects = action.effects }) => ({ ...action, effects }))];
}

/** Whether the change does anything for some action of the spell. */
export function suitsSpell(change: MetamagicId, { actions }: Pick<Feature, "actions">): boolean {
  return actions.flatMap(formsOf).some(CHANGES[change].suits);
}

/** A copy of the spell to prepare with these feats. The same feats always give the same id. */
export function preparedWith(spell: Feature, given: { changes: MetamagicId[]; heighten?: number }): Feature {
  const changes = METAMAGIC.filter((change) => change !== "heighten" && given.changes.includes(change));
  const trait = withMetamagic.make({ changes, heighten: given.heighten });
  return {
    ...spell,
    id: stableId(`${spell.key}|${spell.classId ?? ""}|${changes.join()}|${trait.heighten}`),
    prepared: 1,
    traits: [...spell.traits.filter((each) => !withMetamagic.is(each)), trait],
  };
}

/** What the user can add as it casts: its rods and, if it does not prepare, its feats. */
export function metamagicFor(use: Use): Metamagic[] {
  const [casting, { feature, run, userId }] = [castingOf(use), use];
  if (!casting || !feature || isFollowUp(use.action)) return [];
  const { prepares } = casting.trait;
  const isImprovised = !prepares || use.choices.instead !== undefined;
  return traitsOf(run.figures(userId), metamagic)
    .filter(({ trait }) => suitsSpell(trait.change, feature) && (prepares || !trait.preparedOnly))
    .filter((held) => (isRod(held) ? true : isImprovised && !held.trait.preparedOnly));
}

function chosenIn(use: Use): Metamagic[] {
  const { metamagic: ids = [], heighten = 0 } = use.choices;
  const wanted = new Set([...ids, ...(heighten > 0 ? ["heighten"] : [])]);
  if (wanted.size === 0) return [];
  const offered = metamagicFor(use);
  return [...wanted].map((id) => {
    const found = offered.find((held) => metamagicId(held) === id);
    if (!found) throw new InputError(msg("Error.noSuchChoice", { choice: id }));
    return found;
  });
}

function rodPool(figures: Figures, { trait, source }: Metamagic): Pool {
  return poolOf(figures, `uses:${source.id}:metamagic`, msg("Pool.uses", { name: source.name }), trait.usesPerDay ?? 0);
}

export function rodPools(figures: Figures): Pool[] {
  return traitsOf(figures, metamagic)
    .filter(isRod)
    .map((held) => rodPool(figures, held));
}

/** Both together give the maximum, and half of a normal roll. */
function applyChanges(use: Use, changes: ReadonlySet<MetamagicId>): void {
  const isBoth = changes.has("empower") && changes.has("maximize");
  if (isBoth) use.action = withDice(use, (formula) => `${maximized(formula)}+(${formula})/2`);
  for (const change of changes) {
    const isDone = isBoth && (change === "empower" || change === "maximize");
    if (!isDone && CHANGES[change].suits(use.action)) use.action = CHANGES[change].apply(use);
    use.variables[`metamagic.${change}`] = 1;
    use.labels.push(term("Metamagic", change));
  }
}

/** A standard action becomes a full round, and anything longer takes one more. */
function slowed(use: Use): Action {
  const { action } = use;
  if (action.activation === "standard") return { ...action, activation: "full" };
  if (action.activation !== "long") return action;
  const { at } = momentAfter(action.time ?? "1 round", useScope(use), 0, null);
  return { ...action, time: `${Math.ceil(at / ROUND) + 1} rounds` };
}

/** What a running spell lets its caster do again is changed as the spell was. */
export function planMetamagic(use: Use): void {
  const { run, userId, feature, choices, variables } = use;
  if (isFollowUp(use.action)) {
    const kept = METAMAGIC.filter((change) => change !== "quicken" && variables[`metamagic.${change}`]);
    return applyChanges(use, new Set(kept));
  }
  const { changes: prepared = [], heighten = 0 } = feature?.traits.find(withMetamagic.is) ?? {};
  const chosen = chosenIn(use);
  const feats = chosen.filter((held) => !isRod(held)).map(({ trait }) => trait.change);
  const raised = heighten + (choices.heighten ?? 0);
  const changes = new Set([...prepared, ...chosen.map(({ trait }) => trait.change)]);
  if (raised > 0) changes.add("heighten");
  if (changes.size === 0) return;
  variables.spellLevel = (variables.spellLevel ?? 0) + raised;
  const paid = [...new Set([...prepared, ...feats])];
  variables.slotLevel = paid.reduce((total, change) => total + ADDED_LEVELS[change], variables.spellLevel);
  applyChanges(use, changes);
  const isSlowed = feats.length > 0 || (chosen.length > 0 && castingOf(use)?.trait.prepares === false);
  if (isSlowed) use.action = slowed(use);
  const rods = use.unrestricted ? [] : chosen.filter(isRod);
  use.costs.push(...rods.map((held) => ({ pool: rodPool(run.figures(userId), held), amount: 1, rule: RULE })));
}

export function allowMetamagic(use: Use): void {
  const { run, userId, feature, variables } = use;
  if (isFollowUp(use.action) || use.unrestricted) return;
  const { changes = [], heighten = 0 } = feature?.traits.find(withMetamagic.is) ?? {};
  const needed: MetamagicId[] = castingOf(use) ? [...changes, ...(heighten > 0 ? ["heighten" as const] : [])] : [];
  const lacking = needed.find(
    (change) => !metamagicOf(run.figures(userId)).some(({ trait }) => trait.change === change),
  );
  if (lacking) run.refuse(msg("Spells.lacksFeat", { name: term("Metamagic", lacking) }), RULE);
  const [rod, other] = chosenIn(use).filter(isRod);
  if (other) run.refuse(msg("Spells.oneRod"), RULE);
  if (rod && (variables.spellLevel ?? 0) > (rod.trait.upTo ?? Infinity))
    run.refuse(msg("Spells.rodTooWeak", { name: rod.source.name, level: rod.trait.upTo ?? 0 }), RULE);
}
