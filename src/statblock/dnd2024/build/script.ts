import type { Clause, ClauseOf, Sentence } from "../clauses.ts";
import { predicateOf } from "./tests.ts";

// prettier-ignore
const PARTS = [
  "hit", "miss", "hitOrMiss", "failure", "secondFailure", "laterFailures", "badFailure", "success", "either", "trigger",
  "response", "save",
] as const;
export type Part = (typeof PARTS)[number] | "lead";

export interface Line {
  sentence: Sentence;
  /** The label that it stands under. */
  part: Part;
  /** Those that nothing has been made of yet. */
  clauses: Clause[];
}

function isPart(id: string): id is (typeof PARTS)[number] {
  return PARTS.some((part) => part === id);
}

function saysNothing(clause: Clause): boolean {
  return (
    ["nothing", "implied", "lore"].includes(clause.is) ||
    (clause.is === "if" && predicateOf(clause.tests)?.length === 0)
  );
}

/** The 2014 wording says in one sentence what the 2024 one says in three. */
function partsOf(clauses: readonly Clause[]): Clause[][] {
  const at = clauses.findIndex(({ is }) => is === "mustSave");
  const save = clauses[at];
  if (save?.is !== "mustSave") return [[...clauses]];
  return [
    [...clauses.slice(0, at), { is: "subjected" }],
    [{ ...save, is: "save" }],
    [{ is: "failure" }, ...clauses.slice(at + 1)],
  ];
}

/** An ability's clauses, to be taken one by one. Whatever is left at the end was not automated. */
export class Script {
  readonly lines: Line[] = [];
  readonly #doubted = new Set<Sentence>();

  constructor(sentences: readonly Sentence[]) {
    let part: Part = "lead";
    for (const sentence of sentences) {
      for (const clauses of partsOf(sentence.clauses)) {
        const opening = clauses[0]?.is ?? "";
        if (isPart(opening)) part = opening;
        const isBare = isPart(opening) && opening !== "save" && opening !== "badFailure";
        this.lines.push({
          sentence,
          part,
          clauses: clauses.slice(Number(isBare)).filter((each) => !saysNothing(each)),
        });
      }
    }
  }

  under(...parts: Part[]): Line[] {
    return this.lines.filter(({ part }) => parts.includes(part));
  }

  has(id: Clause["is"]): boolean {
    return this.lines.some(({ clauses }) => clauses.some(({ is }) => is === id));
  }

  /** Takes out the first such clause. */
  take<Id extends Clause["is"]>(id: Id, lines: readonly Line[] = this.lines): ClauseOf<Id> | undefined {
    for (const { clauses } of lines) {
      const at = clauses.findIndex(({ is }) => is === id);
      if (at >= 0) return clauses.splice(at, 1)[0] as ClauseOf<Id>;
    }
    return undefined;
  }

  takeAll<Id extends Clause["is"]>(id: Id, lines: readonly Line[] = this.lines): ClauseOf<Id>[] {
    const taken: ClauseOf<Id>[] = [];
    for (let next = this.take(id, lines); next; next = this.take(id, lines)) taken.push(next);
    return taken;
  }

  /** Something was made of this line, but not all that it says. */
  doubt(line: Line | undefined): void {
    if (line) this.#doubted.add(line.sentence);
  }

  /** The sentences that the GM must still apply. */
  unread(): string[] {
    const left = this.lines.filter(
      ({ sentence, clauses }) => !sentence.whole || clauses.length > 0 || this.#doubted.has(sentence),
    );
    return [...new Set(left.map(({ sentence }) => sentence))].map(({ text }) => text);
  }
}
