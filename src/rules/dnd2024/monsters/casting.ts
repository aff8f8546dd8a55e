import * as v from "valibot";
import { lightOn } from "../../common/light.ts";
import { alliesOf } from "../../common/sides.ts";
import { addAll } from "../../common/steps.ts";
import { isFollowUp } from "../../engine/action.ts";
import type { Running } from "../../engine/creature.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { Run } from "../../engine/run.ts";
import { countSchema, feetSchema, idSchema, termSchema, textSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import type { FifthRules } from "../hooks.ts";
import { endWhere, runningKeyed, untilTurn } from "../lasting/running.ts";
import { hasKnack, knacksOf, sharedRecharge } from "./knacks.ts";

const ENCORE = "encore";

/** Its spells with the knack "covenSpell" need `count` allies who have this trait too, within so many feet. */
export const coven = defineTrait({
  kind: "coven",
  fields: { count: countSchema, feet: feetSchema },
  describe: ({ count, feet }) => msg("Monsters24.coven", { count, distance: { feet } }),
});

function allowInCoven({ run, userId, feature, action, unrestricted }: Use): void {
  // Off the board, who is near is the GM's word.
  if (unrestricted || isFollowUp(action) || !hasKnack(feature, "covenSpell") || !run.place(userId)) return;
  for (const { count, feet } of traitsOf(run.figures(userId), coven).map(({ trait }) => trait)) {
    const sisters = alliesOf(run, userId).filter((id) => {
      const { traits, conditions } = run.figures(id);
      return traits.has(coven.kind) && !conditions.has("dead") && run.distance(userId, id) <= feet;
    });
    if (sisters.length < count) run.refuse(msg("Monsters24.noCoven", { count, distance: { feet } }), "24-SPELL-1");
  }
}

/** On a spell: after it, one of these is cast as part of the same action. */
export const encore = defineTrait({
  kind: "encore",
  fields: { spells: v.array(termSchema("Feature", [])) },
  describe: () => msg("Monsters24.encore"),
});

function encoreFor({ run, userId, feature, action }: Use): Running | undefined {
  const running = feature && !isFollowUp(action) ? runningKeyed(run, userId, ENCORE) : undefined;
  return running?.memo?.[feature?.key ?? ""] === true ? running : undefined;
}

function planEncore(use: Use): void {
  if (!encoreFor(use)) return;
  use.facts.add("free");
  use.costs.length = 0;
}

function offerEncore(use: Use): void {
  const { run, userId, feature, action } = use;
  const [taken, spells] = [encoreFor(use), feature?.traits.find(encore.is)?.spells];
  if (taken) return run.end(userId, taken);
  if (!spells || isFollowUp(action)) return;
  const [name, memo] = [msg("Monsters24.encore"), Object.fromEntries(spells.map((key) => [key, true]))];
  run.start(userId, { key: ENCORE, name, memo, discreet: true, ...untilTurn(run, "end") });
  run.note(userId, name, { rule: "24-ACT-1" });
}

/** On a spell: those under it consent to this other action of its caster's, whose damage does not end it. */
export const enthralls = defineTrait({
  kind: "enthralls",
  fields: { feature: idSchema, name: textSchema },
  describe: ({ name }) => msg("Monsters24.enthralls", { name }),
});

/** Whether a running effect makes its bearer welcome this use. */
export function welcomes({ by, key }: Running, { run, userId, feature }: Use): boolean {
  return (
    by === userId &&
    traitsOf(run.figures(userId), enthralls).some(
      ({ trait, source }) => trait.feature === feature?.key && source.feature?.key === key,
    )
  );
}

function fadeInLight(run: Run, creatureId: string): void {
  const frail = knacksOf(run.figures(creatureId), "fadesInLight").map(({ source }) => source.key);
  const isFrail = ({ key, by }: Running): boolean => by === creatureId && frail.includes(key);
  if (run.creature(creatureId).running.some(isFrail) && lightOn(run, creatureId, 1) === "bright")
    endWhere(run, creatureId, isFrail, "24-LIGHT-1");
}

export function installCasting({ catalogue, use, turnStart, turnEnd }: FifthRules): void {
  catalogue.traits.register(coven, encore, enthralls, sharedRecharge);
  addAll(use.plan, { [ENCORE]: planEncore });
  addAll(use.allow, { coven: allowInCoven });
  addAll(use.finish, { [ENCORE]: offerEncore });
  for (const steps of [turnStart, turnEnd]) addAll(steps, { fadesInLight: fadeInLight }, "until");
}
