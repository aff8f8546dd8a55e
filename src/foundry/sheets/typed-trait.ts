import { InputError, msg } from "../../rules/engine/message.ts";
import { readTraitPhrase } from "../../statblock/phrases.ts";
import { randomId } from "../platform/game.ts";
import { rules } from "../rules.ts";
import { update } from "./bases.ts";
import type { Changer } from "./sheet.ts";

/** A phrase as a stat block prints it, in either language, becomes traits. */
export const typeTrait: Changer<object> = (holder, control) => {
  const text = control.value.trim();
  if (text === "") return undefined;
  const traits = readTraitPhrase(text, rules());
  if (!traits?.length) throw new InputError(msg("Import.Typed.unread", { text: text.slice(0, 80) }));
  const changes = traits.map((trait): [string, object] => [`system.traits.${randomId()}`, trait]);
  return update(holder, Object.fromEntries(changes));
};
