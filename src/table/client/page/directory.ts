import { DialogV2 } from "../apps/dialog.ts";
import { button, h, iconButton, repaint, type Child } from "../apps/dom.ts";
import { notifications } from "../apps/notifications.ts";
import { startDrag } from "../apps/text-editor.ts";
import { canvas } from "../canvas/canvas.ts";
import { configOf } from "../core/config.ts";
import { game, worldCollection } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { t } from "../core/i18n.ts";
import { onRefresh, refresh } from "../core/session.ts";
import { Actor } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";

export async function openSheet(document: Document | null | undefined): Promise<void> {
  if (document && !document.sheet) notifications.info(t("noSheet"));
  await document?.sheet?.render({ force: true });
}

export const confirm = (title: string, question: string): Promise<unknown> =>
  DialogV2.confirm({ window: { title }, content: h("p", {}, question).outerHTML });

const folded = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
export const matches = (name: string, query: string): boolean => folded(name).includes(folded(query));
const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name, game.i18n.lang);

export const searchBox = (): HTMLInputElement =>
  h("input", {
    type: "search",
    name: "search",
    placeholder: t("search"),
    "aria-label": t("search"),
    oninput: refresh,
  }) as HTMLInputElement;

export function entryRow(
  { uuid, name, img }: { uuid: string; name: string; img?: string },
  open: () => unknown,
  ...controls: Child[]
): HTMLElement {
  const ondragstart = (event: DragEvent): void => startDrag(event, { type: uuid.split(".").at(-2), uuid });
  return h(
    "li.entry",
    { draggable: "true", "data-key": uuid, "data-uuid": uuid, "data-name": name, ondragstart },
    img && h("img", { src: img, alt: "", loading: "lazy", draggable: "false" }),
    h("button.entry-name", { type: "button", "data-command": "open", onclick: open }, name),
    controls,
  );
}

export async function importDocument<T extends Document>(document: T): Promise<T> {
  return (await document.$model.create(game.items.fromCompendium(document))) as T;
}

/** Puts a token at a point, or on the free square nearest to the middle of the scene. */
export async function placeActor(actor: Actor, point?: { x: number; y: number }): Promise<void> {
  const { scene } = canvas;
  if (!scene) return;
  const token = await (actor.pack ? await importDocument(actor) : actor).getTokenDocument(
    { level: canvas.level?.id ?? null },
    { parent: scene },
  );
  const { size, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const { width, height } = token.getSize();
  const goal = point ?? { x: sceneX + sceneWidth / 2, y: sceneY + sceneHeight / 2 };
  const taken = point ? [] : canvas.tokens.placeables;
  let best = { x: sceneX, y: sceneY, distance: Infinity };
  for (let x = sceneX; x + width <= sceneX + sceneWidth; x += size) {
    for (let y = sceneY; y + height <= sceneY + sceneHeight; y += size) {
      const distance = Math.hypot(x + width / 2 - goal.x, y + height / 2 - goal.y);
      const overlaps = taken.some(
        (other) => x < other.x + other.w && other.x < x + width && y < other.y + other.h && other.y < y + height,
      );
      if (distance < best.distance && !overlaps) best = { x, y, distance };
    }
  }
  await scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), x: best.x, y: best.y }]);
}

function documentRow(document: Document): HTMLElement {
  const remove = async (): Promise<unknown> =>
    (await confirm(t("delete"), t("deleteQuestion", { name: document.name }))) && document.delete();
  return entryRow(
    document,
    () => openSheet(document),
    game.user.isGM &&
      document instanceof Actor &&
      iconButton("place", t("place"), () => placeActor(document), "location-dot"),
    game.user.isGM && iconButton("delete", t("delete"), remove, "trash"),
  );
}

export function directoryPanel(documentName: string): HTMLElement {
  const [search, list] = [searchBox(), h("ol.entries.directory-list")];
  const creatable = game.user.isGM && documentName !== "JournalEntry";
  const actions = h(
    "div.header-actions.action-buttons.toolbar",
    {},
    creatable &&
      button("create", t(`create.${documentName}`), () => configOf(documentName).documentClass.createDialog(), "plus"),
  );
  const panel = h("section.directory", {}, h("header.directory-header", {}, actions, search), list);
  onRefresh(() => {
    const found =
      worldCollection(documentName)?.filter((document) => document.visible && matches(document.name, search.value)) ??
      [];
    const folders = Map.groupBy(
      found.sort(byName),
      (document) => game.folders.get(document._source.folder as string | null)?.name ?? "",
    );
    const groups = [...folders]
      .sort(([a], [b]) => a.localeCompare(b))
      .map(([name, documents]) => [name && h("li.group", {}, name), documents.map(documentRow)]);
    repaint(list, found.length > 0 ? groups : h("li.hint", {}, t("nothing")));
  });
  if (documentName !== "JournalEntry")
    Hooks.callAll(
      `render${documentName}Directory`,
      { element: panel, documentName },
      panel,
      {},
      { isFirstRender: true },
    );
  return panel;
}
