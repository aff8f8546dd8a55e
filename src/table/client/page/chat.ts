import { asText } from "../../common/objects.ts";
import { h, iconButton, select, valueOf } from "../apps/dom.ts";
import { notifications } from "../apps/notifications.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { t } from "../core/i18n.ts";
import { report } from "../core/problems.ts";
import { isSum, Roll } from "../core/roll.ts";
import { escapeHTML } from "../core/utils.ts";
import { ChatMessage } from "../documents/message.ts";

/** How many messages are drawn on joining. */
const BACKLOG = 100;

async function post(text: string): Promise<boolean> {
  const Message = ChatMessage.implementation as typeof ChatMessage;
  const speaker = Message.getSpeaker();
  const formula = /^\/r(?:oll)?\s+(.*)/i.exec(text)?.[1];
  if (formula && isSum(formula)) await new Roll(formula).toMessage({ speaker });
  else if (!text.startsWith("/")) await Message.create(Message.applyMode({ speaker, content: escapeHTML(text) }));
  else {
    notifications.warn(t("chat.badCommand"));
    return false;
  }
  return true;
}

function chatForm(): HTMLElement {
  const input = h("input", {
    name: "message",
    autocomplete: "off",
    placeholder: t("chat.placeholder"),
    "aria-label": t("chat.message"),
  }) as HTMLInputElement;
  const modes = Object.entries(CONFIG.ChatMessage.modes).map(([mode, { label }]): [string, string] => [
    mode,
    game.i18n.localize(label),
  ]);
  const onchange = (event: Event): unknown => game.settings.set("core", "messageMode", valueOf(event));
  const onsubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (input.value.trim() && (await post(input.value.trim()))) input.value = "";
  };
  const mode = select(modes, asText(game.settings.get("core", "messageMode")), {
    name: "messageMode",
    "aria-label": t("chat.mode"),
    onchange,
  });
  return h("form.chat-form", { onsubmit }, input, mode);
}

export function chatPanel(): HTMLElement {
  const log = h("ol.chat-log.themed.theme-light", { "data-empty": t("chat.empty") });
  const scroller = h("div.chat-scroll", { tabindex: 0 }, log);
  const shown = new Map<string, HTMLElement>();
  let queue = Promise.resolve();
  let following = true;

  const draw = async (message: ChatMessage): Promise<void> => {
    const element = game.messages.has(message.id) && message.visible ? await message.renderHTML() : undefined;
    const old = shown.get(message.id);
    if (!element) {
      old?.remove();
      shown.delete(message.id);
      return;
    }
    if (game.user.isGM)
      element
        .querySelector(".message-metadata")
        ?.append(iconButton("delete-message", t("delete"), () => message.delete(), "trash"));
    if (old) old.replaceWith(element);
    else log.append(element);
    shown.set(message.id, element);
    following ||= !old;
  };
  const redraw = (message: unknown): void => {
    queue = queue
      .then(() => draw(message as ChatMessage))
      .catch((error: unknown) => report("Error in ChatMessage#renderHTML", error));
  };

  let lastTop = 0;
  scroller.addEventListener("scroll", () => {
    const { scrollHeight, scrollTop, clientHeight } = scroller;
    // A card may have arrived since the log scrolled itself, so only scrolling up stops it following.
    following = scrollHeight - scrollTop - clientHeight < 40 || (following && scrollTop >= lastTop);
    lastTop = scrollTop;
  });
  new ResizeObserver(() => {
    if (following) scroller.scrollTop = scroller.scrollHeight;
  }).observe(log);
  for (const action of ["create", "update", "delete"]) Hooks.on(`${action}ChatMessage`, redraw);
  game.messages.contents
    .sort((a, b) => a.timestamp - b.timestamp)
    .slice(-BACKLOG)
    .forEach(redraw);
  return h("section", {}, scroller, chatForm());
}
