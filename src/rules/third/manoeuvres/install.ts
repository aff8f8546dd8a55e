import { hasQuality } from "../../common/qualities.ts";
import { msg, term } from "../../engine/message.ts";
import { defineEffect, type EffectKind } from "../../engine/pieces.ts";
import { addStep, type RuleSet } from "../../engine/rule-set.ts";
import { choiceSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import type { Manoeuvre } from "./contest.ts";
import { coupDeGrace } from "./coup-de-grace.ts";
import { constrict, improvedGrab } from "./grab.ts";
import { release } from "./grapple.ts";
import { settleHolds } from "./holds.ts";
import { allowInHand, durability, mend, pickUp } from "./items.ts";
import { tripOnHit } from "./trip.ts";

/** By the kind of effect that names them: attacks, what a grappler can do, and seeing to one's own gear. */
type Manoeuvres = Record<string, Record<string, Manoeuvre>>;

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

function manoeuvreOf(all: Manoeuvres, { action }: Use): Manoeuvre | undefined {
  const effect = action.effects.find(({ kind }) => Object.hasOwn(all, kind));
  return effect && "id" in effect ? all[effect.kind]?.[String(effect.id)] : undefined;
}

function allowManoeuvre(all: Manoeuvres, use: Use): void {
  const { run, userId, targetIds, action, name } = use;
  const manoeuvre = manoeuvreOf(all, use);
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

/** A game's own attacks and deeds in a grapple, with those that both have. */
export function installSpecialAttacks(
  rules: RuleSet,
  attacks: Record<string, Manoeuvre>,
  inGrapple: Record<string, Manoeuvre>,
): void {
  const { catalogue, use, settle, turnStart } = rules;
  const all = {
    manoeuvre: { ...attacks, coupDeGrace },
    grapple: { ...inGrapple, release },
    recoverItem: { pickUp, mend },
  };
  const kinds = Object.entries(all).map(([kind, manoeuvres]) => effectKind(kind, manoeuvres));
  catalogue.effects.register(...kinds, improvedGrab, constrict, tripOnHit);
  catalogue.traits.register(durability);
  addStep(use.plan, "manoeuvre", (planned) => manoeuvreOf(all, planned)?.plan?.(planned), "descriptors");
  addStep(use.allow, "inHand", allowInHand, "field");

  addStep(use.allow, "manoeuvre", (allowed) => allowManoeuvre(all, allowed));
  addStep(use.begin, "manoeuvre", (begun) =>
    begun.targetIds.every((id) => manoeuvreOf(all, begun)?.begin?.(begun, id) ?? true),
  );
  addStep(settle, "grapple", settleHolds);
  addStep(turnStart, "grapple", settleHolds);
}
