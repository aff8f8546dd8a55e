import * as v from "valibot";
import { counted } from "../../engine/creature.ts";
import { traitsOf } from "../../engine/figures.ts";
import { list, msg, term } from "../../engine/message.ts";
import { figureName, modifier, sum } from "../../engine/modifiers.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { choiceSchema, countSchema, termSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { ATTACKS_LEFT, attacksOf, BONUS, costOf, isCounted, spendAction, THIS_TURN } from "../combat/economy.ts";
import { bonusesTo } from "../creature/stacking.ts";
import { isCasting } from "../magic/casting.ts";
import type { D20Test } from "../rolls/d20.ts";

const RULE = "24-ACT-1";

/** What its holder cannot do. */
export const restriction = defineTrait({
  kind: "restriction",
  fields: { to: v.array(choiceSchema("Sorcery.Barred", ["action", "bonus", "attack"])) },
  describe: ({ to }) => list(to.map((id) => term("Sorcery.Barred", id))),
});

/** An action or a Bonus Action, not both; one attack at most; and a chance that a spell with gestures fails. */
export const sluggish = defineTrait({
  kind: "sluggish",
  fields: { percent: v.pipe(countSchema, v.maxValue(100)) },
  describe: ({ percent }) => msg("Sorcery.sluggish", { percent }),
});

function takesAction({ action }: Use): boolean {
  return ["action", "attack", "long"].includes(action.activation);
}

export function allowUnrestricted(use: Use): void {
  const { run, userId, action, facts, unrestricted } = use;
  if (unrestricted) return;
  const user = run.figures(userId);
  const does = { action: takesAction(use), bonus: action.activation === "bonus", attack: action.attack !== undefined };
  const [bar] = [
    ...traitsOf(user, restriction).filter(({ trait }) => trait.to.some((id) => does[id])),
    ...(facts.has("fullAttack") ? traitsOf(user, sluggish) : []),
  ];
  if (bar) run.refuse(msg("Sorcery.Refusal.barred", { name: use.name, cause: bar.source.name }), RULE);
}

/** False: the spell is fumbled. */
export function actSluggishly(use: Use): boolean {
  const { run, userId, action, facts } = use;
  const [held] = traitsOf(run.figures(userId), sluggish);
  if (!held) return true;
  if (isCounted(run, userId) && (takesAction(use) || action.activation === "bonus")) {
    if (!takesAction(use)) spendAction(run, userId);
    run.setCount(userId, BONUS, 1);
    run.setCount(userId, ATTACKS_LEFT, 0);
  }
  if (!isCasting(use) || !action.components.includes("somatic")) return true;
  const face = run.rollOne(userId, "spellFailure", 100);
  const ruling = run.ruling(userId, "passed", face > held.trait.percent);
  const roll = { by: userId, dice: [{ sides: 100, face }], terms: [], total: face };
  run.note(userId, msg(ruling.value ? "Sorcery.inTime" : "Sorcery.tooSlow", { name: held.source.name }), {
    ruling,
    roll,
  });
  if (!ruling.value) facts.add("lost");
  return ruling.value;
}

const WHOLE_ACTIONS = `${THIS_TURN}wholeActions`;
const HASTY_ACTIONS = ["dash", "disengage", "hide", "utilize"];

/** One more action a turn, good only for a single attack, Dash, Disengage, Hide or Utilize. */
export const hastened = defineTrait({
  kind: "hastened",
  fields: {},
  grants: () => [modifier.make({ to: "actions", value: 1 })],
  describe: () => msg("Sorcery.hastened"),
});

/** An Attack action becomes a whole one with its second attack. */
function isWholeAction(use: Use): boolean {
  const user = use.run.figures(use.userId);
  const cost = user.traits.has(hastened.kind) ? costOf(use) : undefined;
  if (cost === "action") return !HASTY_ACTIONS.includes(use.feature?.key ?? "");
  const left = counted(user.creature, ATTACKS_LEFT);
  return cost === "attack" && (left > 0 ? left === attacksOf(user) - 1 : use.facts.has("fullAttack"));
}

export function allowHasty(use: Use): void {
  const user = use.run.figures(use.userId);
  if (isWholeAction(use) && counted(user.creature, WHOLE_ACTIONS) >= sum(bonusesTo(user, ["actions"])).total)
    use.run.refuse(msg("Sorcery.Refusal.hasty"), RULE);
}

export function countWholeAction(use: Use): boolean {
  if (isWholeAction(use)) use.run.count(use.userId, WHOLE_ACTIONS, 1);
  return true;
}

/** On these rolls, a lower d20 counts as this. */
export const leastRoll = defineTrait({
  kind: "leastRoll",
  fields: { to: v.array(termSchema("Figure", ["check.cha", "deathSave"])), face: v.pipe(countSchema, v.maxValue(20)) },
  describe: ({ to, face }) => msg("Sorcery.leastRoll", { face, what: list(to.map(figureName)) }),
});

export function raiseRoll(test: D20Test): void {
  const { run, by, of, kind, scope } = test;
  for (const { trait, source } of traitsOf(run.figures(by), leastRoll, scope)) {
    if (!trait.to.some((name) => kind.names.includes(name)) || Math.min(...test.faces) >= trait.face) continue;
    test.faces = test.faces.map((face) => Math.max(face, trait.face));
    run.note(of, msg("Sorcery.countsAs", { name: source.name, face: trait.face }), { tone: "aside" });
  }
}
