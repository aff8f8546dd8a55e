import type { Running } from "../../engine/creature.ts";
import { type Held, scopeWithin, traitsOf } from "../../engine/figures.ts";
import { evaluate, type Scope } from "../../engine/formula.ts";
import { msg } from "../../engine/message.ts";
import { type Breakdown, sum, type Term } from "../../engine/modifiers.ts";
import type { PieceOf } from "../../engine/pieces.ts";
import type { ShownRoll } from "../../engine/resolution.ts";
import type { Run } from "../../engine/run.ts";
import type { TestKind } from "../creature/figure.ts";
import { distinct } from "../creature/stacking.ts";
import { fifthOf } from "../hooks.ts";
import { describeEdges, type Edge, edgesOf, type Mode, modeOf } from "./edges.ts";
import { advantage, bonusDie, disadvantage } from "./traits.ts";

type Die = ShownRoll["dice"][number];

export interface TestRequest {
  run: Run;
  /** Whose test it is. */
  by: string;
  /** Whom the dice are filed under, and the card's line is about. */
  of: string;
  purpose: string;
  kind: TestKind;
  scope: Scope;
  bonus: Breakdown;
  /** Besides those of the creature's own traits. */
  edges?: Edge[];
  /** The DC or AC. */
  target?: number | undefined;
  /** The other creature involved. */
  foeId?: string | undefined;
}

/** A D20 Test under way. */
export interface D20Test extends Omit<TestRequest, "bonus" | "edges"> {
  edges: Edge[];
  terms: Term[];
  mode: Mode;
  faces: number[];
  /** Dice that were rolled again. */
  replaced: number[];
  /** The ids of the features and running effects that counted. */
  sources: Set<string>;
  /** Something has made it a success, whatever the dice show. */
  granted?: boolean;
}

/** 24-ADV-1. */
export function faceOf({ faces, mode }: D20Test): number {
  return mode === "disadvantage" ? Math.min(...faces) : Math.max(...faces);
}

export function totalOf(test: D20Test): number {
  return faceOf(test) + sum(test.terms).total;
}

/** 24-D20-1, 24-ATK-1, 24-ATK-3. Undefined where nobody has said what it must reach. */
export function succeeds(test: D20Test, target = test.target): boolean | undefined {
  if (test.granted) return true;
  if (target === undefined) return undefined;
  const face = faceOf(test);
  if (test.kind.names.includes("attack") && (face === 1 || face === 20)) return face === 20;
  return totalOf(test) >= target;
}

/** The lower die is rolled again, and the new roll stands. */
export function rollAgain(test: D20Test): void {
  const lowest = Math.min(...test.faces);
  test.replaced.push(lowest);
  test.faces[test.faces.indexOf(lowest)] = test.run.rollOne(test.of, test.purpose, 20);
}

export function shownRoll(test: D20Test): ShownRoll {
  const kept = test.faces.indexOf(faceOf(test));
  const dice: Die[] = [
    ...test.faces.map((face, index) => ({ sides: 20, face, ...(index !== kept && { dropped: true }) })),
    ...test.replaced.map((face) => ({ sides: 20, face, dropped: true })),
  ];
  return { by: test.by, dice, terms: sum(test.terms).terms, total: totalOf(test) };
}

export function bonusDiceFor({ run, by, kind, scope }: D20Test): Held<PieceOf<typeof bonusDie>>[] {
  const held = traitsOf(run.figures(by), bonusDie, scope);
  return distinct(held.filter(({ trait }) => trait.to.some((name) => kind.names.includes(name))));
}

export function addBonusDie(test: D20Test, { trait, source }: Held<PieceOf<typeof bonusDie>>): void {
  const sides = Math.max(1, evaluate(trait.sides, scopeWithin(test.run.figures(test.by), source.feature)));
  const face = test.run.rollOne(test.by, "bonusDie", sides);
  const label = msg("Describe.from", { what: source.name, source: msg("Card.die", { sides }) });
  test.terms.push({ label, value: trait.subtract ? -face : face });
  test.sources.add(source.id);
}

/** Gathers Advantage and Disadvantage, names each source, rolls, and lets features change the roll. */
export function rollTest(request: TestRequest): D20Test {
  const { run, by, of, purpose, kind, scope, foeId, target, bonus, edges = [] } = request;
  const { beforeRoll, afterRoll } = fifthOf(run.rules);
  const test: D20Test = {
    run,
    by,
    of,
    purpose,
    kind,
    scope,
    foeId,
    target,
    terms: [...bonus.terms],
    mode: "normal",
    faces: [],
    replaced: [],
    sources: new Set(),
    edges: [...edgesOf(run.figures(by), kind.names, scope), ...edges],
  };
  for (const step of beforeRoll.values()) step(test);
  test.mode = modeOf(test.edges);
  for (const { sourceId } of test.edges) if (sourceId !== undefined) test.sources.add(sourceId);
  if (test.edges.length > 0) {
    run.note(of, describeEdges(test.edges), { rule: test.mode === "normal" ? "24-ADV-2" : "24-ADV-1" });
  }
  // One at a time, so that a scenario or a player gives each die by itself.
  test.faces = (test.mode === "normal" ? [1] : [1, 2]).map(() => run.rollOne(of, purpose, 20));
  for (const held of bonusDiceFor(test)) if (!held.trait.optional) addBonusDie(test, held);
  for (const step of afterRoll.values()) step(test);
  return test;
}

/** Ends what lasted until this kind of roll. One that is meant for other rolls, or another foe, waits for them. */
export function spendOnRoll({ run, sources }: D20Test, creatureId: string, event: string): void {
  const isChoosy = ({ traits }: Running): boolean =>
    traits.some((trait) => advantage.is(trait) || disadvantage.is(trait) || bonusDie.is(trait));
  for (const running of run.creature(creatureId).running) {
    if (running.endsOn?.includes(event) && (sources.has(running.id) || !isChoosy(running)))
      run.end(creatureId, running);
  }
}
