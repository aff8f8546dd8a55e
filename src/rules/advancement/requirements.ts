import { ABILITIES } from "../engine/creature.ts";
import type { Feature } from "../engine/feature.ts";
import type { Scope } from "../engine/formula.ts";
import { list, msg, type Phrase, term } from "../engine/message.ts";
import { describePredicate, holds } from "../engine/predicate.ts";
import { type Builder, referenceOf, splitChoice } from "./builder.ts";
import type { Draft } from "./draft.ts";

const REFERENCE = /^[a-z]+\.[^<>=]+$/;
/** What follows the key of a choice that is made again. */
const COPY = /-\d+$/;
const AT_LEAST = /^@(\w+)(?:\.(\w+))? *>= *(\d+)$/;
const NAMED = new Set(["baseAttack", "level", "classLevel", "casterLevel", "manifesterLevel"]);

/** The class whose levels a feature follows. */
export function classOf(feature: Feature | undefined): string | undefined {
  return feature?.type === "class" ? feature.key : feature?.classId;
}

/** What prerequisites and counts may ask. The feature `without` is the one being judged, which cannot qualify itself. */
export function buildScope(draft: Draft, owner?: Feature, without?: string): Scope {
  const { profile } = draft.creature;
  const features = draft.creature.features.filter(({ id }) => id !== without);
  const classId = classOf(owner);
  return {
    fact(name) {
      if (name === "firstClass") return profile.levels[0]?.classId === classId;
      if (!REFERENCE.test(name) || name.startsWith("self:")) return draft.figures(without).scope.fact(name);
      const [reference, values] = splitChoice(name);
      return features.some(
        (each) =>
          referenceOf(each).replace(COPY, "") === reference &&
          values.every((value) => each.origin?.values?.includes(value)),
      );
    },
    variable(name) {
      const figures = draft.figures(without);
      const [root, id = ""] = name.split(".");
      if (root === "score") return figures.scores[ABILITIES.find((each) => each === id) ?? "str"] ?? 0;
      if (root === "tagged") return features.filter(({ tags }) => tags.includes(id)).length;
      if (root === "ranks") return ranksIn(draft, id);
      if (root === "classLevel") return classId === undefined ? figures.level : (figures.classLevels[classId] ?? 0);
      return draft.builder.schedule.variable?.(figures, name) ?? figures.scope.variable(name);
    },
  };
}

export function ranksIn({ creature: { profile } }: Draft, skill: string): number {
  const own = (ranks: Record<string, number>): number => (Object.hasOwn(ranks, skill) ? (ranks[skill] ?? 0) : 0);
  return profile.levels.reduce((total, { skills }) => total + own(skills), own(profile.skills));
}

function nameOf({ entries }: Builder, reference: string): Phrase {
  return entries.get(reference)?.name ?? term("Build.Step", reference.split(".")[1] ?? reference);
}

function describeTest(builder: Builder, test: string): Phrase {
  if (test.startsWith("!")) return msg("Build.Needs.not", { what: describeTest(builder, test.slice(1)) });
  const [, root = "", id = "", least] = AT_LEAST.exec(test) ?? [];
  const count = Number(least);
  if (root === "score") return msg("Build.Needs.score", { name: term("Ability", id), count });
  if (root === "ranks") return msg("Build.Needs.ranks", { name: term("Skill", id), count });
  if (root === "class") return msg("Build.Needs.class", { name: nameOf(builder, `class.${id}`), count });
  if (root === "tagged") return msg("Build.Needs.tagged", { name: term("Tag", id), count });
  if (test.startsWith("self:has:")) return term("Field.Trait", test.slice("self:has:".length));
  if (NAMED.has(root)) return msg(`Build.Needs.${root}`, { count });
  if (!REFERENCE.test(test) || test.startsWith("self:")) return describePredicate([test]);
  const [reference, values] = splitChoice(test);
  const name = nameOf(builder, reference);
  return values.length > 0 ? msg("Build.Needs.same", { name }) : name;
}

export function describeClause(builder: Builder, clause: string): Phrase {
  return list(
    clause.split("|").map((test) => describeTest(builder, test.trim())),
    "or",
  );
}

/** Before a parameter is chosen, any value will do. */
function withoutParameters(clause: string): string[] {
  const loose = clause.startsWith("!") ? clause : clause.replace(/(\b[a-z]+\.\w+):\$\w+/g, "$1");
  return loose.includes("$") ? [] : [loose];
}

/** One phrase for each clause that does not hold. */
export function unmet(builder: Builder, clauses: readonly string[], scope: Scope): Phrase[] {
  return clauses
    .flatMap(withoutParameters)
    .filter((clause) => !holds([clause], scope))
    .map((clause) => msg("Build.Fault.needs", { what: describeClause(builder, clause) }));
}

/** An entry's prerequisites, for its description. */
export function describeRequirements(builder: Builder, clauses: readonly string[]): Phrase[] {
  return clauses.flatMap(withoutParameters).map((clause) => describeClause(builder, clause));
}
