// The tools that play does not need. Each is fetched at its first use: import them from here, not from their files.
import { InputError, msg } from "../rules/engine/message.ts";

type Tool = (...inputs: never[]) => unknown;
type Deferred<F> = F extends (...inputs: infer I) => infer R ? (...inputs: I) => Promise<Awaited<R>> : never;

/** Stands in for functions of a file that is not loaded yet. They throw an InputError if it cannot be fetched. */
function deferred<K extends string, M extends Record<K, Tool>>(
  load: () => Promise<M>,
  names: K[],
): { [Name in K]: Deferred<M[Name]> } {
  const refuse = (error: unknown): never => {
    console.warn("Arbiter |", error);
    throw new InputError(msg("Sheet.Error.notLoaded"));
  };
  const entries = names.map((name) => [
    name,
    async (...inputs: never[]) => (await load().catch(refuse))[name](...inputs),
  ]);
  return Object.fromEntries(entries) as never;
}

export const { addEntry, gainLevel, makeOpenChoices, removeEntry, takeLevelBack } = deferred(
  () => import("./building/index.ts"),
  ["addEntry", "gainLevel", "makeOpenChoices", "removeEntry", "takeLevelBack"],
);
export const { addAction, addTrait, deletePiece, editPiece, editWords } = deferred(
  () => import("./sheets/editor/pieces.ts"),
  ["addAction", "addTrait", "deletePiece", "editPiece", "editWords"],
);
export const { editOwnEffect } = deferred(() => import("./sheets/editor/own-effect.ts"), ["editOwnEffect"]);
export const { typeTrait } = deferred(() => import("./sheets/typed-trait.ts"), ["typeTrait"]);
export const { openImportDialog } = deferred(() => import("./sheets/import-dialog.ts"), ["openImportDialog"]);
export const { importActors } = deferred(() => import("./modules/import.ts"), ["importActors"]);
export const { openBestiary } = deferred(() => import("./bestiary/browser.ts"), ["openBestiary"]);
export const { openParty } = deferred(() => import("./party/window.ts"), ["openParty"]);
export const { openGiving } = deferred(() => import("./party/give.ts"), ["openGiving"]);
export const { saveScenario } = deferred(() => import("./chat/export.ts"), ["saveScenario"]);
export const { selfTest } = deferred(() => import("./self-test/run.ts"), ["selfTest"]);
export const { scenariosInFile } = deferred(() => import("../scenario/file.ts"), ["scenariosInFile"]);
