import * as v from "valibot";
import { pick } from "../../common/procedure.ts";
import { enemiesOf } from "../../common/sides.ts";
import { SIZE_TABLE } from "../../common/sizes.ts";
import type { Feature } from "../../engine/feature.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { list, msg, term } from "../../engine/message.ts";
import { modifier } from "../../engine/modifiers.ts";
import { defineTrait, type Effect } from "../../engine/pieces.ts";
import { landEffects, performUse, refusalOf } from "../../engine/pipeline.ts";
import { termSchema } from "../../engine/schema.ts";
import { planUse, type Strike, type Use } from "../../engine/use.ts";
import { damage } from "../harm/damage.ts";
import { buff, condition } from "../lasting/effects.ts";
import { endWhere, untilTurn } from "../lasting/running.ts";
import { agrees } from "../questions.ts";
import { savedEffects } from "../rolls/saves.ts";
import { advantage, disadvantage } from "../rolls/traits.ts";
import { abilityOf, planAbility } from "./attack-bonus.ts";
import { isFirstThisTurn } from "./economy.ts";
import { push } from "./forced-moves.ts";

const RULE = "24-MAST-1";
export const MASTERIES = ["cleave", "graze", "nick", "push", "sap", "slow", "topple", "vex"] as const;
type Mastery = (typeof MASTERIES)[number];
const PUSH_FEET = 10;

/** The weapons, by key, whose mastery property its holder can use. */
export const weaponMastery = defineTrait({
  kind: "weaponMastery",
  rule: RULE,
  fields: { weapons: v.array(termSchema("Feature", [])) },
  describe: ({ weapons }) =>
    msg("Fifth.Describe.named", {
      name: msg("Field.Trait.weaponMastery"),
      what: list(weapons.map((key) => term("Feature", key))),
    }),
});

/** A magic weapon names the plain one among its tags. */
export function masteryOf(figures: Figures, weapon: Feature | undefined): Mastery | undefined {
  if (weapon?.type !== "weapon") return undefined;
  const names = [weapon.key, ...weapon.tags];
  const isMastered = traitsOf(figures, weaponMastery).some(({ trait }) =>
    trait.weapons.some((key) => names.includes(key)),
  );
  return isMastered ? MASTERIES.find((id) => weapon.tags.includes(id)) : undefined;
}

function masteryIn({ run, userId, feature }: Use): Mastery | undefined {
  return masteryOf(run.figures(userId), feature);
}

export function planMastery(use: Use): void {
  const mastery = masteryIn(use);
  if (mastery) use.labels.push(term("Tag", mastery));
}

/** Nick makes the extra attack of a Light weapon part of the Attack action, once a turn. */
export function nicks(use: Use): boolean {
  return masteryIn(use) === "nick" && isFirstThisTurn(use.run, use.userId, "nick", false);
}

export function markNick(use: Use): void {
  if (use.facts.has("option:offHand") && masteryIn(use) === "nick") isFirstThisTurn(use.run, use.userId, "nick");
}

function landAs(strike: Strike, mastery: Mastery, effects: Effect[]): void {
  const { run, use, targetId } = strike;
  const name = term("Tag", mastery);
  run.note(targetId, msg("Fifth.mastery", { name }), { rule: RULE, tone: "aside" });
  const feature = use.feature && { ...use.feature, key: mastery };
  landEffects(
    { run, targetId, facts: new Set(), use: { ...use, feature, name, action: { ...use.action, effects: [] } } },
    effects,
  );
}

/** A miss still deals the ability modifier. */
export function graze(strike: Strike): void {
  const { use } = strike;
  const { type } = use.action.effects.find(damage.is) ?? {};
  const amount = use.run.figures(use.userId).modifiers[abilityOf(use)];
  if (masteryIn(use) === "graze" && type !== undefined && amount > 0)
    landAs(strike, "graze", [damage.make({ amount, type })]);
}

/** A second creature beside the first, once a turn, with no bonus to the damage. */
function cleave({ run, use, targetId }: Strike): void {
  const { userId, feature, action, range = SQUARE } = use;
  if (!use.facts.has("melee") || use.facts.has("cleave") || !isFirstThisTurn(run, userId, "cleave", false)) return;
  const options = enemiesOf(run, userId)
    .filter((id) => id !== targetId && run.distance(id, targetId) <= SQUARE && run.distance(id, userId) <= range)
    .filter((id) => !run.figures(id).conditions.has("dead"))
    .map((id) => ({ id, label: { creature: id } }));
  const { id = "no" } =
    pick(run, userId, msg("Fifth.Ask.cleave"), [...options, { id: "no", label: msg("Fifth.no") }]) ?? {};
  if (id === "no") return;
  isFirstThisTurn(run, userId, "cleave");
  run.note(id, msg("Fifth.mastery", { name: term("Tag", "cleave") }), { rule: RULE, tone: "aside" });
  const intent = { kind: "use" as const, by: userId, on: [id], feature: feature?.id, action: action.id };
  const second = planUse(run, intent);
  second.facts.add("cleave").add("free");
  planAbility(second);
  if (!refusalOf(second)) performUse(run, intent, second);
}

function vex({ run, use, targetId }: Strike): void {
  const name = msg("Fifth.vexing", { name: { creature: targetId } });
  const traits = [advantage.make({ to: ["attack"], when: ["foeIsSource"] })];
  endWhere(run, use.userId, ({ key, by }) => key === "vex" && by === targetId);
  run.start(use.userId, {
    key: "vex",
    name,
    by: targetId,
    traits,
    endsOn: ["attackRoll"],
    ...untilTurn(run, "end", use.userId),
  });
  run.note(use.userId, msg("Reason.gains", { what: name }), { rule: RULE });
}

/** After a hit. */
export function applyMastery(strike: Strike): void {
  const { run, use, targetId, facts } = strike;
  const mastery = facts.has("hit") ? masteryIn(use) : undefined;
  if (mastery === "cleave") cleave(strike);
  const target = run.figures(targetId);
  if (!mastery || target.conditions.has("dead")) return;
  const isHurt = (use.variables.damage ?? 0) > 0;
  const until = "userTurnStart";
  if (mastery === "vex" && isHurt) vex(strike);
  if (mastery === "sap")
    landAs(strike, mastery, [
      buff.make({ until, endsOn: ["attackRoll"], traits: [disadvantage.make({ to: ["attack"] })] }),
    ]);
  if (mastery === "slow" && isHurt)
    landAs(strike, mastery, [buff.make({ until, traits: [modifier.make({ to: "speed", value: -10 })] })]);
  if (mastery === "topple" && !target.conditions.has("prone")) {
    const dc = `8+@prof+@${abilityOf(use)}`;
    landAs(strike, mastery, [savedEffects.make({ type: "con", dc, effects: [condition.make({ id: "prone" })] })]);
  }
  const isPushable = mastery === "push" && SIZE_TABLE[target.creature.profile.size].step <= 1;
  if (
    isPushable &&
    agrees(
      run,
      use.userId,
      "push",
      msg("Fifth.Ask.push", { name: { creature: targetId }, distance: { feet: PUSH_FEET } }),
    )
  )
    landAs(strike, mastery, [push.make({ feet: PUSH_FEET })]);
}
