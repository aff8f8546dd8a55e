import { FEATURE_TYPES } from "../../rules/engine/feature.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { world } from "../platform/game.ts";
import { CharacterSheet, NpcSheet } from "./actor-sheet.ts";
import { openImportDialog } from "./import-dialog.ts";
import { FeatureSheet } from "./item-sheet.ts";
import { label } from "./words.ts";

function addImportButton(directory: HTMLElement): void {
  if (!world().user.can("ACTOR_CREATE") || directory.querySelector("[data-arbiter=import]")) return;
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.dataset.arbiter = "import";
  button.append(Object.assign(document.createElement("i"), { className: "fa-solid fa-file-import", inert: true }));
  button.append(Object.assign(document.createElement("span"), { textContent: label("Import.button") }));
  button.addEventListener("click", () => void openImportDialog());
  directory.querySelector(".header-actions")?.append(button);
}

export function registerSheets(): void {
  const register = (documentClass: unknown, sheet: unknown, name: string, types: readonly string[]): void =>
    foundry.applications.apps.DocumentSheetConfig.registerSheet(
      documentClass as typeof Actor,
      SYSTEM_ID,
      sheet as never,
      {
        types: [...types] as never[],
        makeDefault: true,
        label: `ARBITER.Sheet.Name.${name}`,
      },
    );
  register(Actor, CharacterSheet, "character", ["character"]);
  register(Actor, NpcSheet, "npc", ["npc"]);
  register(Item, FeatureSheet, "item", FEATURE_TYPES);
  Hooks.on("renderActorDirectory", (_directory, element) => addImportButton(element));
}
