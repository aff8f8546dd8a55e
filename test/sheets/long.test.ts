import { expect, test } from "vitest";
import { actor, enter, eventually, open, run, tab, textOf, useTable } from "./support.ts";

const context = useTable();
const WIZARD = actor("Wizard");
const COUNT = 80;
const LAST = `${WIZARD}.items.getName("Trinket ${COUNT}")`;

test("a long list fills in, keeps the rows that have not changed, and brings those out of view up to date", async () => {
  const { gm } = context;
  const trinkets = Array.from({ length: COUNT }, (_, index) => ({ name: `Trinket ${index + 1}`, type: "gear" }));
  await run(gm, `${WIZARD}.createEmbeddedDocuments("Item", ${JSON.stringify(trinkets)})`);
  const sheet = await open(gm, WIZARD);
  await tab(sheet, "gear");
  const titles = sheet.locator(".row .title", { hasText: "Trinket" });
  await textOf(titles).toBe(trinkets.map(({ name }) => name).join(" "));

  const first = await titles.first().elementHandle();
  const panels = sheet.locator(".panels");
  await panels.evaluate((element) => element.scrollTo(0, 300));
  await run(gm, `${LAST}.update({ "system.quantity": 7 })`);
  const last = sheet.locator(".row", { hasText: `Trinket ${COUNT}` });
  await expect.poll(() => last.locator("input").inputValue(), { timeout: 15_000 }).toBe("7");
  expect(await first.evaluate(({ isConnected }) => isConnected)).toBe(true);
  expect(await panels.evaluate(({ scrollTop }) => scrollTop)).toBe(300);
  expect(await last.getAttribute("draggable")).toBe("true");

  // Text that is refused changes no document, and yet its row must be drawn again.
  await enter(last.locator("input"), "many");
  await expect.poll(() => last.locator("input").inputValue(), { timeout: 15_000 }).toBe("7");

  await sheet.locator("[data-filter=text]").fill("trinket 79");
  await run(gm, `${LAST}.update({ name: "Trinket 79 too" })`);
  await textOf(sheet.locator(".panels .row:not([hidden]) .title")).toBe("Trinket 79 Trinket 79 too");
  await sheet.locator("[data-filter=text]").fill("");

  await sheet.locator("[data-action=toggleMode]").click();
  await eventually(gm, `document.querySelectorAll(".panels [data-action=deleteItem]").length`).toBeGreaterThan(COUNT);
  expect(await sheet.locator("[data-kept]").count()).toBe(0);
});

test("a sheet that was changed in place is the same as one drawn afresh", async () => {
  const { gm } = context;
  const markup = `${WIZARD}.sheet.element.querySelector(".whole").innerHTML.replace(/ data-row="[^"]*"|\\s+/g, "")`;
  for (const id of ["combat", "magic", "skills"]) {
    await tab(await open(gm, WIZARD), id);
    await run(gm, `document.activeElement.blur()`);
    await run(gm, `${WIZARD}.toggleStatusEffect("shaken")`);
    await run(gm, `arbiter.applyDamage([${WIZARD}], "1")`);
    await run(gm, `${WIZARD}.sheet.render()`);
    const patched = await gm.evaluate(markup);
    await run(gm, `${WIZARD}.sheet.close()`);
    await open(gm, WIZARD);
    await eventually(gm, markup).toBe(patched);
  }
});
