import { distanceBetween, SQUARE } from "../../engine/geometry.ts";
import { msg } from "../../engine/message.ts";
import { performUse } from "../../engine/pipeline.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import type { Place } from "../../engine/snapshot.ts";
import { planUse, type Strike, type Use } from "../../engine/use.ts";
import { rollAttack } from "../combat/attack.ts";
import { attackBonus } from "../combat/attack-bonus.ts";
import { viewOf } from "./senses.ts";
import { rollD20 } from "../tests.ts";
import { isIncorporealTo, sharePlane } from "./ether.ts";
import { pinpoint } from "./locating.ts";
import { report, whereabouts } from "./noticing.ts";
import { COMPASS, hasClearLine, outlookOf, sideOfSpace } from "../../common/sight-lines.ts";

/** The squares that lie so many east and south of a creature's space. Level with a large creature, that is several. */
function squaresFrom({ run, userId }: Use, east: number, south: number): Place[] {
  const place = run.place(userId) ?? run.refuse(msg("Senses.needsToken"));
  const side = sideOfSpace(place);
  const along = (start: number, steps: number): number[] =>
    steps === 0
      ? Array.from({ length: Math.round(side / SQUARE) }, (_, index) => start + index * SQUARE)
      : [start + steps * SQUARE + (steps > 0 ? side - SQUARE : 0)];
  const { elevation } = place;
  return along(place.x, east)
    .flatMap((x) => along(place.y, south).map((y) => ({ x, y, elevation, space: SQUARE })))
    .filter((square) => hasClearLine(run.snapshot.scene.walls, outlookOf(place), outlookOf(square), "solid"));
}

function unseenIn({ run, userId }: Use, squares: Place[]): string[] {
  return [...run.snapshot.scene.places.keys()].filter((id) => {
    const place = run.place(id);
    if (!place || !squares.some((square) => distanceBetween(square, place) === 0)) return false;
    return run.snapshot.creatures.has(id) && !viewOf(run, userId, id).seen;
  });
}

/** Keeps from other players what was said of a creature, or of the empty air, since the reason numbered `first`. */
function hush(run: Run, first: number, id: string): void {
  for (const reason of run.reasons.slice(first)) if (reason.subject === id) reason.secret = { of: id };
}

/** 35-INV-6: the chosen square and the next one clockwise. */
export function grope(use: Use): void {
  const { run, userId, choices } = use;
  const chosen = COMPASS.findIndex(([name]) => name === (choices.variant ?? "north"));
  const ways = [...COMPASS, ...COMPASS].slice(chosen, chosen + 2);
  const squares = ways.flatMap(([, east, south]) => squaresFrom(use, east, south));
  const findings = unseenIn(use, squares).flatMap((targetId) => {
    const [user, target, first] = [run.figures(userId), run.figures(targetId), run.reasons.length];
    if (!sharePlane(user, target) || isIncorporealTo(user, target)) return [];
    const improvised = { name: use.feature?.name, range: { type: "reach" }, attack: { touch: true } };
    const touch = planUse(run, { kind: "use", by: userId, on: [targetId], improvised });
    if (!rollAttack({ run, use: touch, targetId, facts: new Set() })) {
      hush(run, first, targetId);
      return [];
    }
    pinpoint(run, userId, targetId);
    return [msg("Senses.pinpoints", whereabouts(run, userId, targetId))];
  });
  report(run, userId, findings, "35-INV-6");
}

function chooseAttack({ run, userId }: Use): { feature: string; action: string } {
  const attacks = run
    .figures(userId)
    .creature.features.filter(({ type, active }) => active || type !== "weapon")
    .flatMap((feature) =>
      feature.actions
        .filter(({ attack, area }) => attack && !area)
        .map(({ id, name }) => ({ feature: feature.id, action: id, label: name ?? feature.name, key: feature.key })),
    );
  const options = attacks.map(({ key, action, label }) => ({ id: `${key}.${action}`, label }));
  const answer = options.length > 1 ? run.ask(userId, "attack", msg("Senses.whichAttack"), options) : options[0]?.id;
  const { feature, action } =
    attacks[options.findIndex(({ id }) => id === answer)] ?? run.refuse(msg("Senses.noAttack"));
  return { feature, action };
}

/** An attack on an empty square is rolled and paid for like any other. */
export function strikeAir({ run, use, targetId }: Strike): boolean {
  const { attack } = use.action;
  if (targetId !== NOBODY || !attack) return true;
  const { roll } = rollD20(run, { of: use.userId, by: use.userId }, "attack", attackBonus(use, attack));
  run.note(NOBODY, msg("Senses.wrongSquare"), { rule: "35-INV-7", roll, tone: "aside" });
  return false;
}

/** 35-INV-7: a miss reads the same whether or not anyone was there. */
export function attackSquare(use: Use): void {
  const { run, userId, variables } = use;
  const squares = squaresFrom(use, variables["input.east"] ?? 0, variables["input.south"] ?? 0);
  const [targetId = NOBODY] = unseenIn(use, squares);
  const intent = { kind: "use" as const, by: userId, on: [targetId], ...chooseAttack(use) };
  const attack = planUse(run, intent);
  const [place, range = Infinity] = [run.place(userId), attack.range];
  if (!squares.some((square) => place && distanceBetween(place, square) <= range)) {
    run.refuse(msg("Senses.squareOutOfReach", { name: attack.name }), "35-INV-7");
  }
  const first = run.reasons.length;
  performUse(run, intent, attack);
  if (run.outcomes.get(targetId)?.hit) return;
  const roll = run.reasons.slice(first).find((reason) => reason.roll?.by === userId)?.roll;
  hush(run, first, targetId);
  run.note(userId, msg("Senses.meetsNothing", { name: attack.name }), {
    ...{ rule: "35-INV-7", tone: "failure" },
    ...(roll && { roll }),
  });
}
