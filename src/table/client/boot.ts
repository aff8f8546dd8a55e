import { asText } from "../common/objects.ts";
import type { Welcome } from "../common/protocol.ts";
import { Reader } from "./apps/readers.ts";
import { DocumentSheetConfig } from "./apps/sheet-config.ts";
import { h } from "./apps/dom.ts";
import { receivePresence, viewScene } from "./canvas/canvas.ts";
import { CONFIG, configOf } from "./core/config.ts";
import { connect, hear, listen } from "./core/connection.ts";
import { game } from "./core/game.ts";
import { Hooks } from "./core/hooks.ts";
import { i18n, loadTranslations } from "./core/i18n.ts";
import { Pack } from "./core/packs.ts";
import { report } from "./core/problems.ts";
import { refresh, session } from "./core/session.ts";
import { receiveSetting, settings } from "./core/settings.ts";
import { localizeDataModel } from "./data/model.ts";
import { ActiveEffectTypeDataModel } from "./documents/effect.ts";
import { typesOf } from "./documents/fields.ts";
import { buildWorld, receiveOperation } from "./documents/responses.ts";
import { DOCUMENT_CLASSES, installGlobals } from "./globals.ts";
import { showDisconnected, showTable } from "./page/layout.ts";

export async function bootGame(userId: string): Promise<void> {
  const welcome = await connect(userId, showDisconnected);
  enter(welcome);
  registerCore();
  installGlobals();
  await loadSystem(welcome);

  Hooks.callAll("init");
  await loadTranslations();
  finishModels();
  Hooks.callAll("i18nInit");
  for (const entry of session.manifest.packs ?? [])
    game.packs.set(`${session.manifest.id}.${entry.name}`, new Pack(entry));
  await Promise.all(game.packs.map((pack) => pack.loadIndex()));
  for (const pack of game.packs) pack.initializeTree();
  buildWorld();
  Hooks.callAll("setup");
  showTable(welcome.introduction);
  viewScene(game.scenes.active);
  session.ready = true;
  Hooks.callAll("ready");

  listen((news) => {
    if (news.kind === "modified") receiveOperation(news.operation, news.userId);
    else if (news.kind === "setting") receiveSetting(news.key, news.value, news.userId);
    else if (news.kind === "presence") receivePresence(news.userId, news.targets);
    else hear(news.channel, news.payload, news.userId);
  });
  refresh();
  document.body.dataset.ready = "";
}

function enter({ userId, manifest, documents, settings: stored, presence }: Welcome): void {
  Object.assign(session, { userId, manifest, settings: stored, presence: new Map(Object.entries(presence)) });
  for (const [documentName, all] of Object.entries(documents)) {
    session.world.commit(all.map((data) => ({ documentName, id: asText(data._id), data })));
  }
}

function registerCore(): void {
  for (const documentClass of Object.values(DOCUMENT_CLASSES))
    configOf(documentClass.documentName).documentClass = documentClass;
  configOf("ActiveEffect").dataModels.base = ActiveEffectTypeDataModel;
  const { JournalEntry, JournalEntryPage, Adventure, ActiveEffect } = DOCUMENT_CLASSES;
  for (const documentClass of [JournalEntry, JournalEntryPage, Adventure, ActiveEffect])
    DocumentSheetConfig.registerSheet(documentClass, "core", Reader);
  settings.register("core", "messageMode", { scope: "user", type: String, default: "public" });
  settings.register("core", "gridDiagonals", {
    scope: "world",
    type: Number,
    default: session.manifest.grid?.diagonals ?? 0,
  });
}

async function loadSystem({ moduleScripts }: Welcome): Promise<void> {
  const { id, styles = [], esmodules = [] } = session.manifest;
  const loading = styles.map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    const rule = `@import ${JSON.stringify(`systems/${id}/${src}`)}${layer ? ` layer(${layer})` : ""};`;
    return new Promise((resolve) => document.head.append(h("style", { onload: resolve, onerror: resolve }, rule)));
  });
  await Promise.all(loading);
  for (const path of [...esmodules.map((file) => `/systems/${id}/${file}`), ...moduleScripts]) {
    await import(/* @vite-ignore */ path).catch((error: unknown) => report(`Error in the module ${path}`, error));
  }
}

/** Checks what the system registered during `init`, and labels the fields. */
function finishModels(): void {
  for (const { documentName } of Object.values(DOCUMENT_CLASSES)) {
    const { dataModels, typeLabels } = configOf(documentName);
    for (const type of typesOf(documentName)) typeLabels[type] ??= `TYPES.${documentName}.${type}`;
    for (const [type, model] of Object.entries(dataModels)) {
      if (!model) continue;
      if (!typesOf(documentName).includes(type))
        report(`The ${documentName} subtype "${type}" has a model but is not in the manifest`);
      if (documentName === "ActiveEffect" && !model.schema.has("changes"))
        report(`The ActiveEffect model "${type}" lacks "changes"`);
      localizeDataModel(model);
    }
  }
  for (const [id, status] of Object.entries(CONFIG.statusEffects)) {
    if (status.id !== id) report(`CONFIG.statusEffects must be keyed by id: "${id}" holds "${status.id}"`);
    i18n.localize(status.name);
  }
}
