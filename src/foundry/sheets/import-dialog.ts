import { splitStatBlocks } from "../../statblock/index.ts";
import { reportErrors } from "../i18n.ts";
import { AppBase, loadPartials, openSheet, type RenderOptions, templatePath } from "./bases.ts";
import { actorDataOf, previewOf, readBlock, type Reading } from "./import-preview.ts";
import { orFault } from "./view/pieces.ts";
import { label } from "./words.ts";

const TYPING_PAUSE_MS = 150;
/** More are imported, but only named in the preview. */
const FULL_PREVIEWS = 10;
/** Those after this many are only counted, so that typing stays quick. */
const PREVIEWS = 100;

async function read(pasted: string, most?: number): Promise<{ readings: Reading[]; more: number }> {
  const blocks = orFault(() => splitStatBlocks(pasted));
  if ("fault" in blocks) return { readings: [{ text: pasted, ...blocks }], more: 0 };
  const readings = await Promise.all(blocks.slice(0, most).map(readBlock));
  return { readings, more: blocks.length - readings.length };
}

class ImportDialog extends AppBase {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["arbiter", "arbiter-app", "arbiter-import"],
    position: { width: 860, height: 600 },
    window: { title: "ARBITER.Sheet.Import.title", resizable: true },
    form: { handler: (): void => undefined },
    actions: {
      import(this: ImportDialog): Promise<unknown> {
        return reportErrors(() => this.#import());
      },
    },
  };

  static override PARTS = {
    text: { template: templatePath("import-text") },
    preview: { template: templatePath("import-preview"), scrollable: [""] },
    footer: { template: templatePath("import-footer") },
  };

  #busy = false;

  get #input(): HTMLTextAreaElement | null | undefined {
    return (this.element as HTMLElement | null | undefined)?.querySelector("textarea");
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const { readings, more } = await read(this.#input?.value ?? "", PREVIEWS);
    const count = readings.filter((reading) => "imported" in reading).length + more;
    const blocks = readings.map((reading, index) => previewOf(reading, index >= FULL_PREVIEWS));
    return { ...(await super._prepareContext(options)), blocks, count, more };
  }

  protected override async _preFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._preFirstRender(context, options);
    await loadPartials();
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const refresh = foundry.utils.debounce(() => void this.render({ parts: ["preview"] }), TYPING_PAUSE_MS);
    this.element.addEventListener("input", () => refresh());
    this.#input?.focus();
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { count } = context as { count: number };
    const button = this.element.querySelector("[data-action=import]");
    button?.toggleAttribute("disabled", count === 0);
    button?.querySelector("span")?.replaceChildren(label(count > 1 ? "Import.many" : "Import.one", { count }));
  }

  /** Blocks that could not be read stay in the box, to be mended. */
  async #import(): Promise<void> {
    const input = this.#input;
    if (!input || this.#busy) return;
    this.#busy = true;
    await this.#create(input).finally(() => (this.#busy = false));
  }

  async #create(input: HTMLTextAreaElement): Promise<void> {
    const { readings } = await read(input.value);
    const blocks = readings.flatMap((reading) => ("imported" in reading ? [reading.imported] : []));
    if (blocks.length === 0) return;
    const created = await Actor.implementation.createDocuments(blocks.map(actorDataOf) as never[]);
    const unread = readings.filter((reading) => "fault" in reading);
    input.value = unread.map(({ text }) => text).join("\n\n");
    await (unread.length > 0 ? this.render({ parts: ["preview"] }) : this.close());
    await openSheet(created[0]);
  }
}

export function openImportDialog(): Promise<unknown> {
  return new ImportDialog().render({ force: true });
}
