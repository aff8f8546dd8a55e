import { i18n } from "../core/i18n.ts";
import { h } from "./dom.ts";
import { cleanHTML } from "./sanitise.ts";

const DELAY_MS = 350;
const GAP = 6;

export function installTooltips(): void {
  const tooltip = h("aside", { id: "tooltip", role: "tooltip", hidden: true });
  let timer: number | undefined;
  document.body.append(tooltip);

  const hide = (): void => {
    clearTimeout(timer);
    tooltip.hidden = true;
  };

  const show = (owner: HTMLElement): void => {
    const { tooltipHtml, tooltipText, tooltip: keyOrHtml, tooltipClass } = owner.dataset;
    if (tooltipHtml) tooltip.innerHTML = cleanHTML(tooltipHtml);
    else if (tooltipText || !keyOrHtml) tooltip.textContent = tooltipText ?? owner.ariaLabel;
    else tooltip.innerHTML = cleanHTML(i18n.localize(keyOrHtml));
    tooltip.className = tooltipClass ?? "";
    tooltip.hidden = !owner.isConnected || !tooltip.textContent;
    const box = owner.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = tooltip;
    tooltip.style.left = `${Math.max(GAP, Math.min(box.left + (box.width - width) / 2, innerWidth - width - GAP))}px`;
    tooltip.style.top = `${box.bottom + height + GAP < innerHeight ? box.bottom + GAP : Math.max(GAP, box.top - height - GAP)}px`;
  };

  const consider = ({ target, type }: Event): void => {
    hide();
    const owner = (target as Element).closest<HTMLElement>("[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
    if (owner && (type === "pointerover" || owner.matches(":focus-visible")))
      timer = setTimeout(() => show(owner), DELAY_MS);
  };

  for (const type of ["pointerover", "focusin"]) document.body.addEventListener(type, consider);
  for (const type of ["pointerdown", "keydown", "focusout", "wheel"])
    document.body.addEventListener(type, hide, { passive: true });
}
