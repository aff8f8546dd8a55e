import type { ActionInput } from "../../../rules/engine/action.ts";
import type { Clause, ClauseOf } from "../clauses.ts";
import type { Line, Script } from "./script.ts";
import { anyOf, atMost, noneOf } from "./tests.ts";

export type Aim = Pick<ActionInput, "range" | "area" | "maxTargets" | "affects" | "needsSight">;

/** What a target must be. */
function requirements(script: Script, lines: readonly Line[]): string[] {
  const [held, having, except] = [
    script.take("held", lines),
    script.take("having", lines),
    script.take("except", lines),
  ];
  return [
    ...(held ? [held.conditions.map((id) => `holds:${id}`).join("|")] : []),
    ...(having ? [anyOf(having.conditions) + (having.willing ? "|consenting" : "")] : []),
    ...(except ? noneOf(except.kinds) : []),
    ...(script.take("atZero", lines) ? ["foe:state:atZero"] : []),
    ...(script.take("seeing", lines) ? ["seenByFoe"] : []),
    ...(script.take("unaffected", lines) ? ["!affected"] : []),
  ];
}

/** Whom an action reaches, from the words around its saving throw. Undefined where they name nobody. */
export function readAim(script: Script, lines: readonly Line[]): Aim | undefined {
  const take = <Id extends Clause["is"]>(id: Id): ClauseOf<Id> | undefined => script.take(id, lines);
  const [each, named] = [take("each"), take("one")];
  const ally = take("selfOrOne");
  const one = named ?? take("oneTarget") ?? ally;
  const area = take("area");
  const gulp = lines[0]?.clauses.find((clause) => clause.is === "swallows");
  if (gulp) return { range: { type: "reach" }, maxTargets: 1, affects: [atMost(gulp.size), "holds:grappled"] };
  if (!each && !one && !area) return undefined;
  const whom = (each ?? named)?.whom;
  const [within, inSpace, seen, chosen] = [
    take("within") ?? take("atDeparture"),
    take("inSpace"),
    take("seen"),
    take("chosen"),
  ];
  const atPoint = [take("atPoint"), take("fromPoint")].some(Boolean);
  take("fromSelf");
  const affects = [
    ...(whom?.size ? [atMost(whom.size)] : []),
    ...(whom?.states ? [anyOf(whom.states)] : []),
    ...(whom?.kinds ? [anyOf(whom.kinds)] : []),
    ...(ally?.heeding ? ["seenByFoe|!foe:deafened"] : []),
    ...requirements(script, lines),
  ];
  const limits = affects.length > 0 ? { affects } : {};
  const feet = within?.feet ?? (inSpace ? 0 : undefined);
  const side = chosen || whom?.side === "enemy" ? { affects: "enemies" as const } : {};
  if (area) {
    const width = area.width && { [area.shape === "cylinder" ? "height" : "width"]: area.width };
    const range = atPoint && feet !== undefined ? { type: "fixed" as const, feet } : { type: "personal" as const };
    return { range, area: { shape: area.shape, feet: area.feet, ...width, ...side }, ...limits };
  }
  if (each && feet !== undefined)
    return { range: { type: "personal" }, area: { shape: "emanation", feet, ...side }, ...limits };
  return {
    ...(feet !== undefined && { range: { type: "fixed", feet } }),
    ...(one && { maxTargets: 1 }),
    ...(seen && { needsSight: true }),
    ...limits,
  };
}
