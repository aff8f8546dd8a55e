import { FEATURE_TYPES } from "../../rules/engine/feature.ts";
import { msg } from "../../rules/engine/message.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { openBestiary } from "../bestiary/browser.ts";
import { say } from "../i18n.ts";
import { world } from "../platform/game.ts";
import { rules } from "../rules.ts";
import { CharacterSheet, NpcSheet } from "./actor-sheet.ts";
import { openImportDialog } from "./import-dialog.ts";
import { registerHotbar } from "./hotbar.ts";
import { FeatureSheet } from "./item-sheet.ts";
import { label } from "./words.ts";

function addButton(directory: HTMLElement, id: string, icon: string, text: string, open: () => Promise<unknown>): void {
  if (directory.querySelector(`[data-arbiter=${id}]`)) return;
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.dataset.arbiter = id;
  button.append(Object.assign(document.createElement("i"), { className: `fa-solid fa-${icon}`, inert: true }));
  button.append(Object.assign(document.createElement("span"), { textContent: text }));
  button.addEventListener("click", () => void open());
  directory.querySelector(".header-actions")?.append(button);
}

function addButtons(directory: HTMLElement): void {
  const { user } = world();
  if (user.can("ACTOR_CREATE")) addButton(directory, "import", "file-import", label("Import.button"), openImportDialog);
  if (user.isGM) addButton(directory, "bestiary", "dragon", say(msg("Bestiary.title")), openBestiary);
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
  registerHotbar();
  // Each game has its colours.
  document.body.dataset.arbiterGame = rules().id;
  Hooks.on("renderActorDirectory", (_directory, element) => addButtons(element));
}
