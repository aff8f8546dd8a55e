import type { ClauseOf } from "../clauses.ts";
import type { Line, Script } from "./script.ts";

type Deed = ClauseOf<"uses">["deeds"][number];

/** So many uses of any one of these features, by key. */
interface Share {
  count: number;
  keys: string[];
}

export interface Roster {
  /** The key of the feature that a deed uses; undefined if it has no action. */
  keyOf: (deed: Pick<Deed, "name" | "spell">) => string | undefined;
  /** Those that "two melee attacks" may be made with. */
  weapons: (ranged: boolean) => string[];
}

const MOST_ROUTINES = 8;
const MOST_ATTACKS = 12;

function keysOf(deeds: readonly Pick<Deed, "name" | "spell">[], roster: Roster): string[] {
  return deeds.flatMap((deed) => roster.keyOf(deed) ?? []);
}

function spelledOut(shares: readonly Share[]): string[][] {
  return shares.reduce<string[][]>(
    (routines, { count, keys }) =>
      routines
        .flatMap((routine) =>
          keys.map((key) => [...routine, ...Array<string>(Math.min(count, MOST_ATTACKS)).fill(key)]),
        )
        .slice(0, MOST_ROUTINES),
    [[]],
  );
}

function replaced(
  routine: readonly string[],
  { n = 1, name, every, deeds }: ClauseOf<"replaces">,
  roster: Roster,
): string[][] {
  if (every)
    return keysOf(deeds, roster).flatMap((key) =>
      routine.map((_, more) => routine.map((own, index) => (index < routine.length - 1 - more ? own : key))),
    );
  const at = name === undefined ? routine.length - n : routine.indexOf(roster.keyOf({ name }) ?? "");
  return at < 0 ? [] : keysOf(deeds, roster).map((key) => [...routine.toSpliced(at, n), key]);
}

/** Each run of attacks and other actions that these lines allow, as feature keys. */
export function readRoutines(script: Script, lines: readonly Line[], roster: Roster): string[][] {
  const options: Share[][] = [[]];
  for (const line of lines) {
    if (!line.clauses.some(({ is }) => is === "makes" || is === "uses")) continue;
    line.clauses = line.clauses.filter((clause) => {
      if (clause.is === "or") return options.push([]) === 0;
      if (clause.is !== "makes" && clause.is !== "uses") return true;
      const shares =
        clause.is === "uses"
          ? [{ count: clause.times ?? 1, keys: keysOf(clause.deeds, roster), wanted: clause.deeds.length }]
          : clause.attacks.map(({ n, names, ranged }) => ({
              count: n,
              keys: names
                ? keysOf(
                    names.map((name) => ({ name })),
                    roster,
                  )
                : roster.weapons(ranged !== undefined),
              wanted: names?.length ?? 1,
            }));
      options.at(-1)?.push(...shares.filter(({ keys }) => keys.length > 0));
      return shares.some(({ keys, wanted }) => keys.length < wanted);
    });
  }
  const routines = options.filter((shares) => shares.length > 0).flatMap(spelledOut);
  const swaps = routines.length > 0 ? script.takeAll("replaces", lines) : [];
  if (swaps.some(({ deeds }) => keysOf(deeds, roster).length < deeds.length)) script.doubt(lines.at(-1));
  const all = [...routines, ...swaps.flatMap((swap) => routines.flatMap((routine) => replaced(routine, swap, roster)))];
  return [...new Map(all.map((routine) => [routine.join(), routine])).values()].slice(0, MOST_ROUTINES);
}
