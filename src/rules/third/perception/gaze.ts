import * as v from "valibot";
import { immunityKey } from "../../common/saved-once.ts";
import type { Action } from "../../engine/action.ts";
import { describeDuration, ROUND } from "../../engine/duration.ts";
import type { FeatureInput } from "../../engine/feature.ts";
import { traitsOf } from "../../engine/figures.ts";
import type { IntentOf } from "../../engine/intent.ts";
import { hasLineOfSight } from "../../engine/line-of-effect.ts";
import { list, msg, type Phrase, term, type Text } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { durationSchema } from "../../engine/schema.ts";
import { planUse, type Strike, type Use } from "../../engine/use.ts";
import { stanceOf, STANCES } from "./eyes.ts";
import { immuneTo } from "../../common/immunity.ts";
import { quality } from "../../common/qualities.ts";
import { viewByEye } from "./senses.ts";
import { rollChance } from "../tests.ts";
import { hasVanished } from "../magic/antimagic.ts";

const AVERTED_CHANCE = 50;
const DEFAULT_RANGE = 30;
const VEIL = "veilGaze";

/** 35-GAZE-1: the gaze action of the same feature also meets everyone in range, as their turns start. */
export const gaze = defineTrait({
  kind: "gaze",
  /** `immunity` is how long a successful save protects from it. */
  fields: { allies: v.optional(v.boolean(), false), immunity: v.optional(durationSchema) },
  natureOf: () => "su",
  grants: () => [quality.make({ id: "gazer" })],
  describe: ({ allies, immunity }, scope) =>
    list([
      msg(allies ? "Space.gazeAtAll" : "Space.gazeAtFoes"),
      ...(immunity === undefined ? [] : [msg("Space.immuneAfterSave", { time: describeDuration(immunity, scope) })]),
    ]),
});

/** 35-GAZE-5, 35-GAZE-8. */
export function allowGaze({ run, userId, facts }: Use): void {
  const { conditions, scores } = run.figures(userId);
  if (scores.int === null && facts.has(`feature:${VEIL}`)) run.refuse(msg("Space.mindlessGaze"), "35-GAZE-8");
  if (!facts.has("descriptor:gaze")) return;
  if (conditions.has("invisible")) run.refuse(msg("Refusal.invisibleGaze"), "35-GAZE-5");
  if (conditions.has("gazeVeiled")) run.refuse(msg("Space.gazeIsVeiled"), "35-GAZE-8");
}

/** 35-GAZE-7. */
function seesGazer(run: Run, viewerId: string, gazerId: string): boolean {
  const [viewer, gazer] = [run.place(viewerId), run.place(gazerId)];
  if (viewer && gazer && !hasLineOfSight(run.snapshot.scene.walls, viewer, gazer)) return false;
  return viewByEye(run, viewerId, gazerId).seen && !run.figures(viewerId).conditions.has("unconscious");
}

function isGazeAction({ descriptors }: Action): boolean {
  return descriptors.includes("gaze");
}

function gazesOf(run: Run, gazerId: string, viewerId: string): IntentOf<"use">[] {
  const figures = run.figures(gazerId);
  if (!figures.traits.has(gaze.kind) || run.place(gazerId)?.hidden || hasVanished(figures)) return [];
  if (["dead", "unconscious", "invisible", "gazeVeiled"].some((id) => figures.conditions.has(id))) return [];
  return traitsOf(figures, gaze).flatMap(({ trait, source: { feature } }) => {
    const action = feature?.actions.find(isGazeAction);
    if (!feature || !action || (!trait.allies && run.areAllies(gazerId, viewerId))) return [];
    const intent = { kind: "use" as const, by: gazerId, on: [viewerId], feature: feature.id, action: action.id };
    const { range = DEFAULT_RANGE } = planUse(run, intent);
    const key = immunityKey(gazerId, feature.id);
    if (run.distance(gazerId, viewerId) > range || run.creature(viewerId).running.some((each) => each.key === key)) {
      return [];
    }
    return { ...intent, passive: trait.immunity === undefined ? {} : { immunity: { key, duration: trait.immunity } } };
  });
}

/** 35-GAZE-1: each gaze that a creature can see as its turn starts gets a card of its own. */
export function faceGazes(run: Run, viewerId: string): void {
  const viewer = run.figures(viewerId);
  if (!run.place(viewerId) || viewer.conditions.has("dead") || immuneTo(viewer, ["gaze"])) return;
  for (const gazerId of run.snapshot.scene.places.keys()) {
    if (gazerId === viewerId || !run.snapshot.creatures.has(gazerId)) continue;
    const gazes = gazesOf(run, gazerId, viewerId);
    if (gazes.length > 0 && seesGazer(run, viewerId, gazerId)) run.followUps.push(...gazes);
  }
}

/** 35-GAZE-2, 35-GAZE-3: a player's creature with no stance is asked, and holds its answer until its next turn. */
function askForStance({ run, use, targetId }: Strike): void {
  const target = run.figures(targetId);
  const isPlayers = target.creature.profile.character || run.place(targetId)?.side === "friendly";
  if (!use.passive || !isPlayers || stanceOf(target)) return;
  const options = ["look", ...STANCES.toReversed()].map((id) => ({ id, label: msg(`Space.Eyes.${id}`) }));
  const answer = run.ask(targetId, "eyes", msg("Space.Eyes.prompt", { name: { creature: use.userId } }), options);
  if (answer === "look") return;
  const ends = { at: run.now + ROUND, turnOf: targetId };
  run.start(targetId, { key: answer, name: term("Condition", answer), conditions: [answer], ends });
}

function escapesByChance({ run, targetId }: Strike, purpose: string, percent: number, cause: Phrase): boolean {
  const { face, roll } = rollChance(run, targetId, purpose);
  const averts = purpose === "avert";
  const ruling = run.ruling(targetId, averts ? "gazeAverted" : "gazeMissed", face <= percent);
  const message = msg(ruling.value ? "Reason.gazeMissed" : "Reason.gazeMet", { percent, cause });
  run.note(targetId, message, { rule: averts ? "35-GAZE-2" : "35-GAZE-6", ruling, roll });
  return ruling.value;
}

/** 35-GAZE-8: only the GM can know that it was an image or a reflection that the creature saw. */
function seesOnlyImage({ run, targetId }: Strike): boolean {
  const ruling = run.ruling<boolean>(targetId, "gazeImage", false);
  const message = msg(ruling.value ? "Space.seesImage" : "Space.seesGazer");
  run.note(targetId, message, { rule: "35-GAZE-8", ruling, tone: "aside" });
  return ruling.value;
}

/** 35-GAZE-2, 35-GAZE-3, 35-GAZE-6, 35-GAZE-7: only the eyes can meet a gaze. */
export function meetGaze(strike: Strike): boolean {
  const { run, use, targetId } = strike;
  if (!use.facts.has("descriptor:gaze")) return true;
  if (!seesGazer(run, targetId, use.userId)) {
    run.note(targetId, msg("Reason.cannotSeeGaze"), { rule: "35-GAZE-7" });
    return false;
  }
  askForStance(strike);
  const stance = stanceOf(run.figures(targetId));
  if (stance === "eyesClosed") {
    run.note(targetId, msg("Space.eyesShut"), { rule: "35-GAZE-3", tone: "success" });
    return false;
  }
  if (!use.unrestricted && seesOnlyImage(strike)) return false;
  if (stance && escapesByChance(strike, "avert", AVERTED_CHANCE, term("Sight", stance))) return false;
  const { missChance, cause } = viewByEye(run, targetId, use.userId);
  return !cause || !escapesByChance(strike, "missChance", missChance, term("Sight", cause));
}

function toggle(key: string, name: Text, when: string[], ends: string[], starts?: string): FeatureInput {
  const effects = [
    ...ends.map((id) => ({ kind: "end", names: [id], when: [`self:${id}`] })),
    ...(starts === undefined ? [] : [{ kind: "condition", id: starts }]),
  ];
  const action = { nature: "ex", activation: "free", descriptors: ["mental"], range: { type: "personal" } } as const;
  const actions = [{ ...action, descriptors: [...action.descriptors], when, effects }];
  return { id: key, key, name, type: "ability", tags: ["senses"], actions };
}

/** Stances that hold until they are changed, and the gazer's own switch. */
export const GAZE_FEATURES: FeatureInput[] = [
  toggle(
    "avertEyes",
    { en: "Avert eyes", fr: "Détourner le regard" },
    ["!self:eyesAverted"],
    ["eyesClosed"],
    "eyesAverted",
  ),
  toggle("closeEyes", { en: "Close eyes", fr: "Fermer les yeux" }, ["!self:eyesClosed"], ["eyesAverted"], "eyesClosed"),
  toggle(
    "openEyes",
    { en: "Look again", fr: "Regarder de nouveau" },
    ["self:eyesAverted|self:eyesClosed"],
    [...STANCES],
  ),
  toggle(
    VEIL,
    { en: "Veil gaze", fr: "Voiler son regard" },
    ["self:quality:gazer", "!self:gazeVeiled"],
    [],
    "gazeVeiled",
  ),
  toggle("unveilGaze", { en: "Unveil gaze", fr: "Dévoiler son regard" }, ["self:gazeVeiled"], ["gazeVeiled"]),
];
