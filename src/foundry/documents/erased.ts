import { remove } from "../platform/v14.ts";

// An unlinked token's data is laid over its actor's, so an entry deleted there would come back. It is blanked instead.

export function isTokensOwn(document: object): boolean {
  return document instanceof Actor && document.isToken;
}

/** In an update: takes away a counter or a rank. */
export function noCount(document: object): number {
  return isTokensOwn(document) ? 0 : remove();
}

/** In an update: takes away a trait or an action. */
export function noPiece(document: object): object {
  return isTokensOwn(document) ? { kind: "" } : remove();
}

/** Stored traits by key, less the blanked ones. */
export function keptTraits(stored: Record<string, unknown>): [string, unknown][] {
  return Object.entries(stored).filter(([, trait]) => (trait as { kind?: unknown }).kind !== "");
}
