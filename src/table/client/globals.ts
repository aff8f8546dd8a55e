import Handlebars from "handlebars";
import * as objects from "../common/objects.ts";
import { ApplicationV2, instances } from "./apps/application.ts";
import { DialogV2 } from "./apps/dialog.ts";
import { FilePicker } from "./apps/file-picker.ts";
import { FormDataExtended } from "./apps/form-data.ts";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin.ts";
import { notifications } from "./apps/notifications.ts";
import { cleanHTML } from "./apps/sanitise.ts";
import { DocumentSheetConfig } from "./apps/sheet-config.ts";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2 } from "./apps/sheets.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./apps/templates.ts";
import { TextEditor } from "./apps/text-editor.ts";
import { canvas } from "./canvas/canvas.ts";
import { DetectionMode } from "./canvas/detection-mode.ts";
import { AmbientLight } from "./canvas/light.ts";
import { Token } from "./canvas/token.ts";
import { Collection } from "./core/collection.ts";
import { CONFIG, configOf } from "./core/config.ts";
import { CONST } from "./core/constants.ts";
import { game } from "./core/game.ts";
import { Hooks } from "./core/hooks.ts";
import { problems, strict } from "./core/problems.ts";
import { Die, Roll } from "./core/roll.ts";
import {
  debounce,
  debouncedReload,
  escapeHTML,
  isNewerVersion,
  mergeObject,
  readTextFromFile,
  saveDataToFile,
} from "./core/utils.ts";
import { fromUuid, fromUuidSync, parseUuid } from "./core/uuid.ts";
import { DataField } from "./data/field.ts";
import { DataModel, localizeDataModel, TypeDataModel } from "./data/model.ts";
import * as nestedFields from "./data/nested-fields.ts";
import * as valueFields from "./data/value-fields.ts";
import { Actor } from "./documents/actor.ts";
import { Combat } from "./documents/combat.ts";
import { Combatant } from "./documents/combatant.ts";
import { Document } from "./documents/document.ts";
import { ActiveEffect, ActiveEffectTypeDataModel } from "./documents/effect.ts";
import { Item } from "./documents/item.ts";
import { Adventure, Folder, JournalEntry, JournalEntryPage } from "./documents/library.ts";
import { ChatMessage } from "./documents/message.ts";
import { AmbientLightDocument, Level, RegionDocument, WallDocument } from "./documents/placeables.ts";
import { modifyBatch } from "./documents/requests.ts";
import { Scene } from "./documents/scene.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";

export const DOCUMENT_CLASSES = {
  ...{
    Actor,
    Item,
    ActiveEffect,
    ChatMessage,
    Combat,
    Combatant,
    User,
    Folder,
    Adventure,
    JournalEntry,
    JournalEntryPage,
  },
  ...{ Scene, Level, TokenDocument, WallDocument, AmbientLightDocument, RegionDocument },
};

/** Makes every level of a tree of namespaces strict. */
function namespace(name: string, members: objects.Data): objects.Data {
  const entries = Object.entries(members).map(([key, value]) => [
    key,
    objects.isData(value) ? namespace(`${name}.${key}`, value) : value,
  ]);
  return strict(name, Object.fromEntries(entries) as objects.Data);
}

/** Loads every pack document, which reports each invalid one. Gives the number that loaded. */
async function validatePacks(): Promise<number> {
  return (await Promise.all(game.packs.map((pack) => pack.getDocuments()))).flat().length;
}

export function installGlobals(): void {
  const { randomID, deepClone, expandObject, flattenObject, getProperty, setProperty, hasProperty, isEmpty, equals } =
    objects;
  const { ForcedDeletion, ForcedReplacement } = objects;
  const getDocumentClass = (name: string): typeof Document => configOf(name).documentClass;
  CONFIG.Token.objectClass = Token;
  CONFIG.AmbientLight.objectClass = AmbientLight;
  const foundry = namespace("foundry", {
    CONST,
    abstract: { DataModel, TypeDataModel, Document },
    data: {
      fields: { DataField, ...valueFields, ...nestedFields },
      operators: { ForcedDeletion, ForcedReplacement },
      ActiveEffectTypeDataModel,
    },
    canvas: { perception: { DetectionMode }, placeables: { Token, AmbientLight } },
    helpers: { Localization: { localizeDataModel } },
    dice: { Roll, terms: { Die } },
    documents: { ...DOCUMENT_CLASSES, modifyBatch },
    utils: {
      ...{
        randomID,
        deepClone,
        expandObject,
        flattenObject,
        getProperty,
        setProperty,
        hasProperty,
        isEmpty,
        equals,
        mergeObject,
      },
      ...{
        debounce,
        debouncedReload,
        escapeHTML,
        cleanHTML,
        isNewerVersion,
        saveDataToFile,
        readTextFromFile,
        fromUuid,
        fromUuidSync,
        parseUuid,
      },
      ...{ getDocumentClass, Collection },
    },
    applications: {
      instances,
      api: {
        ApplicationV2,
        DialogV2,
        DocumentSheetV2,
        HandlebarsApplicationMixin,
        ...{ Application: ApplicationV2, Dialog: DialogV2, DocumentSheet: DocumentSheetV2 },
      },
      apps: { DocumentSheetConfig, FilePicker },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      sheets: { ActorSheetV2, ItemSheetV2, ActorSheet: ActorSheetV2, ItemSheet: ItemSheetV2 },
      ux: { FormDataExtended, TextEditor },
    },
  });
  Object.assign(globalThis, DOCUMENT_CLASSES, {
    ...{ foundry, game, canvas, CONFIG, CONST, Hooks, Roll, Handlebars, fromUuid, fromUuidSync, getDocumentClass },
    ui: strict("ui", { notifications }),
    _loc: game.i18n.localize,
    _del: objects.DELETE,
    _replace: (value: unknown) => ForcedReplacement.create(value),
    practiceTable: { problems, validatePacks },
  });
}
