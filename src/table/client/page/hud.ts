import { button, h, icon, iconButton, repaint, valueOf, type Child } from "../apps/dom.ts";
import { notifications } from "../apps/notifications.ts";
import { canvas, placement } from "../canvas/canvas.ts";
import type { Token } from "../canvas/token.ts";
import { CONFIG, type Status } from "../core/config.ts";
import { game } from "../core/game.ts";
import { t } from "../core/i18n.ts";
import { onRefresh, refresh } from "../core/session.ts";
import { addToCombat } from "./combat.ts";
import { openSheet } from "./directory.ts";

let statusesOpen = false;

/** "+5" and "-5" are differences; "5" and "=-5" are values. */
function barInput(token: Token, name: string): Child {
  const bar = token.document.getBarAttribute(name);
  if (!bar) return undefined;
  const onchange = async (event: Event): Promise<void> => {
    const [, sign, digits] = /^(=-?|[+-]|)(\d+)$/.exec(valueOf(event).replace(/\s/g, "").replace("−", "-")) ?? [];
    (event.target as HTMLInputElement).value = String(bar.value);
    if (sign === undefined) notifications.warn(t("hud.badNumber"));
    else
      await token.actor?.modifyTokenAttribute(
        bar.attribute,
        Number(digits) * (sign.endsWith("-") ? -1 : 1),
        sign === "+" || sign === "-",
        bar.type === "bar",
      );
  };
  const onfocus = (event: Event): void => (event.target as HTMLInputElement).select();
  const attributes = {
    name,
    value: bar.value,
    disabled: !bar.editable,
    autocomplete: "off",
    "aria-label": t(`hud.${name}`),
    "data-tooltip-text": t("hud.barHint"),
    onchange,
    onfocus,
  };
  return h(`label.${name}`, {}, h("input", attributes), bar.max !== undefined && `/ ${bar.max}`);
}

function elevationInput({ document }: Token): Child {
  const onchange = (event: Event): unknown => document.update({ elevation: Number(valueOf(event)) });
  const label = t("hud.elevation");
  const attributes = {
    type: "number",
    step: "any",
    name: "elevation",
    value: document.elevation,
    "aria-label": label,
    "data-tooltip-text": label,
    onchange,
  };
  return h("label.elevation", {}, icon("arrows-up-down"), h("input", attributes));
}

function statusPalette({ actor }: Token): Child {
  if (!actor) return undefined;
  const offered = ({ hud }: Status): boolean =>
    typeof hud === "object" ? (hud.actorTypes?.includes(actor.type) ?? true) : hud !== false;
  const statuses = Object.values(CONFIG.statusEffects)
    .filter(offered)
    .map((status) => ({ ...status, name: game.i18n.localize(status.name) }));
  const buttons = statuses
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang))
    .map(({ id, _id, name, img }) => {
      const active = actor.effects.some((effect) =>
        _id ? effect.id === _id : effect.statuses.size === 1 && effect.statuses.has(id),
      );
      const attributes = {
        type: "button",
        "data-key": id,
        "data-status-id": id,
        "aria-pressed": String(active),
        onclick: () => actor.toggleStatusEffect(id),
      };
      return h("button", attributes, h("img", { src: img, alt: "" }), name);
    });
  return h("div.status-palette", {}, buttons);
}

function tokenControls(token: Token): Child {
  const { document } = token;
  const toggleStatuses = (): void => {
    statusesOpen = !statusesOpen;
    refresh();
  };
  return h(
    "div.token-controls",
    { "data-key": token.id },
    h("strong", {}, token.name),
    barInput(token, "bar1"),
    barInput(token, "bar2"),
    elevationInput(token),
    button("open-sheet", t("hud.sheet"), () => openSheet(token.actor), "id-card"),
    button("statuses", t("hud.statuses"), toggleStatuses, "heart-pulse", { "aria-expanded": String(statusesOpen) }),
    iconButton(
      "target",
      t("hud.target"),
      () => token.setTarget(!token.isTargeted, { releaseOthers: false }),
      "bullseye",
      { "aria-pressed": String(token.isTargeted) },
    ),
    iconButton("join-combat", t("combat.add"), () => addToCombat(canvas.tokens.controlled), "hand-fist", {
      disabled: document.inCombat,
    }),
    game.user.isGM && [
      iconButton("hide-token", t("hud.hide"), () => document.update({ hidden: !document.hidden }), "eye-slash", {
        "aria-pressed": String(document.hidden),
      }),
      iconButton(
        "teleport",
        t("hud.teleport"),
        () => document.update({ movementAction: document.movementAction === "blink" ? null : "blink" }),
        "person-rays",
        { "aria-pressed": String(document.movementAction === "blink") },
      ),
      iconButton("delete-token", t("hud.remove"), () => document.delete(), "trash"),
    ],
    statusesOpen && statusPalette(token),
  );
}

/** The strip under the board: the selected token's controls, and this user's targets. */
export function tokenHud(): HTMLElement {
  const hud = h("section", { id: "token-hud", "aria-label": t("hud.label") });
  onRefresh(() => {
    const token = canvas.tokens.controlled.at(-1);
    const names = [...game.user.targets].map(({ name }) => name).join(", ");
    const hint = placement.current ? "board.placing" : canvas.scene ? "board.hint" : "board.noScene";
    repaint(
      hud,
      token && !placement.current ? tokenControls(token) : h("p.hint", {}, t(hint)),
      names &&
        h(
          "div.targets",
          {},
          h("span", {}, t("hud.targets", { names })),
          iconButton("clear-targets", t("hud.clearTargets"), () => canvas.tokens.setTargets([]), "xmark"),
        ),
    );
  });
  return hud;
}
