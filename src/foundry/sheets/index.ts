import { FEATURE_TYPES } from "../../rules/engine/feature.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { addDirectoryButton } from "../directory-button.ts";
import { openBestiary, openImportDialog } from "../on-demand.ts";
import { world } from "../platform/game.ts";
import { rules } from "../rules.ts";
import { CharacterSheet, NpcSheet } from "./actor-sheet.ts";
import { registerHotbar } from "./hotbar.ts";
import { FeatureSheet } from "./item-sheet.ts";

function addButtons(): void {
  const [mayCreate, isGM] = [(): boolean => world().user.can("ACTOR_CREATE"), (): boolean => world().user.isGM];
  addDirectoryButton({
    id: "import",
    label: "Sheet.Import.button",
    icon: "file-import",
    isShown: mayCreate,
    open: openImportDialog,
  });
  addDirectoryButton({ id: "bestiary", label: "Bestiary.title", icon: "dragon", isShown: isGM, open: openBestiary });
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
  addButtons();
}
