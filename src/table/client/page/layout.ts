import { instances } from "../apps/application.ts";
import { attempt, button, h, icon, iconButton, repaint, select, valueOf } from "../apps/dom.ts";
import { notificationArea } from "../apps/notifications.ts";
import { parseSafely } from "../apps/sanitise.ts";
import { startDrag, TextEditor } from "../apps/text-editor.ts";
import { installTooltips } from "../apps/tooltip.ts";
import { canvas, placement } from "../canvas/canvas.ts";
import { game } from "../core/game.ts";
import { t } from "../core/i18n.ts";
import { guarded, problemListeners, problems } from "../core/problems.ts";
import { onRefresh, refresh, session } from "../core/session.ts";
import { fromUuid } from "../core/uuid.ts";
import { board } from "./board.ts";
import { sceneTools } from "./tools.ts";
import { chatPanel } from "./chat.ts";
import { clock } from "./clock.ts";
import { combatPanel } from "./combat.ts";
import { compendiaPanel } from "./compendia.ts";
import { directoryPanel, openSheet } from "./directory.ts";
import { tokenHud } from "./hud.ts";
import { applyTheme, settingsPanel } from "./settings.ts";

const RETRY_MS = 1000;
const DISMISSED = "table.introductionDismissed";

export function showTable(introduction: string): void {
  applyTheme();
  const banner = introductionBanner(introduction);
  const stage = h("main", { id: "stage" }, topBar(banner), banner, board(), tokenHud());
  document.body.append(stage, sidebar(), notificationArea);
  installTooltips();
  installShortcuts();
  problemListeners.push(refresh);
}

function topBar(banner: HTMLElement | undefined): HTMLElement {
  const [scenes, users] = [h("div.scene-choice"), h("div.users")];
  onRefresh(() => {
    const { scene } = canvas;
    const choices = game.scenes
      .filter((each) => game.user.isGM || each.active)
      .map(({ id, name }): [string, string] => [id, name]);
    const onchange = (event: Event): unknown => game.scenes.get(valueOf(event))?.view();
    repaint(
      scenes,
      choices.length > 1
        ? select(choices, scene?.id ?? "", { name: "scene", "aria-label": t("board.scene"), onchange })
        : h("strong", {}, scene?.name),
      game.user.isGM &&
        scene?.active === false &&
        button("activate-scene", t("board.activate"), () => canvas.scene?.activate()),
    );
    const chips = game.users
      .filter((user) => user.active)
      .map((user) =>
        h("span.user", { "data-user": user.name, "data-self": user.isSelf, style: `--user: ${user.color}` }, user.name),
      );
    const list = problems.map((problem) => h("li", {}, problem));
    repaint(
      users,
      list.length > 0 &&
        h("details.problems", {}, h("summary", {}, t("problems", { count: list.length })), h("ul", {}, list)),
      chips,
    );
  });
  const help =
    banner && iconButton("show-introduction", t("introduction"), () => (banner.hidden = false), "circle-question");
  return h("header", { id: "top-bar" }, h("h1", {}, game.system.title), scenes, sceneTools(), clock(), users, help);
}

function introductionBanner(html: string): HTMLElement | undefined {
  if (!html) return undefined;
  const template = parseSafely(html);
  const blocks = [...template.content.querySelectorAll<HTMLElement>("div[lang]")];
  const language = blocks.some((block) => block.lang === session.language) ? session.language : blocks[0]?.lang;
  for (const block of blocks) if (block.lang !== language) block.remove();
  const body = h("div", { tabindex: 0 });
  guarded("the introduction", async () => (body.innerHTML = await TextEditor.enrichHTML(template.innerHTML)));
  const key = `${DISMISSED}.${game.userId}`;
  const dismiss = (): void => {
    banner.hidden = true;
    localStorage.setItem(key, "true");
  };
  const attributes = {
    id: "introduction",
    "aria-label": t("introduction"),
    hidden: localStorage.getItem(key) !== null,
  };
  const banner = h(
    "section",
    attributes,
    icon("lightbulb"),
    body,
    iconButton("dismiss-introduction", t("close"), dismiss, "xmark"),
  );
  return banner;
}

function sidebar(): HTMLElement {
  const panels: [id: string, iconName: string, content: HTMLElement][] = [
    ["chat", "comments", chatPanel()],
    ["combat", "hand-fist", combatPanel()],
    ["actors", "user", directoryPanel("Actor")],
    ["items", "suitcase", directoryPanel("Item")],
    ["journal", "book-open", directoryPanel("JournalEntry")],
    ["compendium", "book-atlas", compendiaPanel()],
    ["settings", "gears", settingsPanel()],
  ];
  const show = (shown: string): void => {
    for (const [id, , content] of panels) content.hidden = id !== shown;
    for (const tab of tabs) tab.ariaPressed = String(tab.dataset.sidebarTab === shown);
    refresh();
  };
  const tabs = panels.map(([id, iconName, content]) => {
    Object.assign(content, { id, ariaLabel: t(`tabs.${id}`) }).classList.add("sidebar-tab");
    return iconButton("show-tab", t(`tabs.${id}`), () => show(id), iconName, { "data-sidebar-tab": id });
  });
  show("chat");
  return h(
    "aside",
    { id: "sidebar", "aria-label": t("sidebar") },
    h("nav", {}, tabs),
    panels.map(([, , content]) => content),
  );
}

function installShortcuts(): void {
  const linkOf = (event: Event): HTMLElement | null => (event.target as Element).closest<HTMLElement>("a[data-link]");
  document.body.addEventListener("click", (event) => {
    const uuid = linkOf(event)?.dataset.uuid;
    if (uuid) void attempt(async () => openSheet(await fromUuid(uuid)));
  });
  document.body.addEventListener("dragstart", (event) => {
    const uuid = event.target instanceof Element ? linkOf(event)?.dataset.uuid : undefined;
    if (uuid) startDrag(event, { type: uuid.split(".").at(-2), uuid });
  });
  document.body.addEventListener("keydown", (event) => {
    const target = event.target as HTMLElement;
    if (event.key === "Enter" && target.matches("a[role]:not([href])")) target.click();
    if (event.key !== "Escape") return;
    const top = [...instances.values()]
      .filter((app) => app.hasFrame)
      .sort((a, b) => (b.position.zIndex ?? 0) - (a.position.zIndex ?? 0))[0];
    if (placement.current) placement.current.finish(false);
    else if (top) void top.close();
    else canvas.tokens.releaseAll();
  });
}

/** Waits for the server to come back, then starts afresh. */
export function showDisconnected(): void {
  delete document.body.dataset.ready;
  document.body.append(h("p", { id: "disconnected", role: "alert" }, t("disconnected")));
  const retry = (): void => {
    const again = (): unknown => setTimeout(retry, RETRY_MS);
    fetch("/join.json").then(({ ok }) => (ok ? location.reload() : again()), again);
  };
  setTimeout(retry, RETRY_MS);
}
