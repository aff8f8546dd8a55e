import { directionOf, middleOf } from "../../common/sight-lines.ts";
import { type Message, msg, type Phrase } from "../../engine/message.ts";
import { figureName, sum, type Term } from "../../engine/modifiers.ts";
import type { Run } from "../../engine/run.ts";
import { isBlocked } from "../../engine/walls.ts";
import { rollD20 } from "../tests.ts";
import { paceOf } from "./bearing.ts";
import { ETHEREAL_SIGHT, isMaterial, sharePlane } from "./ether.ts";
import { pinpoint } from "./locating.ts";

export const NOTICE_RANGE = 30;
export const PINPOINT_MARGIN = 20;
const GAS_DC = 15;
const DOOR = 5;
const STONE_WALL = 15;

/** Everyone on the board who is not on the searcher's side. */
export function strangersTo(run: Run, searcherId: string): string[] {
  const { scene, creatures } = run.snapshot;
  return [...scene.places.keys()].filter((id) => creatures.has(id) && !run.areAllies(searcherId, id));
}

export function whereabouts(run: Run, searcherId: string, foundId: string): Record<string, Phrase> {
  return { distance: { feet: run.distance(searcherId, foundId) }, direction: directionOf(run, searcherId, foundId) };
}

interface Search {
  run: Run;
  by: string;
  total: number;
  rule: string;
}

export function startSearch(run: Run, by: string, skill: string, rule: string): Search {
  const { total, roll } = rollD20(run, { of: by, by }, "check", run.rules.figure(run.figures(by), skill));
  run.record(by, { total });
  run.note(by, msg("Reason.plain", { name: figureName(skill) }), { roll, rule });
  return { run, by, total, rule };
}

/** Only the GM and the hidden creature's owners read this line, so a failure tells the searcher nothing. */
function beats({ run, total, rule }: Search, id: string, step: string, terms: Term[]): boolean {
  const dc = sum(terms);
  const ruling = run.ruling(id, step, total >= dc.total);
  run.note(id, msg(`Senses.Found.${step}${ruling.value ? "" : "Not"}`, { dc: dc.total }), {
    ...{ rule, ruling, secret: { of: id }, tone: ruling.value ? "success" : "failure" },
    against: { of: id, label: msg("Term.dc"), ...dc },
  });
  return ruling.value;
}

export function notice(search: Search, id: string, terms: Term[], hunch: Message): Message[] {
  const { run, by } = search;
  const passed = beats(search, id, "noticed", terms);
  run.record(id, { passed });
  if (!passed) return [];
  const harder = [...terms, { label: msg("Senses.Term.pinpoint"), value: PINPOINT_MARGIN }];
  if (!beats(search, id, "pinpointed", harder)) return [hunch];
  pinpoint(run, by, id);
  return [msg("Senses.pinpoints", whereabouts(run, by, id))];
}

/** Says each finding once, so that the card does not count heads. */
export function report(run: Run, by: string, findings: Message[], rule: string): void {
  const distinct = new Map(findings.map((finding) => [JSON.stringify(finding), finding]));
  for (const finding of distinct.values()) run.note(by, finding, { rule, tone: "success" });
  if (distinct.size === 0) run.note(by, msg("Senses.nothing"), { rule, tone: "aside" });
}

/** 35-GAS-6. */
export function tellFromMist(search: Search, id: string): Message[] {
  const { run, by } = search;
  const passed = beats({ ...search, rule: "35-GAS-6" }, id, "told", [{ label: msg("Term.base"), value: GAS_DC }]);
  run.record(id, { passed });
  return passed ? [msg("Senses.noMist", whereabouts(run, by, id))] : [];
}

export function muffling(run: Run, by: string, id: string): Term[] {
  const [from, to] = [run.place(by), run.place(id)];
  if (!from || !to) return [];
  const between = run.snapshot.scene.walls.filter(
    (wall) => wall.opaque && isBlocked([wall], middleOf(from), middleOf(to), "solid"),
  );
  // A line through the joint of two stretches of wall crosses both.
  const apart = between.filter(
    (wall, index) =>
      !between
        .slice(0, index)
        .some((other) =>
          [other.from, other.to].some(({ x, y }) => [wall.from, wall.to].some((end) => end.x === x && end.y === y)),
        ),
  );
  return [
    { label: msg("Senses.Term.distance"), value: Math.floor(run.distance(by, id) / 10) },
    ...apart.map(({ door }) => ({
      label: msg(`Senses.Term.${door ? "door" : "wall"}`),
      value: door ? DOOR : STONE_WALL,
    })),
  ];
}

export function isAudible(run: Run, by: string, id: string): boolean {
  const [listener, other] = [run.figures(by), run.figures(id)];
  const pace = paceOf(other);
  if (pace === "inert" || (other.conditions.has("incorporeal") && pace !== "talking")) return false;
  return sharePlane(listener, other) || (isMaterial(other) && run.distance(by, id) <= ETHEREAL_SIGHT);
}
