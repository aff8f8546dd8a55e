import type { FeatureInput } from "../../rules/engine/feature.ts";
import { type Input, textOf } from "../grammar/tokens.ts";
import { capitalised, splitOutside } from "../text.ts";
import type { Context } from "./build/context.ts";
import type { Draft } from "./build/piece.ts";
import type { Lines } from "./header.ts";
import { stemsOf } from "./prose.ts";

const UNDERSTOOD =
  /^(?:understands|comprend) (.+?),? (?:but can(?:.t|not) speak(?: them| it)?|mais ne (?:les? )?(?:parle pas|peut pas parler))$/i;
const TELEPATHY = /(?:^|, )t[ée]l[ée]pathi?[ey]\b.*/i;
const NONE = /^(?:none|aucune|\p{Pd})?$/iu;
const AND = /,? (?:and|plus|et) /gi;
const COUNTED = /^(.+?) ?\((\d{1,4})\)$/;
const [LONGEST_LINE, MOST_ITEMS] = [1000, 40];

function lineOf(input: Input | undefined): string {
  return input ? textOf(input).slice(0, LONGEST_LINE) : "";
}

/** Telepathy has a trait of its own. */
export function languageTraits({ languages }: Lines): Draft[] {
  return splitOutside(lineOf(languages), /;/g).flatMap((part) => {
    const text = part.replace(TELEPATHY, "");
    const understood = UNDERSTOOD.exec(text)?.[1];
    const name = capitalised((understood ?? text).replace(AND, ", "));
    return NONE.test(text) ? [] : [{ kind: "languages", name, mute: understood !== undefined }];
  });
}

/** What it carries besides the weapons of its attacks. Its printed AC has counted any armor already. */
export function gearFeatures({ gear }: Lines, context: Context): FeatureInput[] {
  const weapons = [...context.attacks.keys()].map((key) =>
    stemsOf(context.names.get(key) ?? "", context.language).join(),
  );
  return splitOutside(lineOf(gear), /[,;]/g)
    .slice(0, MOST_ITEMS)
    .flatMap((entry): FeatureInput[] => {
      const [, text = entry, count] = COUNTED.exec(entry) ?? [];
      if (NONE.test(text) || weapons.includes(stemsOf(text, context.language).join())) return [];
      const name = capitalised(text);
      return [{ key: context.newKey(name), name, type: "gear", ...(count && { quantity: Number(count) }) }];
    });
}
