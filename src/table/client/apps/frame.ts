import { i18n, t } from "../core/i18n.ts";
import type { ApplicationV2 } from "./application.ts";
import { h, icon, track } from "./dom.ts";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  scale?: number;
  zIndex?: number;
}
export interface HeaderControl {
  action: string;
  icon: string;
  label: string;
  visible?: boolean | ((this: ApplicationV2) => boolean);
  onClick?: (event: Event) => unknown;
}
export interface WindowOptions {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string;
  controls: HeaderControl[];
  resizable: boolean;
  contentTag: string;
  contentClasses: string[];
}
export interface WindowParts {
  header: HTMLElement;
  title: HTMLElement;
  controls: HTMLElement;
  close: HTMLElement;
  content: HTMLElement;
}

const MIN_SIZE = 160;

export function buildWindow(app: ApplicationV2, element: HTMLElement): WindowParts {
  const options = app.options.window;
  const title = h("h1.window-title", { id: `${app.id}-title` });
  const controls = h("span.window-controls");
  const close = h(
    "button.header-control.icon",
    { type: "button", "data-action": "close", "aria-label": t("close") },
    icon("xmark"),
  );
  const onpointerdown = (event: PointerEvent): void => {
    const { offsetLeft, offsetTop } = element;
    if (!(event.target as Element).closest("button"))
      track(event, (dx, dy) => app.setPosition({ left: offsetLeft + dx, top: offsetTop + dy }));
  };
  const resize = (event: PointerEvent): void => {
    const { offsetWidth, offsetHeight } = element;
    event.preventDefault();
    track(event, (dx, dy) =>
      app.setPosition({ width: Math.max(MIN_SIZE, offsetWidth + dx), height: Math.max(MIN_SIZE, offsetHeight + dy) }),
    );
  };
  const header = h(
    "header.window-header",
    { onpointerdown },
    options.icon && icon(options.icon),
    title,
    controls,
    close,
  );
  const content = h([options.contentTag, "window-content", ...options.contentClasses].join("."));
  element.append(
    header,
    content,
    ...(options.resizable ? [h("div.window-resize-handle", { onpointerdown: resize })] : []),
  );
  element.setAttribute("aria-labelledby", title.id);
  return { header, title, controls, close, content };
}

export function controlButtons(app: ApplicationV2, controls: HeaderControl[]): HTMLElement[] {
  const visible = controls.filter((control) =>
    typeof control.visible === "function" ? control.visible.call(app) : control.visible !== false,
  );
  return visible.map(({ action, icon: name, label, onClick }) => {
    const text = i18n.localize(label);
    return h(
      "button.header-control.icon",
      { type: "button", "data-action": action, "aria-label": text, "data-tooltip-text": text, onclick: onClick },
      icon(name),
    );
  });
}

/** Sizes a window and keeps it on the screen. A new one is centred on the board, clear of the chat. */
export function place(element: HTMLElement, position: Position): void {
  const length = (value: Position["width"]): string => (typeof value === "number" ? `${value}px` : "");
  Object.assign(element.style, { width: length(position.width), height: length(position.height) });
  const within = (wanted: number | undefined, room: number): number =>
    Math.round(Math.max(0, Math.min(wanted ?? room / 2, room)));
  const board = innerWidth - (document.querySelector<HTMLElement>("#sidebar")?.offsetWidth ?? 0);
  position.left = within(position.left ?? (board - element.offsetWidth) / 2, innerWidth - element.offsetWidth);
  position.top = within(position.top, innerHeight - element.offsetHeight);
  Object.assign(element.style, { left: length(position.left), top: length(position.top) });
}
