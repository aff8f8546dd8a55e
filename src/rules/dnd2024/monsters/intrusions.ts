import { stepsAlong } from "../../common/squares.ts";
import type { Creature } from "../../engine/creature.ts";
import { freePlaces } from "../../engine/free-squares.ts";
import { distanceBetween, SQUARE } from "../../engine/geometry.ts";
import type { IntentOf } from "../../engine/intent.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { Run } from "../../engine/run.ts";
import { feetSchema } from "../../engine/schema.ts";
import type { Place } from "../../engine/snapshot.ts";
import type { Strike } from "../../engine/use.ts";
import { isFirstThisTurn } from "../combat/economy.ts";
import { announce } from "../combat/triggers.ts";
import { causedBy, swallowed } from "./victims.ts";

function othersOnBoard(run: Run, creatureId: string): [string, Place][] {
  return [...run.snapshot.scene.places.keys()].flatMap((id): [string, Place][] => {
    const place = id !== creatureId && run.snapshot.creatures.has(id) ? run.place(id) : undefined;
    return place ? [[id, place]] : [];
  });
}

function minds({ features }: Creature, occasion: string): boolean {
  return features.some(({ actions }) => actions.some(({ trigger }) => trigger?.on === occasion));
}

/** Announces each space that a path enters, from the square where it does, once a turn. */
export function enterSpaces(run: Run, { by, path }: IntentOf<"moved">): void {
  const present = run.place(by);
  if (!present) return;
  const [steps, intrudes] = [stepsAlong(path), minds(run.creature(by), "entersSpace")];
  const entries = othersOnBoard(run, by)
    .filter(([id]) => intrudes || minds(run.creature(id), "isEntered"))
    .flatMap(([id, place]) => {
      const inside = steps.map((point) => distanceBetween({ ...present, ...point }, place) === 0);
      const index = inside.findIndex((isInside, at) => isInside && inside[at - 1] === false);
      const point = steps[index];
      return point ? [{ id, index, point }] : [];
    });
  for (const { id, point } of entries.sort((a, b) => a.index - b.index)) {
    if ([by, id].some((each) => run.figures(each).conditions.has("dead"))) continue;
    if (!isFirstThisTurn(run, id, `entered:${by}`)) continue;
    run.moveTo(by, point);
    announce({ run, on: "entersSpace", subjectId: by, foeId: id });
    announce({ run, on: "isEntered", subjectId: id, foeId: by });
    run.moveTo(by, present);
  }
}

/** Those that a creature has swallowed go where it does. */
export function carryWithin(run: Run, { by, path }: IntentOf<"moved">): void {
  const end = path.at(-1);
  if (end) for (const [id] of causedBy(run, by, swallowed.is)) run.moveTo(id, end, run.place(by)?.elevation);
}

export function endMove(run: Run, { by, path }: IntentOf<"moved">): void {
  const [present, end] = [run.place(by), path.at(-1)];
  if (!present || !end) return;
  const isThere = present.x === end.x && present.y === end.y;
  if (!isThere) run.moveTo(by, end);
  announce({ run, on: "endsMove", subjectId: by });
  if (!isThere) run.moveTo(by, present);
}

/** The free place nearest to `beside` that a creature fits in, and how far from it that is. */
function spotBeside(run: Run, creatureId: string, besideId: string): { spot: Place; feet: number } | undefined {
  const [own, beside] = [run.place(creatureId), run.place(besideId)];
  if (!own || !beside) return undefined;
  const taken = othersOnBoard(run, creatureId).map(([, place]) => place);
  const ground = { taken, walls: run.snapshot.scene.walls, edge: { x: Infinity, y: Infinity } };
  const [spot = beside] = freePlaces(ground, beside, own.space, 1);
  return { spot, feet: distanceBetween(spot, beside, true) || Infinity };
}

/** A target that shares its user's space goes to the nearest free one. */
export const stepAside = defineEffect({
  kind: "stepAside",
  order: 45,
  qualities: [],
  fields: {},
  describe: () => msg("Monsters24.stepAside"),
  land({ run, use, targetId }) {
    const found = run.distance(targetId, use.userId) === 0 ? spotBeside(run, targetId, use.userId) : undefined;
    if (!found) return;
    run.moveTo(targetId, found.spot);
    run.note(targetId, msg("Monsters24.stepAside"));
  },
});

/** Gives the fact "cornered" to a target that would have to step aside, and cannot. */
export function findCornered({ run, use, targetId, facts }: Strike): boolean {
  const found = use.action.effects.some(stepAside.is) ? spotBeside(run, targetId, use.userId) : undefined;
  if (found && found.feet > SQUARE) facts.add("cornered");
  return true;
}

/** 24-MAGIC-2: its user teleports up to `feet`, to a free space `within` so many feet of the target. */
export const closeIn = defineEffect({
  kind: "closeIn",
  order: 45,
  qualities: [],
  fields: { feet: feetSchema, within: feetSchema },
  describe: ({ feet, within }) => msg("Monsters24.closeIn", { distance: { feet }, within: { feet: within } }),
  land({ run, use: { userId }, targetId }, effects) {
    for (const { feet, within } of effects) {
      const [own, found] = [run.place(userId), spotBeside(run, userId, targetId)];
      if (!own || !found) continue;
      const distance = distanceBetween(own, found.spot, true);
      if (found.feet > within || distance > feet) {
        run.note(userId, msg("Monsters24.noSpace"), { tone: "failure" });
        continue;
      }
      run.moveTo(userId, found.spot);
      run.note(userId, msg("Fifth.teleports", { distance: { feet: distance } }), { rule: "24-MAGIC-2" });
    }
  },
});
