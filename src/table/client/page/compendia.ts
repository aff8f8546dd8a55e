import { h, icon, iconButton, repaint, type Child } from "../apps/dom.ts";
import { notifications } from "../apps/notifications.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { t } from "../core/i18n.ts";
import type { IndexEntry, Pack } from "../core/packs.ts";
import { onRefresh, refresh } from "../core/session.ts";
import { Actor } from "../documents/actor.ts";
import { entryRow, importDocument, matches, openSheet, placeActor, searchBox } from "./directory.ts";

/** Longer lists are cut short: searching finds the rest. */
const MAX_ROWS = 200;

function row(pack: Pack, entry: IndexEntry): HTMLElement {
  const importEntry = async (): Promise<void> => {
    const document = await pack.getDocument(entry._id);
    if (document) notifications.info(t("imported", { name: (await importDocument(document)).name }));
  };
  const place = async (): Promise<void> => {
    const document = await pack.getDocument(entry._id);
    if (document instanceof Actor) await placeActor(document);
  };
  return entryRow(
    entry,
    async () => openSheet(await pack.getDocument(entry._id)),
    game.user.isGM && pack.documentName === "Actor" && iconButton("place", t("place"), place, "location-dot"),
    game.user.isGM &&
      ["Actor", "Item", "JournalEntry"].includes(pack.documentName) &&
      iconButton("import", t("import"), importEntry, "download"),
  );
}

export function compendiaPanel(): HTMLElement {
  const [search, list] = [searchBox(), h("ol.entries")];
  const opened = new Set<Pack>();
  const panel = h("section", {}, search, list);
  let painted = "";

  const section = (pack: Pack): Child => {
    const query = search.value.trim();
    const open = query !== "" || opened.has(pack);
    const found = pack.$listed.flatMap((id) => pack.index.get(id) ?? []).filter(({ name }) => matches(name, query));
    if (found.length === 0) return undefined;
    const toggle = (): void => {
      if (!opened.delete(pack)) opened.add(pack);
      refresh();
    };
    const heading = h(
      "button",
      { type: "button", "aria-expanded": String(open), onclick: toggle },
      icon(open ? "caret-down" : "caret-right"),
      pack.title,
      h("small", {}, String(found.length)),
    );
    return [
      h("li.pack", { "data-key": pack.collection, "data-pack": pack.collection }, heading),
      open && found.slice(0, MAX_ROWS).map((entry) => row(pack, entry)),
      open && found.length > MAX_ROWS && h("li.hint", {}, t("more", { count: found.length - MAX_ROWS })),
    ];
  };

  onRefresh(() => {
    const state = JSON.stringify([search.value, [...opened].map((pack) => pack.collection), panel.hidden]);
    if (state === painted) return;
    painted = state;
    const sections = game.packs.filter((pack) => pack.visible).map(section);
    repaint(list, sections.some(Boolean) ? sections : h("li.hint", {}, t("nothing")));
  });
  Hooks.callAll("renderCompendiumDirectory", { element: panel }, panel, {}, { isFirstRender: true });
  return panel;
}
