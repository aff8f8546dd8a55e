import { asText, messageOf } from "../../common/objects.ts";

export type Child = Node | string | false | null | undefined | Child[];
export type Attributes = Record<string, string | number | boolean | null | undefined | ((event: never) => unknown)>;

/** Shows why an action of the page failed; the notifications set it. */
export const failures = { show: (text: string): void => console.error(text) };

function fill<T extends Element>(element: T, classes: string[], attributes: Attributes, children: Child[]): T {
  if (classes.length > 0) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), (event) => void attempt(() => value(event as never)));
    else if (value !== false && value !== null && value !== undefined)
      element.setAttribute(name, value === true ? "" : asText(value));
  }
  const append = (child: Child): void => {
    if (Array.isArray(child)) child.forEach(append);
    else if (child) element.append(child);
  };
  append(children);
  return element;
}

export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    failures.show(messageOf(error));
    console.error(error);
  }
}

/** Builds `tag.class.class`. Strings become text, never markup; `on…` attributes become listeners. */
export function h(selector: string, attributes: Attributes = {}, ...children: Child[]): HTMLElement {
  const [tag = "div", ...classes] = selector.split(".");
  return fill(document.createElement(tag), classes, attributes, children);
}

/** Most of what is drawn is only compared with what is shown. Made here, its images load once it is on the page. */
const drafts = document.implementation.createHTMLDocument();

export function svg(selector: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  const [tag = "g", ...classes] = selector.split(".");
  return fill(drafts.createElementNS("http://www.w3.org/2000/svg", tag), classes, attributes, children);
}

export const icon = (name: string): HTMLElement =>
  h("i", { class: name.includes("fa-") ? name : `fa-solid fa-${name}`, "aria-hidden": "true" });

/** `command` becomes `data-command`, a stable hook for tests. */
export const button = (
  command: string,
  label: string,
  onclick: (event: MouseEvent) => unknown,
  iconName?: string,
  attributes: Attributes = {},
): HTMLElement =>
  h("button", { type: "button", "data-command": command, onclick, ...attributes }, iconName && icon(iconName), label);

export const iconButton = (
  command: string,
  label: string,
  onclick: (event: MouseEvent) => unknown,
  iconName: string,
  attributes: Attributes = {},
): HTMLElement =>
  h(
    "button.icon",
    {
      type: "button",
      "data-command": command,
      "aria-label": label,
      "data-tooltip-text": label,
      onclick,
      ...attributes,
    },
    icon(iconName),
  );

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export const select = (choices: [string, string][], chosen: string, attributes: Attributes = {}): HTMLElement =>
  h(
    "select",
    attributes,
    choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );

const shown = new WeakMap<Element, string>();

/** Replaces an element's content if it differs, and keeps the focus on the same control. */
export function repaint(container: Element, ...children: Child[]): void {
  const next = fill(drafts.createElement("div"), [], {}, children);
  const markup = next.innerHTML;
  if (shown.get(container) === markup) return;
  shown.set(container, markup);
  const controls = (): HTMLElement[] => [
    ...container.querySelectorAll<HTMLElement>("button, input, select, [tabindex]"),
  ];
  const keyOf = (control: HTMLElement): string =>
    JSON.stringify([
      control.dataset.command,
      control.getAttribute("name"),
      control.closest("[data-key]")?.getAttribute("data-key"),
    ]);
  const focused = controls().find((control) => control === document.activeElement);
  const key = focused && keyOf(focused);
  container.replaceChildren(...next.childNodes);
  if (key)
    controls()
      .find((control) => keyOf(control) === key)
      ?.focus({ preventScroll: true });
}

/** Follows the pointer from a press to its release. */
export function track(start: PointerEvent, move: (dx: number, dy: number) => void, end?: () => unknown): void {
  const stop = new AbortController();
  window.addEventListener(
    "pointermove",
    (event) => move(event.clientX - start.clientX, event.clientY - start.clientY),
    { signal: stop.signal },
  );
  window.addEventListener(
    "pointerup",
    () => {
      stop.abort();
      if (end) void attempt(end);
    },
    { signal: stop.signal },
  );
}
