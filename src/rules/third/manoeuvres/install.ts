import { msg, term } from "../../engine/message.ts";
import { defineEffect, type EffectKind } from "../../engine/pieces.ts";
import { addStep, type RuleSet } from "../../engine/rule-set.ts";
import { choiceSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { hasQuality } from "../../common/qualities.ts";
import { bullRush, chargingBullRush } from "../../dnd35/manoeuvres/bull-rush.ts";
import type { Manoeuvre } from "./contest.ts";
import { coupDeGrace } from "./coup-de-grace.ts";
import { disarm, sunder } from "../../dnd35/manoeuvres/disarm.ts";
import { constrict, improvedGrab } from "./grab.ts";
import {
  breakPin,
  escape,
  grappleDamage,
  lethalGrappleDamage,
  pin,
  release,
  slipFree,
  startGrapple,
} from "../../dnd35/manoeuvres/grapple.ts";
import { allowInGrapple, settleHolds } from "./holds.ts";
import { allowInHand, durability, mend, pickUp } from "./items.ts";
import { trip, tripOnHit, tripWithWeapon } from "../../dnd35/manoeuvres/trip.ts";

/** By the kind of effect that names them: attacks, what a grappler can do, and seeing to one's own gear. */
const MANOEUVRES: Record<string, Record<string, Manoeuvre>> = {
  manoeuvre: { startGrapple, trip, tripWithWeapon, disarm, sunder, bullRush, chargingBullRush, coupDeGrace },
  grapple: { grappleDamage, lethalGrappleDamage, pin, breakPin, escape, slipFree, release },
  recoverItem: { pickUp, mend },
};

function effectKind(kind: string, manoeuvres: Record<string, Manoeuvre>): EffectKind {
  return defineEffect({
    kind,
    order: 70,
    qualities: kind === "recoverItem" ? [] : ["harmful", kind],
    fields: { id: choiceSchema("Manoeuvre.Name", Object.keys(manoeuvres)) },
    describe: ({ id }) => term("Manoeuvre.Name", id),
    land(strike, effects) {
      for (const { id } of effects) manoeuvres[id]?.land(strike);
    },
  });
}

function manoeuvreOf({ action }: Use): Manoeuvre | undefined {
  const effect = action.effects.find(({ kind }) => Object.hasOwn(MANOEUVRES, kind));
  return effect && "id" in effect ? MANOEUVRES[effect.kind]?.[String(effect.id)] : undefined;
}

function allowManoeuvre(use: Use): void {
  const { run, userId, targetIds, action, name } = use;
  const manoeuvre = manoeuvreOf(use);
  if (!manoeuvre) return;
  for (const targetId of targetIds) {
    if (action.effects.some(({ kind }) => kind === "manoeuvre")) {
      if (targetId === userId) run.refuse(msg("Refusal.noTarget", { name }));
      const ghost = [userId, targetId].find((id) => run.figures(id).conditions.has("incorporeal"));
      if (ghost !== undefined) run.refuse(msg("Manoeuvre.noBody", { name: { creature: ghost } }), manoeuvre.rule);
      if (hasQuality(run.figures(userId), "swarm")) run.refuse(msg("Swarm.noManoeuvres"), manoeuvre.rule);
    }
    manoeuvre.allow?.(use, targetId);
  }
}

export function installSpecialAttacks({ catalogue, use, settle, turnStart }: RuleSet): void {
  const kinds = Object.entries(MANOEUVRES).map(([kind, manoeuvres]) => effectKind(kind, manoeuvres));
  catalogue.effects.register(...kinds, improvedGrab, constrict, tripOnHit);
  catalogue.traits.register(durability);
  addStep(use.plan, "manoeuvre", (planned) => manoeuvreOf(planned)?.plan?.(planned), "descriptors");
  addStep(use.allow, "inHand", allowInHand, "field");
  addStep(use.allow, "grapple", allowInGrapple, "field");
  addStep(use.allow, "manoeuvre", allowManoeuvre);
  addStep(use.begin, "manoeuvre", (begun) =>
    begun.targetIds.every((id) => manoeuvreOf(begun)?.begin?.(begun, id) ?? true),
  );
  addStep(settle, "grapple", settleHolds);
  addStep(turnStart, "grapple", settleHolds);
}
