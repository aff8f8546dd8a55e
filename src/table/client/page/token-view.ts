import { getProperty } from "../../common/objects.ts";
import { svg } from "../apps/dom.ts";
import { CONFIG } from "../core/config.ts";
import { CONST } from "../core/constants.ts";
import { game } from "../core/game.ts";
import type { Actor } from "../documents/actor.ts";
import type { ActiveEffect } from "../documents/effect.ts";
import type { TokenDocument } from "../documents/token.ts";

/** Tokens are drawn at this many units a square, then scaled to the scene's grid. */
const SQUARE = 100;
const ICON = 36;

export function shownEffects(actor: Actor | null): ActiveEffect[] {
  const { ALWAYS, CONDITIONAL } = CONST.ACTIVE_EFFECT_SHOW_ICON;
  return (actor?.appliedEffects ?? []).filter(
    (effect) => effect.showIcon === ALWAYS || (effect.showIcon === CONDITIONAL && effect.isTemporary),
  );
}

function display(token: TokenDocument, mode: number): "always" | "hover" | undefined {
  const { ALWAYS, OWNER, CONTROL, HOVER, OWNER_HOVER } = CONST.TOKEN_DISPLAY_MODES;
  if (mode === ALWAYS || (mode === OWNER && token.isOwner) || (mode === CONTROL && token.object?.controlled))
    return "always";
  return mode === HOVER || (mode === OWNER_HOVER && token.isOwner) ? "hover" : undefined;
}

function bar(token: TokenDocument, name: string, y: number): SVGElement | undefined {
  const shown = display(token, token.displayBars);
  const { value = 0, max = 0 } = token.getBarAttribute(name) ?? {};
  if (!shown || max <= 0) return undefined;
  const [share, width] = [Math.min(Math.max(value / max, 0), 1), token.width * SQUARE - 12];
  const fill = name === "bar1" ? `hsl(${Math.round(share * 115)} 65% 48%)` : "#6f8dff";
  const box = { x: 6, y, height: 9, rx: 3 };
  const attributes = { "data-bar": name, "data-value": value, "data-max": max, "data-shown": shown };
  return svg(
    "g.bar",
    attributes,
    svg("rect.track", { ...box, width }),
    svg("rect", { ...box, width: width * share, fill }),
  );
}

function statusIcons(token: TokenDocument): SVGElement[] {
  const effects = shownEffects(token.actor);
  const isOverlay = (effect: ActiveEffect): boolean => Boolean(getProperty(effect.flags, "core.overlay"));
  const [width, height] = [token.width * SQUARE, token.height * SQUARE];
  const perColumn = Math.max(1, Math.floor((height - 20) / ICON));
  const small = effects
    .filter((effect) => !isOverlay(effect))
    .map((effect, index) => {
      const box = {
        x: 1 + Math.floor(index / perColumn) * ICON,
        y: 12 + (index % perColumn) * ICON,
        width: ICON - 1,
        height: ICON - 1,
      };
      const attributes = {
        "data-status": [...effect.statuses].join(" "),
        "data-effect-id": effect.id,
        "data-tooltip-text": effect.name,
      };
      return svg("g.status", attributes, svg("rect", { ...box, rx: 4 }), svg("image", { ...box, href: effect.img }));
    });
  const overlay = effects.findLast(isOverlay);
  const box = { x: width * 0.15, y: height * 0.15, width: width * 0.7, height: height * 0.7 };
  return overlay
    ? [svg("image.overlay", { ...box, "data-status": [...overlay.statuses].join(" "), href: overlay.img }), ...small]
    : small;
}

function targetMarks(token: TokenDocument): SVGElement[] {
  const [width, height] = [token.width * SQUARE, token.height * SQUARE];
  const corners = `M0 22V0H22M${width - 22} 0H${width}V22M${width} ${height - 22}V${height}H${width - 22}M22 ${height}H0V${height - 22}`;
  return game.users
    .filter((user) => user.targets.ids.includes(token.id))
    .map((user, index) =>
      user.isSelf
        ? svg("path.target", { "data-target-by": user.name, d: corners })
        : svg("circle.watcher", {
            "data-target-by": user.name,
            cx: width - 10,
            cy: 24 + index * 18,
            r: 8,
            fill: user.color,
          }),
    );
}

export function tokenView(token: TokenDocument, gridSize: number): SVGElement {
  const [width, height] = [token.width * SQUARE, token.height * SQUARE];
  const name = display(token, token.displayName);
  const defeated = token.hasStatusEffect(CONFIG.specialStatusEffects.DEFEATED) || token.combatant?.defeated;
  const disc = { x: 5, y: 5, width: width - 10, height: height - 10, rx: Math.min(width, height) / 2 };
  return svg(
    "g.token",
    {
      transform: `translate(${token.x} ${token.y}) scale(${gridSize / SQUARE})`,
      role: "button",
      tabindex: 0,
      "aria-label": token.name,
      "aria-pressed": String(token.object?.controlled),
      "data-key": token.id,
      "data-token-id": token.id,
      "data-token-name": token.name,
      "data-disposition": token.disposition,
      "data-hidden": token.hidden,
      "data-defeated": defeated,
      "data-acting": game.combat?.started && game.combat.combatant?.token === token,
    },
    svg("rect.square", { width, height, rx: 6 }),
    svg("rect.disc", disc),
    svg("image.portrait", { x: 9, y: 9, width: width - 18, height: height - 18, href: token.texture.src }),
    defeated && svg("path.cross", { d: `M20 20L${width - 20} ${height - 20}M${width - 20} 20L20 ${height - 20}` }),
    bar(token, "bar1", height - 11),
    bar(token, "bar2", 2),
    statusIcons(token),
    name && svg("text.name", { "data-shown": name, x: width / 2, y: height + 18 }, token.name),
    targetMarks(token),
  );
}
