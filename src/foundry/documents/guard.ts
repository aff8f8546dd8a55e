import { InputError } from "../../rules/engine/message.ts";
import { newerNotice } from "../data/migration.ts";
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

/** False, with a notification, for a document that a later version wrote: saving it would drop what we cannot read. */
export function maySave(document: { name: string; _source: object }): boolean {
  const notice = newerNotice(document);
  if (notice) warn(notice);
  return notice === undefined;
}
