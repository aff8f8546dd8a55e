import { button, h, icon } from "../apps/dom.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { t } from "../core/i18n.ts";
import { onRefresh } from "../core/session.ts";

const DAY = 86_400;

export function clock(): HTMLElement {
  const face = h("span", { "data-clock": true });
  onRefresh(() => {
    const seconds = game.time.worldTime;
    const day = Math.floor(seconds / DAY);
    face.textContent = t("clock.face", {
      day: day + 1,
      time: new Date((seconds - day * DAY) * 1000).toISOString().slice(11, 19),
    });
  });
  const steps = Object.entries({ round: CONFIG.time.roundTime, minute: 60, hour: 3600, day: DAY }).filter(
    ([, seconds]) => seconds > 0,
  );
  const buttons = steps.map(([unit, seconds]) =>
    button(`advance-${unit}`, t(`clock.${unit}`), () => game.time.advance(seconds)),
  );
  return h(
    "div.clock",
    { role: "group", "aria-label": t("clock.label") },
    icon("clock"),
    face,
    game.user.isGM && buttons,
  );
}
