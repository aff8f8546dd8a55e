import { messageOf, type Data } from "../../common/objects.ts";
import { i18n } from "../core/i18n.ts";
import { checkOptions, strict } from "../core/problems.ts";
import { failures, h } from "./dom.ts";

interface Options {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
  console?: boolean;
}
const LIFETIME_MS = 6000;

export const notificationArea = h("div", { id: "notifications", role: "status" });

function notify(message: unknown, type = "info", options: Options = {}): void {
  checkOptions("a notification", options, ["localize", "format", "permanent", "console"]);
  const text =
    options.localize || options.format ? i18n.localize(messageOf(message), options.format) : messageOf(message);
  if (notificationArea.lastElementChild?.textContent === text) notificationArea.lastElementChild.remove();
  const note = h(`p.notification.${type}`, { onclick: () => note.remove() }, text);
  notificationArea.append(note);
  if (!options.permanent) setTimeout(() => note.remove(), LIFETIME_MS);
}

export const notifications = strict("ui.notifications", {
  notify,
  info: (message: unknown, options?: Options): void => notify(message, "info", options),
  warn: (message: unknown, options?: Options): void => notify(message, "warning", options),
  error: (message: unknown, options?: Options): void => notify(message, "error", options),
});

failures.show = notifications.error;
