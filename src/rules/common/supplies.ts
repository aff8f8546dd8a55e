import { isFollowUp } from "../engine/action.ts";
import type { Feature } from "../engine/feature.ts";
import { traitsOf } from "../engine/figures.ts";
import { msg, term } from "../engine/message.ts";
import { defineTrait } from "../engine/pieces.ts";
import { quantityLeft, usedCounter } from "../engine/possessions.ts";
import { addStep, type RuleSet } from "../engine/rule-set.ts";
import { termSchema } from "../engine/schema.ts";
import type { Strike, Use } from "../engine/use.ts";

/** While its feature is in use, weapons with this tag shoot it. */
export const ammunition = defineTrait({
  kind: "ammunition",
  fields: { launcher: termSchema("Tag", ["bow", "crossbow", "sling"]) },
  describe: ({ launcher }) => msg("Combat.ammunition", { launcher: term("Tag", launcher) }),
});

function loadedIn({ run, userId, feature, facts }: Use): Feature[] {
  if (!feature || !facts.has("ranged")) return [];
  return traitsOf(run.figures(userId), ammunition)
    .filter(({ trait }) => feature.tags.includes(trait.launcher))
    .flatMap(({ source }) => source.feature ?? []);
}

/** Of several kinds in use, the special one is meant, for as long as it lasts. */
export function ammunitionOf(use: Use): Feature | undefined {
  const loaded = loadedIn(use);
  const nocked = loaded.find(({ id }) => use.facts.has(`ammunition:${id}`));
  const left = loaded.filter((each) => quantityLeft(use.run.creature(use.userId), each) > 0);
  return nocked ?? left.find(({ enhancement, tags }) => enhancement > 0 || tags.length > 0) ?? left[0];
}

/** The last magic arrow is still magic once it has left the quiver. */
function planAmmunition(use: Use): void {
  const shot = ammunitionOf(use);
  if (!shot) return;
  use.facts.add(`ammunition:${shot.id}`);
  use.labels.push(shot.name);
}

/** A creature that lists no ammunition, as most stat blocks do, never runs out. */
function allowAmmunition(use: Use): void {
  if (!use.unrestricted && loadedIn(use).length > 0 && !ammunitionOf(use)) {
    use.run.refuse(msg("Gear.noAmmunition", { name: use.name }));
  }
}

function shoot({ run, use, targetId }: Strike): boolean {
  const shot = ammunitionOf(use);
  if (shot?.quantity === undefined || use.unrestricted) return true;
  const left = quantityLeft(run.creature(use.userId), shot) - 1;
  if (left < 0) {
    run.note(targetId, msg("Gear.noAmmunition", { name: use.name }), { tone: "aside" });
    return false;
  }
  run.count(use.userId, usedCounter(shot), 1);
  run.note(targetId, msg("Gear.shot", { name: shot.name, left }), { tone: "aside", secret: { of: use.userId } });
  return true;
}

/** Each use of an item with the tag "consumable" takes one of it. */
function planConsumable({ run, userId, feature, action, unrestricted, costs }: Use): void {
  if (!feature?.tags.includes("consumable") || unrestricted || isFollowUp(action)) return;
  const [max, value] = [feature.quantity ?? 1, quantityLeft(run.creature(userId), feature)];
  costs.push({ pool: { id: usedCounter(feature), name: feature.name, value, max, capacity: max }, amount: 1 });
}

/** Counts off ammunition, potions and the like. The rule set must have a `reach` step named "attack". */
export function installSupplies({ catalogue, use }: RuleSet): void {
  catalogue.traits.register(ammunition);
  addStep(use.plan, "ammunition", planAmmunition);
  addStep(use.plan, "consumable", planConsumable);
  addStep(use.allow, "ammunition", allowAmmunition);
  addStep(use.reach, "ammunition", shoot, "attack");
}
