import { isFollowUp } from "../../engine/action.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { describePredicate, holds } from "../../engine/predicate.ts";
import { predicateSchema } from "../../engine/schema.ts";
import { type Strike, type Use, useScope } from "../../engine/use.ts";
import { keyAbilityOf } from "../magic/casting.ts";
import { planSave } from "../magic/saving-throw.ts";
import { isCast, isPsionic } from "../magic/spell-resistance.ts";
import { startedNow } from "../../common/procedure.ts";

/** Lets a spell's formulas read @dc even where it has no save of its own. */
export function planSpellVariables(use: Use): void {
  const { action, facts, variables } = use;
  for (const component of action.components) facts.add(`component:${component}`);
  if (!isCast(action.nature)) return;
  if (use.dc) return;
  const save = { type: "will", onSuccess: "negates", harmless: false, objects: false } as const;
  const supposed: Use = { ...use, action: { ...action, save } };
  planSave(supposed, keyAbilityOf(use));
  variables.dc = supposed.dc?.total ?? 0;
}

/** Its holder cannot do what `actions` picks out, such as "component:verbal". */
export const forbids = defineTrait({
  kind: "forbids",
  rule: "35-SPELL-14",
  fields: { actions: predicateSchema },
  describe: ({ actions }) => msg("Spells.forbids", { what: describePredicate(actions) }),
});

/** 35-SPELL-14. What a spell that is already running lets it do is not barred. */
export function allowUnlessForbidden(use: Use): void {
  if (isFollowUp(use.action)) return;
  const held = traitsOf(use.run.figures(use.userId), forbids).find(({ trait }) => holds(trait.actions, useScope(use)));
  if (held) use.run.refuse(msg("Spells.forbidden", { name: use.name, cause: held.source.name }), "35-SPELL-14");
}

/** 35-SPELL-15. */
export function allowApart({ run, action: { apart }, targetIds, unrestricted }: Use): void {
  if (apart === undefined || unrestricted) return;
  if (targetIds.every((first) => targetIds.every((second) => run.distance(first, second) <= apart))) return;
  run.refuse(msg("Spells.tooFarApart", { distance: { feet: apart } }), "35-SPELL-15");
}

/** 35-SPELL-16: dispelling does not touch a curse, and nothing stills what an instantaneous spell has wrought. */
export function setBeyondDispelling({ run, use, targetId }: Strike): void {
  const { nature, lists, duration } = use.action;
  if (!isCast(nature) || isPsionic(nature)) return;
  const isCurse = use.facts.has("descriptor:curse");
  const isInstantaneous = lists !== undefined && duration === undefined;
  if (!isCurse && !isInstantaneous) return;
  for (const running of startedNow(run, targetId).filter((each) => isCast(each.nature))) {
    if (isCurse) run.edit(targetId, running, { nature: "su" });
    else if (!running.ends && !running.process) run.edit(targetId, running, { nature: "ex" });
  }
}
