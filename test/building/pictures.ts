import { mkdirSync } from "node:fs";
import type { Locator } from "playwright-core";

/** With GUIDE_PICTURES=1 the picture goes to the guides, and otherwise beside the other screenshots. */
export async function picture(of: Locator, lang: string, name: string): Promise<void> {
  const folder = process.env.GUIDE_PICTURES ? `docs/images/${lang}` : `test/screenshots/guide-${lang}`;
  mkdirSync(folder, { recursive: true });
  await of.screenshot({ path: `${folder}/${name}.jpg`, type: "jpeg", quality: 60 });
}
