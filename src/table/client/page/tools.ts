import { h, iconButton, repaint } from "../apps/dom.ts";
import { canvas } from "../canvas/canvas.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { guarded, notModelled, strict } from "../core/problems.ts";
import { onRefresh } from "../core/session.ts";

interface Tool {
  name: string;
  title: string;
  icon: string;
  order: number;
  button?: boolean;
  visible?: boolean;
  onChange: (event: Event, active: boolean) => unknown;
}

/** The buttons that a system adds to the token controls. As in Foundry, they need a canvas. */
export function sceneTools(): HTMLElement {
  const tools: Record<string, Tool> = {};
  Hooks.callAll("getSceneControlButtons", strict("controls", { tokens: strict("controls.tokens", { tools }) }));
  const buttons = Object.values(tools)
    .filter(({ visible }) => visible !== false)
    .sort((a, b) => a.order - b.order)
    .map(({ name, title, icon, button, onChange }) => {
      if (!button) notModelled("A scene control that is not a button");
      const press = (event: Event): unknown => guarded(`the tool ${name}`, () => onChange(event, true));
      return iconButton(`tool-${name}`, game.i18n.localize(title), press, icon.replace(/^.*fa-/, ""));
    });
  const bar = h("div.scene-tools");
  onRefresh(() => {
    if (canvas.ready !== bar.hasChildNodes()) repaint(bar, canvas.ready && buttons);
  });
  return bar;
}
