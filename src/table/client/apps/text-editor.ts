import { asData, type Data } from "../../common/objects.ts";
import { CONFIG, type Enricher } from "../core/config.ts";
import { guarded, checkOptions, strict } from "../core/problems.ts";
import { fromUuid } from "../core/uuid.ts";
import { h, icon } from "./dom.ts";
import { parseSafely } from "./sanitise.ts";

const CONTENT_LINK: Enricher = {
  pattern: /@UUID\[([^\]#]+)(?:#[^\]]*)?\](?:{([^}]+)})?/g,
  async enricher([, uuid = "", label]) {
    const target = uuid.startsWith(".") ? null : await fromUuid(uuid).catch(() => null);
    const attributes = { "data-link": true, "data-uuid": uuid, draggable: "true", tabindex: 0, role: "link" };
    return h(
      target ? "a.content-link" : "a.content-link.broken",
      attributes,
      icon(target ? "book-open" : "link-slash"),
      label ?? target?.name ?? uuid,
    );
  },
};

function textNodes(root: Node): Text[] {
  return [...root.childNodes].flatMap((node) => (node.nodeType === Node.TEXT_NODE ? [node as Text] : textNodes(node)));
}

async function enrich(root: Node, enricher: Enricher, options: Data): Promise<void> {
  for (const node of textNodes(root)) {
    for (const match of [...node.data.matchAll(enricher.pattern)].reverse()) {
      const element = await enricher.enricher(match, options);
      if (!element) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(enricher.onRender ? h("enriched-content", { enricher: enricher.id }, element) : element);
    }
  }
}

customElements.define(
  "enriched-content",
  class extends HTMLElement {
    connectedCallback(): void {
      const enricher = CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"));
      guarded("an enricher's onRender", () => enricher?.onRender?.(this));
    }
  },
);

const editor = {
  async enrichHTML(html: string | null | undefined, options: Data = {}): Promise<string> {
    checkOptions("enrichHTML", options, [
      "secrets",
      "relativeTo",
      "rollData",
      "documents",
      "links",
      "rolls",
      "embeds",
      "custom",
    ]);
    const template = parseSafely(html ?? "");
    if (!options.secrets)
      for (const secret of template.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const enricher of [CONTENT_LINK, ...CONFIG.TextEditor.enrichers])
      await enrich(template.content, enricher, options);
    return template.innerHTML;
  },

  getDragEventData(event: DragEvent): Data {
    try {
      return asData(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
    } catch {
      return {};
    }
  },
};

export const TextEditor = strict("TextEditor", {
  ...editor,
  implementation: strict("TextEditor.implementation", editor),
});

export const startDrag = (event: DragEvent, data: Data): void =>
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
