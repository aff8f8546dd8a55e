import { type Message, msg, type Phrase } from "../../engine/message.ts";
import { figureName, sum, type Term } from "../../engine/modifiers.ts";
import type { Run } from "../../engine/run.ts";
import { isBlocked } from "../../engine/walls.ts";
import { viewByEye, viewOf } from "./senses.ts";
import { rollD20 } from "../tests.ts";
import { paceOf } from "./bearing.ts";
import { ETHEREAL_SIGHT, isMaterial, sharePlane } from "./ether.ts";
import { pinpoint } from "./locating.ts";
import { directionOf, middleOf } from "../../common/sight-lines.ts";

const SPOT_RANGE = 30;
const PINPOINT_MARGIN = 20;
const GAS_DC = 15;
const SPOT_DCS: Record<string, number> = { still: 30, inert: 40 };
const ACTIVE_SPOT_DC = 20;
const HASTE_PENALTIES: Record<string, number> = { fullSpeed: -4, running: -20 };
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

function startSearch(run: Run, by: string, skill: string, rule: string): Search {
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

function notice(search: Search, id: string, terms: Term[], hunch: Message): Message[] {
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
function tellFromMist(search: Search, id: string): Message[] {
  const { run, by } = search;
  const passed = beats({ ...search, rule: "35-GAS-6" }, id, "told", [{ label: msg("Term.base"), value: GAS_DC }]);
  run.record(id, { passed });
  return passed ? [msg("Senses.noMist", whereabouts(run, by, id))] : [];
}

/** 35-INV-4, 35-INV-9. */
export function spot(run: Run, by: string): void {
  const search = startSearch(run, by, "skill.spot", "35-INV-4");
  const findings = strangersTo(run, by).flatMap((id) => {
    const other = run.figures(id);
    const { seen, cause } = viewByEye(run, by, id);
    if (seen) return other.conditions.has("gaseous") ? tellFromMist(search, id) : [];
    if (cause !== "invisible" || run.distance(by, id) > SPOT_RANGE || viewOf(run, by, id).seen) return [];
    const dc = SPOT_DCS[paceOf(other)] ?? ACTIVE_SPOT_DC;
    return notice(search, id, [{ label: msg("Term.base"), value: dc }], msg("Senses.hunch"));
  });
  report(run, by, findings, search.rule);
}

function muffling(run: Run, by: string, id: string): Term[] {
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

function isAudible(run: Run, by: string, id: string): boolean {
  const [listener, other] = [run.figures(by), run.figures(id)];
  const pace = paceOf(other);
  if (pace === "inert" || (other.conditions.has("incorporeal") && pace !== "talking")) return false;
  return sharePlane(listener, other) || (isMaterial(other) && run.distance(by, id) <= ETHEREAL_SIGHT);
}

/** 35-INV-5, 35-INV-9, 35-ETH-3. */
export function listen(run: Run, by: string): void {
  if (run.figures(by).conditions.has("deafened")) run.refuse(msg("Senses.deaf"), "35-INV-5");
  const search = startSearch(run, by, "skill.listen", "35-INV-5");
  const findings = strangersTo(run, by).flatMap((id) => {
    if (!isAudible(run, by, id) || viewOf(run, by, id).seen) return [];
    const other = run.figures(id);
    const pace = paceOf(other);
    const terms = muffling(run, by, id);
    if (pace !== "talking") {
      const { total } = rollD20(run, { of: id, by: id }, "check", run.rules.figure(other, "skill.moveSilently"));
      terms.unshift(
        { label: figureName("skill.moveSilently"), value: total },
        { label: msg(`Senses.Pace.${pace}`), value: HASTE_PENALTIES[pace] ?? 0 },
      );
    }
    // A line for every monster in the dungeon would bury the near ones.
    if (sum(terms).total > search.total + PINPOINT_MARGIN) return [];
    return notice(search, id, terms, msg("Senses.hears", { direction: directionOf(run, by, id) }));
  });
  report(run, by, findings, search.rule);
}
