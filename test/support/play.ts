import type { Page } from "playwright-core";

export const token = (page: Page, name: string) => page.locator(`[data-token-name="${name}"]`);
export const lastCard = (page: Page) => page.locator(".arbiter-card").last();

/** The creature id of the token with this English name. */
export const idOf = (page: Page, name: string): Promise<string> =>
  page.evaluate((name) => game.scenes.active.tokens.find((each) => each._source.name === name).actor.uuid, name);

/** What this tab's own documents say of a creature. */
export const stateOf = (page: Page, id: string) =>
  page.evaluate((id) => {
    const { system, statuses, figures } = fromUuidSync(id);
    const ac = arbiter.rules().figure(figures, "ac").total;
    return { hp: system.hp.value, pp: system.pp.value, statuses: [...statuses].sort(), ac, scores: figures.scores };
  }, id);

/** Uses a feature by its key, as a macro would, and gives the referee's reply. */
export const use = (page: Page, by: string, key: string, on: string[], choices?: object) =>
  page.evaluate(
    ({ by, key, on, choices }) => {
      const feature = fromUuidSync(by).items.find((item) => item.feature.key === key)?.id ?? key;
      return arbiter.submit({ kind: "use", by, on, feature, choices });
    },
    { by, key, on, choices },
  );

export const setOption = (gm: Page, id: string, value: string | boolean) =>
  gm.evaluate(([id, value]) => game.settings.set("arbiter", id, value).then(() => undefined), [id, value]);

/** Waits until the referee has done all that it was asked. */
export const settled = (gm: Page) => gm.evaluate(() => arbiter.submit({ kind: "settle", on: [] }));
