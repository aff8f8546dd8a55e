import { InputError } from "../../rules/engine/message.ts";
import { warn } from "../i18n.ts";

/** False, with a notification that names the cause, if `check` finds bad input. */
export function passes(check: () => unknown): boolean {
  try {
    check();
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.reason);
    return false;
  }
}
