import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import type { Action } from "../../src/rules/engine/action.ts";
import type { Feature } from "../../src/rules/engine/feature.ts";
import { toId } from "../../src/rules/engine/ids.ts";
import { GAMES, spellsOf } from "./support.ts";

const REFERENCE = "../shared/reference";
const CLASSES: Record<string, string> = {
  brd: "bard",
  clr: "cleric",
  drd: "druid",
  pal: "paladin",
  rgr: "ranger",
  sor: "sorcerer",
  wiz: "wizard",
};
const RUN = 9;

type Printed = Record<"name" | "school" | "level" | "text", string> & Record<string, string | undefined>;

function read(file: string): Printed[] {
  const path = `${REFERENCE}/${file}/spells.jsonl`;
  return existsSync(path)
    ? readFileSync(path, "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line))
    : [];
}

/** The whole list of faults goes in the message. */
const same = (faults: string) => expect(faults, faults).toBe("");
const keyOf = ({ name }: Printed) => toId(name.replace(/(.*), (Greater|Lesser|Mass)$/, "$2 $1"));

function levelsOf({ level }: Printed) {
  return [...level.toLowerCase().matchAll(/([a-z/]+) ?(\d)/g)].flatMap(([, names, number]) =>
    names!.split("/").map((name) => {
      const list = CLASSES[name] ?? (Object.values(CLASSES).includes(name) ? name : `${name}Domain`);
      return `${list} ${number}`;
    }),
  );
}

/** A burst around the caster is written with a personal range, and its radius. */
function hasRange({ range, area, effects }: Action, printed: string) {
  const [, number, unit] = /^(?:up to )?(\d+|one) (ft|mile)/.exec(printed) ?? [];
  if (!number)
    return printed.includes({ reach: "touch" }[range.type as string] ?? range.type) || printed.includes("see text");
  const feet = (number === "one" ? 1 : Number(number)) * (unit === "mile" ? 5280 : 1);
  const radius = area?.feet ?? (effects[0] as { feet?: number } | undefined)?.feet;
  return range.type === "personal" ? parseInt(String(radius)) === feet : range.feet === feet;
}

/** Every save that any part of the spell calls for. */
function savesOf(feature: Feature) {
  const text = JSON.stringify(feature.actions);
  const named = [...text.matchAll(/"(?:type|save)":"(fort|ref|will)"/g)].map(([, type]) => type!);
  return /"kind":"(poison|negativeLevels)"/.test(text) ? [...named, "fort"] : named;
}

/** The printed line does not describe what the entry rolls. */
const OWN_SAVES: Record<string, string> = {
  shatter: "the Will save is an object's",
  awaken: "it is the caster who saves",
  magesDisjunction: "only items save",
};

describe.skipIf(!existsSync(REFERENCE)).each(GAMES)("the spells of %s against the reference", (game) => {
  const spells = new Map(spellsOf(game).map((feature) => [feature.key, feature]));
  const printed = read(`${game}/en`);
  const differing = (field: string, agrees: (feature: Feature, line: string, entry: Printed) => boolean) =>
    printed
      .filter(
        (entry) => entry[field] !== undefined && !agrees(spells.get(keyOf(entry))!, entry[field].toLowerCase(), entry),
      )
      .map((entry) => `${entry.name}: ${entry[field]}`)
      .join(" | ");

  it("are all there, and no others", () => {
    expect([...spells.keys()].sort()).toEqual(printed.map(keyOf).sort());
  });

  it("have its levels", () => {
    const agrees = ({ actions, level }: Feature, _: string, entry: Printed) => {
      // Pathfinder prints its domains' spells with the domains.
      const lists = actions[0]!.lists!.filter(({ list }) => game === "dnd35" || !list.endsWith("Domain"));
      const own = lists.map((each) => `${each.list} ${each.level}`);
      return own.join() === levelsOf(entry).join() && actions[0]!.lists!.some((each) => each.level === level);
    };
    same(differing("level", agrees));
  });

  it("give each domain one spell of each level", () => {
    const listed = [...spells.values()]
      .flatMap(({ actions }) => actions[0]!.lists!)
      .filter(({ list }) => list.endsWith("Domain"));
    const domains = new Map(listed.map(({ list }) => [list, listed.filter((each) => each.list === list)]));
    expect(domains.size).toBe(game === "pf1" ? 33 : 22);
    const odd = [...domains].filter(
      ([, each]) =>
        each
          .map(({ level }) => level)
          .sort()
          .join("") !== "123456789",
    );
    same(
      odd
        .map(
          ([list, each]) =>
            `${list} ${each
              .map(({ level }) => level)
              .sort()
              .join("")}`,
        )
        .join(),
    );
  });

  it("have its schools", () => {
    same(differing("school", ({ actions }, line) => line.startsWith(actions[0]!.school!)));
  });

  it("have its ranges", () => {
    const agrees = ({ actions }: Feature, line: string) => hasRange(actions[0]!, line) || line.startsWith("anywhere");
    same(differing("range", agrees));
  });

  it("have its saves", () => {
    const agrees = (feature: Feature, line: string) => {
      const [first, { save }] = [/^(fort|ref|will)/.exec(line)?.[1], feature.actions[0]!];
      if (/^(none|no)$/.test(line)) return save === undefined;
      if (!first || feature.key in OWN_SAVES) return true;
      const isHarmless = /^\w+ \w+ \(harmless[^)]*\)$/.test(line);
      const isNegated = /^\w+ negates$/.test(line);
      if (save && ((isHarmless && !save.harmless) || (isNegated && save.onSuccess !== "negates"))) return false;
      return savesOf(feature).includes(first);
    };
    same(differing("saving_throw", agrees));
  });

  it("have its spell resistance", () => {
    const agrees = ({ actions }: Feature, line: string) => {
      if (/^no$/.test(line)) return !actions[0]!.resistible;
      return !line.startsWith("yes") || actions.some(({ resistible }) => resistible);
    };
    same(differing("spell_resistance", agrees));
  });

  it(`have no note that shares ${RUN} words in a row with it`, () => {
    const runs = (text: string) => {
      const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
      return words.slice(RUN - 1).map((_, index) => words.slice(index, index + RUN).join(" "));
    };
    const notes = [...spells.values()].flatMap(({ notes }) => (typeof notes === "string" ? [] : Object.values(notes)));
    const ours = new Set(notes.flatMap((note) => runs(note ?? "")));
    expect(ours.size).toBeGreaterThan(5000);
    const theirs = [...printed, ...read("dnd35/fr")].flatMap((entry) => runs(Object.values(entry).join(" ")));
    same([...new Set(theirs.filter((run) => ours.has(run)))].join(" | "));
  });
});
