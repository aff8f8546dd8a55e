import * as v from "valibot";
import { poolOf } from "../../common/pools.ts";
import { hasQuality } from "../../common/qualities.ts";
import { type Figures, type Pool, traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { countSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { TURN_USES } from "../rests/uses.ts";
import { isCounted, isFirstThisTurn } from "./economy.ts";

const RULE = "24-LEG-1";
const USES = `${TURN_USES}legendary`;

export const legendary = defineTrait({
  kind: "legendary",
  rule: RULE,
  fields: { uses: v.optional(countSchema, 3) },
  describe: ({ uses }) => msg("Fifth.Describe.legendary", { uses }),
});

export function legendaryPool(figures: Figures): Pool {
  const max = Math.max(0, ...traitsOf(figures, legendary).map(({ trait }) => trait.uses));
  return poolOf(figures, USES, msg("Fifth.Pool.legendary"), max);
}

function isCountedLegendary({ run, userId, action, unrestricted }: Use): boolean {
  return action.activation === "legendary" && !unrestricted && isCounted(run, userId);
}

export function planLegendary(use: Use): void {
  if (isCountedLegendary(use))
    use.costs.push({ pool: legendaryPool(use.run.figures(use.userId)), amount: 1, rule: RULE });
}

/** The tracker has moved on by the time that the GM acts, so it is one for each turn that follows another's. */
export function allowLegendary(use: Use): void {
  const { run, userId } = use;
  if (isCountedLegendary(use) && !isFirstThisTurn(run, userId, "legendary", false))
    run.refuse(msg("Fifth.Refusal.oneLegendary"), RULE);
}

export function markLegendary(use: Use): boolean {
  if (isCountedLegendary(use)) isFirstThisTurn(use.run, use.userId, "legendary");
  return true;
}

/** As another creature's turn ends, its owners get a button for each Legendary Action that could be aimed at it. */
export function offerLegendaryActions(run: Run, endedId: string): void {
  for (const id of run.snapshot.combat?.fighters ?? run.snapshot.creatures.keys()) {
    if (id === endedId || !run.snapshot.creatures.get(id)?.features.length) continue;
    const figures = run.figures(id);
    const { value: left } = legendaryPool(figures);
    if (left === 0 || hasQuality(figures, "noActions")) continue;
    run.note(id, msg("Fifth.mayActLegendary", { left }), { rule: RULE, secret: { of: id } });
    for (const feature of figures.creature.features) {
      for (const action of feature.actions.filter(({ activation, area }) => activation === "legendary" && !area)) {
        const isAimed = action.range.type !== "personal";
        if (isAimed && run.areAllies(id, endedId)) continue;
        const name = action.name ?? feature.name;
        const label = isAimed ? msg("Fifth.onTarget", { name, target: { creature: endedId } }) : name;
        run.offers.push({
          to: id,
          label,
          intent: { kind: "use", by: id, on: [isAimed ? endedId : id], feature: feature.id, action: action.id },
        });
      }
    }
  }
}
