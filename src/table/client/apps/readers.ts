import { asText, type Data } from "../../common/objects.ts";
import { JournalEntry, JournalEntryPage } from "../documents/library.ts";
import { h } from "./dom.ts";
import { DocumentSheetV2 } from "./sheets.ts";
import { TextEditor } from "./text-editor.ts";

/** Shows the text of a journal, a page, an adventure or an effect. It edits nothing. */
export class Reader extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["reader"],
    position: { width: 620 },
    window: { resizable: true },
  };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const { document } = this;
    const pages =
      document instanceof JournalEntry ? document.pages.contents.sort((a, b) => a.sort - b.sort) : [document];
    const articles = pages.map(async (page) => {
      const html = page instanceof JournalEntryPage ? page.text.content : asText(page._source.description);
      const body = Object.assign(h("section.journal-page-content"), {
        innerHTML: await TextEditor.enrichHTML(html, { secrets: page.isOwner }),
      });
      return h("article.journal-entry-page", { "data-page-id": page.id }, h("h2", {}, page.name), body);
    });
    return Promise.all(articles);
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(...(result as HTMLElement[]));
  }
}
