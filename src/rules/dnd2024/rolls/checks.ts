import { senseRange } from "../../common/senses.ts";
import { againstDc } from "../../common/shown-rolls.ts";
import { type Figures, scopeAgainst } from "../../engine/figures.ts";
import type { IntentOf } from "../../engine/intent.ts";
import { InputError, msg, term } from "../../engine/message.ts";
import { figureName, sum, type Term } from "../../engine/modifiers.ts";
import type { Run } from "../../engine/run.ts";
import { figure, kindOfTest, passiveScore, testScope } from "../creature/figure.ts";
import { isObject } from "../creature/objects.ts";
import { lightFor, sees } from "../creature/senses.ts";
import { causersOf } from "../lasting/running.ts";
import { SAVES, SOCIAL_SKILLS } from "../tables.ts";
import { type D20Test, rollTest, shownRoll, spendOnRoll, succeeds, totalOf } from "./d20.ts";
import type { Edge } from "./edges.ts";
import { certainFailure, makeSave, rollSave } from "./saves.ts";

export interface CheckRequest extends Omit<IntentOf<"check">, "kind"> {
  edges?: Edge[];
  rule?: string;
}

function hindrance(id: string): Edge {
  return { mode: "disadvantage", label: term("Condition", id) };
}

/** 24-BLIND-1, 24-DEAF-1, 24-LIGHT-1, 24-LIGHT-2. A string is the condition that makes the check fail. */
function whatSenseGives(run: Run, { by, figure: name, sense: given, about = by }: CheckRequest): Edge[] | string {
  const figures = run.figures(by);
  const { conditions } = figures;
  const used = given ?? (name === "skill.perception" ? "sight" : "other");
  if (used === "hearing") return ["deafened", "silenced"].find((id) => conditions.has(id)) ?? [];
  if (used !== "sight" || senseRange(figures, "blindsight") >= run.distance(by, about)) return [];
  const blind = ["blinded", "unconscious", "heavilyObscured"].find((id) => conditions.has(id));
  const light = lightFor(run, by, about);
  if (blind !== undefined || light === "dark") return blind ?? "heavilyObscured";
  return light === "dim" || conditions.has("lightlyObscured") ? [hindrance("lightlyObscured")] : [];
}

/** 24-CHARM-2. */
function charmEdges(run: Run, { by, figure: name, about }: CheckRequest): Edge[] {
  const isSocial = name === "check.cha" || SOCIAL_SKILLS.some((skill) => name === `skill.${skill}`);
  if (!isSocial || about === undefined || !causersOf(run, about, "charmed").includes(by)) return [];
  return [{ mode: "advantage", label: msg("Fifth.Edge.charmer") }];
}

export function situationOf({ mode, bonus = 0 }: Pick<CheckRequest, "mode" | "bonus">): {
  edges: Edge[];
  extra: Term[];
} {
  const label = msg("Term.situational");
  return { edges: mode ? [{ mode, label }] : [], extra: [{ label, value: bonus }] };
}

/** An ability check. With no DC it passes, unless something makes it fail. */
export function makeCheck(run: Run, request: CheckRequest): { passed: boolean; total: number } {
  const { by, figure: checked, dc, about, rule = "24-D20-1" } = request;
  const [figures, kind, name] = [run.figures(by), kindOfTest(checked), figureName(checked)];
  if (isObject(figures)) run.refuse(msg("Fifth.Refusal.objectChecks"), "24-OBJ-1");
  const sensed = whatSenseGives(run, request);
  if (typeof sensed === "string") {
    const ruling = run.ruling(by, "passed", false);
    const message = msg("Fifth.failsOutright", { name, cause: term("Condition", sensed) });
    run.note(by, message, { rule: sensed === "deafened" ? "24-DEAF-1" : "24-BLIND-1", ruling, tone: "failure" });
    run.record(by, { passed: ruling.value });
    return { passed: ruling.value, total: 0 };
  }
  const scope = testScope(
    figures,
    kind,
    about === undefined ? figures.scope : scopeAgainst(figures, run.figures(about)),
  );
  const situation = situationOf(request);
  const bonus = sum([...figure(figures, checked, scope).terms, ...situation.extra]);
  const edges = [...sensed, ...charmEdges(run, request), ...situation.edges, ...(request.edges ?? [])];
  const test = rollTest({ run, by, of: by, purpose: "check", kind, scope, bonus, edges, target: dc, foeId: about });
  spendOnRoll(test, by, "check");
  const total = totalOf(test);
  run.record(by, { total });
  if (dc === undefined) {
    run.note(by, msg("Reason.plain", { name }), { roll: shownRoll(test) });
    return { passed: true, total };
  }
  const ruling = run.ruling(by, "passed", succeeds(test) === true);
  run.record(by, { passed: ruling.value });
  run.note(by, msg(ruling.value ? "Reason.testPassed" : "Reason.testFailed", { name }), {
    rule,
    ...againstDc(shownRoll(test), ruling, about ?? by, dc),
  });
  return { passed: ruling.value, total };
}

/** Of several skills that would do, the one that the creature is best at. */
export function bestSkill(figures: Figures, skills: readonly string[]): string {
  const worth = (name: string): number => passiveScore(figures, name).total;
  return skills
    .map((id) => (SAVES.has(id) ? `check.${id}` : `skill.${id}`))
    .reduce((a, b) => (worth(b) > worth(a) ? b : a));
}

/** One D20 Test from a sheet. */
export function check(run: Run, intent: IntentOf<"check">): void {
  const { by, figure: name, dc } = intent;
  if (!name.startsWith("save.")) return void makeCheck(run, intent);
  if (!SAVES.has(name.slice("save.".length))) throw new InputError(msg("Error.unknownFigure", { figure: name }));
  const request = { figure: name, from: by, ...situationOf(intent) };
  const figures = run.figures(by);
  if (dc === undefined && certainFailure(figures, kindOfTest(name), figures.scope) === undefined) {
    const test = rollSave(run, by, request);
    run.record(by, { total: totalOf(test) });
    return run.note(by, msg("Reason.plain", { name: figureName(name) }), { roll: shownRoll(test) });
  }
  const { saved, total } = makeSave(run, by, { ...request, dc: dc ?? 0 });
  run.record(by, { passed: saved, saved, ...(total !== undefined && { total }) });
}

/** 24-FRIGHT-1. A source that nobody named counts as seen. */
export function fearEdge({ run, by, kind, edges }: D20Test): void {
  if (kind.names.includes("save") || !run.figures(by).conditions.has("frightened")) return;
  const isInSight = (id: string | undefined): boolean =>
    id === undefined || (run.snapshot.creatures.has(id) && sees(run, by, id));
  if (causersOf(run, by, "frightened").some(isInSight)) edges.push(hindrance("frightened"));
}
