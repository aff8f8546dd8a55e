import type { Data } from "../common/objects.ts";
import { tableText } from "../common/strings.ts";

export type Cause =
  | "badPort"
  | "portInUse"
  | "portRefused"
  | "locked"
  | "unwritable"
  | "noSystem"
  | "badSystem"
  | "badModule"
  | "noClient"
  | "otherSystem";

/** The table could not start. The message names the cause, in the language asked for. */
export class TableError extends Error {
  override readonly name = "TableError";
  constructor(
    readonly code: Cause,
    language: string | undefined,
    values: Data,
  ) {
    super(tableText(language, `errors.${code}`, values));
  }
}
