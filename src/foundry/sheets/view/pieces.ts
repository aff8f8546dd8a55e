import { InputError } from "../../../rules/engine/message.ts";
import { keptTraits } from "../../documents/erased.ts";
import { say } from "../../i18n.ts";
import { rules } from "../../rules.ts";
import { traitLink } from "../../texts/links.ts";
import type { Scope } from "../../../rules/engine/formula.ts";
import type { Line } from "../../../rules/engine/describe-action.ts";
import { kindOptions } from "../editor/vocabulary.ts";
import { sentence } from "../words.ts";

/** The result of `read`, or the fault that it found, in words. */
export function orFault<T>(read: () => T): T | { fault: string } {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { fault: say(error.reason) };
  }
}

export function linesView(lines: readonly Line[]): object[] {
  return lines.map(({ id, label, value }) => ({ id, label: sentence(label), text: sentence(value) }));
}

/** Stored traits, each described or with its fault, and the kinds that can be added. */
export function traitsView(stored: Record<string, unknown>, scope?: Scope): object {
  const { traits } = rules().catalogue;
  const rows = keptTraits(stored).map(([key, input]) => ({
    key,
    ...orFault(() => {
      const trait = traits.parse(input);
      return { label: sentence(traits.describe(trait, scope)), rule: traitLink(trait) };
    }),
  }));
  return { rows, kinds: kindOptions("traits") };
}
