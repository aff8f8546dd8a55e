import * as v from "valibot";
import { type Held, scopeWithin, traitsOf } from "../../engine/figures.ts";
import { toId } from "../../engine/ids.ts";
import { english, msg, type Phrase, term } from "../../engine/message.ts";
import { defineTrait, type PieceOf } from "../../engine/pieces.ts";
import { holds } from "../../engine/predicate.ts";
import { countSchema, effectListSchema, idSchema, textSchema } from "../../engine/schema.ts";
import { type Strike, strikeScope } from "../../engine/use.ts";
import { offerOne, useThisTurn, wasUsedThisTurn } from "./asking.ts";
import { describeAll, fixed } from "./fixed.ts";
import { canPay, pay, resourceSchema } from "./resources.ts";

/** The type of added damage that is whatever the blow's own is. */
export const SAME_TYPE = "weapon";

/** What a feature adds to its owner's hits, at its own class's level. A cost makes it optional. */
export const rider = defineTrait({
  kind: "rider",
  fields: {
    name: v.optional(textSchema),
    effects: effectListSchema,
    /** It needs no hit, and joins whatever action its `when` picks out. */
    anyAction: v.optional(v.boolean(), false),
    optional: v.optional(v.boolean(), false),
    resource: v.optional(resourceSchema),
    cost: v.optional(countSchema, 1),
    oncePerTurn: v.optional(v.boolean(), false),
    /** A hit carries one rider of a group at most, and they share their once a turn. */
    group: v.optional(idSchema),
  },
  describe({ effects, anyAction, optional, resource, cost, oncePerTurn }, scope, catalogue) {
    let what: Phrase = describeAll(catalogue, [], effects, scope);
    if (resource) what = msg("Classes.costing", { what, name: term("Resource", resource), amount: cost });
    if (oncePerTurn) what = msg("Classes.oncePerTurn", { what });
    if (anyAction) return msg("Classes.adds", { what });
    return msg(optional || resource ? "Classes.mayRide" : "Classes.rides", { what });
  },
});

type Rider = Held<PieceOf<typeof rider>>;

function idOf({ trait, source }: Rider): string {
  return trait.name === undefined ? (source.feature?.key ?? source.key) : toId(english(trait.name));
}

function carry(strike: Strike, { trait, source }: Rider): void {
  const { run, use, targetId } = strike;
  const scope = scopeWithin(run.figures(use.userId), source.feature, strikeScope(strike));
  const blow = use.action.effects.find(({ kind, onSelf }) => kind === "damage" && !onSelf);
  const type = blow && "type" in blow ? blow.type : "untyped";
  const due = trait.effects.filter(({ when }) => holds(when, scope));
  const effects = fixed(run.rules.catalogue, "effects", due, scope).map((effect) => ({
    ...effect,
    when: undefined,
    ...("type" in effect && effect.type === SAME_TYPE && { type }),
  }));
  run.note(targetId, msg("Classes.carries", { name: trait.name ?? source.name }));
  pay(run, use.userId, trait.resource, trait.cost);
  strike.added = [...(strike.added ?? []), ...effects];
}

/** Once the action has reached its target. A rider that is taken is a fact for the later ones: "feature:KEY". */
export function addRiders(strike: Strike): boolean {
  const { run, use, targetId, facts } = strike;
  const user = run.figures(use.userId);
  if (!user.traits.has(rider.kind)) return true;
  const groupOf = (held: Rider): string => held.trait.group ?? idOf(held);
  const met = new Set<string>();
  for (;;) {
    const open = traitsOf(user, rider, strikeScope(strike))
      .filter(({ trait }) => trait.anyAction || facts.has("hit"))
      .filter(
        (held) => !met.has(groupOf(held)) && canPay(run.figures(use.userId), held.trait.resource, held.trait.cost),
      )
      .filter((held) => !held.trait.oncePerTurn || !wasUsedThisTurn(run, use.userId, groupOf(held)));
    const [first] = open;
    if (!first) return true;
    const group = groupOf(first);
    met.add(group);
    const options = open
      .filter((held) => groupOf(held) === group)
      .map((held) => ({ id: idOf(held), label: held.trait.name ?? held.source.name, held }));
    const asks = options.length > 1 || first.trait.optional || first.trait.resource !== undefined;
    const prompt = msg("Classes.askRider", { name: { creature: targetId } });
    const chosen = asks ? offerOne(run, use.userId, group, prompt, options)?.held : first;
    if (!chosen) continue;
    if (chosen.trait.oncePerTurn) useThisTurn(run, use.userId, group);
    facts.add(`feature:${idOf(chosen)}`);
    carry(strike, chosen);
  }
}
