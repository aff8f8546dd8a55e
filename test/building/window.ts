import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";

const PATIENCE = { timeout: 20_000 };

/** The level-up window, worked as a player would. */
export function guide(page: Page) {
  const window = page.locator(".arbiter-build");
  const current = async (step: Locator) => {
    await step.click();
    await expect.poll(() => step.getAttribute("aria-current"), PATIENCE).toBe("step");
  };
  return {
    window,
    /** `nth` tells apart the questions of one step. */
    turnTo: (step: string, nth = 0) => current(window.locator(`.step[data-step="${step}"]`).nth(nth)),
    summary: () => current(window.locator(".step[data-page=summary]")),
    async pick(...ids: string[]) {
      for (const id of ids) {
        const box = window.locator(`.pick[data-entry="${id}"] input`);
        await box.evaluate((old) => old.setAttribute("data-old", ""));
        await box.click();
        await window.locator("[data-old]").waitFor({ state: "detached" });
      }
    },
    /** Presses a row's "more", "less" or "most" button. */
    async press(button: string, row: string, times = 1) {
      for (let press = 0; press < times; press++) {
        const control = window.locator(`[id$="-${button}-${row}"]`);
        await control.evaluate((old) => old.setAttribute("data-old", ""));
        await control.click();
        await window.locator("[data-old]").waitFor({ state: "detached" });
      }
    },
    async finish() {
      await window.locator("[data-action=finish]").click();
      await window.waitFor({ state: "detached" });
    },
  };
}
