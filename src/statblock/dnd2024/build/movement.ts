import type { Size } from "../../../rules/engine/creature.ts";
import { toId } from "../../../rules/engine/ids.ts";
import { find } from "../../grammar/parser.ts";
import { type Language, tokenise } from "../../grammar/tokens.ts";
import { capitalised } from "../../text.ts";
import type { Ability } from "../abilities.ts";
import type { ClauseOf } from "../clauses.ts";
import { readSpeeds } from "../header.ts";
import { PART } from "../words/parts.ts";
import { type ActionDraft, type Draft, limited, quality } from "./piece.ts";
import type { Line, Script } from "./script.ts";

/** What an action does to where its user is. */
export function readMovement(script: Script, lines: readonly Line[]): Draft[] {
  const [move, jump, teleport] = [
    script.take("moves", lines),
    script.take("jumps", lines),
    script.take("teleports", lines),
  ];
  const common = script.take("takesAction", lines);
  const [first, ...others] = common?.common ?? [];
  const isSequel = (first === "hide" || first === "dodge") && others.length === 0;
  if (!isSequel && common?.common.some((id) => id === "hide" || id === "dodge")) script.doubt(lines.at(-1));
  return [
    ...(move
      ? [
          {
            kind: "extraMove",
            share: move.half ? 0.5 : 1,
            mode: move.movement,
            toward: move.toward !== undefined,
            ...(move.safely && { safely: true }),
          },
        ]
      : []),
    ...(jump ? [{ kind: "extraMove", feet: jump.feet - jump.cost }] : []),
    ...(teleport ? [{ kind: "extraMove", feet: teleport.feet, safely: true, teleport: true }] : []),
    ...(isSequel ? [{ kind: "sequel", action: first }] : []),
    ...(common?.common.includes("dash") ? [{ kind: "extraMove", share: 1 }] : []),
    ...(common?.common.includes("disengage")
      ? [{ kind: "buff", traits: [quality("neverProvokes")], until: "thisTurn", onSelf: true }]
      : []),
  ];
}

function shapeId(noun: string, language: Language): string {
  return find(PART.hybrid, tokenise(noun, language)) ?? toId(noun).slice(0, 30);
}

/** The ids of the shapes that a creature can take, besides its true one. */
export function shapesOf(abilities: readonly Ability[], language: Language): string[] {
  const clauses = abilities.flatMap(({ sentences }) => sentences.flatMap((sentence) => sentence.clauses));
  return clauses.flatMap((clause) =>
    clause.is === "shifts" ? clause.forms.map(({ noun }) => shapeId(noun, language)) : [],
  );
}

/** "Bear or Hybrid Form Only". A word that names none of its shapes names its true form. */
export function inShapes(nouns: readonly string[], shapes: readonly string[], language: Language): string[] {
  const ids = nouns.map((noun) => shapeId(noun, language));
  return ids.every((id) => shapes.includes(id))
    ? [ids.map((id) => `self:running:${id}Shape`).join("|")]
    : shapes.filter((id) => !ids.includes(id)).map((id) => `!self:running:${id}Shape`);
}

/** A choice for each shape and size, and one to change back. */
export function shapeVariants({ forms }: ClauseOf<"shifts">, language: Language): NonNullable<ActionDraft["variants"]> {
  const variants = forms.flatMap(({ noun, size, other, speeds }) => {
    const id = shapeId(noun, language);
    const sizes: (Size | undefined)[] = other ? [size, other] : [size];
    return sizes.map((each) => ({
      id: other ? `${id}${capitalised(each ?? "")}` : id,
      name: capitalised(noun),
      effects: [
        {
          kind: "changeShape",
          shape: id,
          ...(each && { size: each }),
          ...(speeds && { speeds: readSpeeds(speeds, []).speeds }),
        },
      ],
    }));
  });
  return [
    ...variants,
    { id: "trueForm", name: { en: "True form", fr: "Forme véritable" }, effects: [{ kind: "changeShape" }] },
  ];
}

/** An ability that is only a common action, perhaps while the light is poor. */
export function readQuickAction(script: Script): Draft | undefined {
  const all = script.lines.flatMap(({ clauses }) => clauses);
  const inGloom = all.some((each) => each.is === "if" && each.tests.length === 1 && each.tests[0]?.is === "gloom");
  const actions = all.length === 1 + Number(inGloom) ? script.take("takesAction")?.common : undefined;
  if (actions && inGloom) script.take("if");
  return actions && limited({ kind: "quickAction", actions }, inGloom ? ["!inBrightLight"] : []);
}
