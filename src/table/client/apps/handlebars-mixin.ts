import { deepClone, type Data } from "../../common/objects.ts";
import type { ApplicationV2, RenderOptions } from "./application.ts";
import { h } from "./dom.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  templates?: string[];
  scrollable?: string[];
  classes?: string[];
  id?: string;
}

const find = (root: HTMLElement, selector: string): Element | null => (selector ? root.querySelector(selector) : root);

/** Swaps a part, keeping its scroll positions and, for a control with an id or a name, the focus. The id is not escaped. */
function replacePart(old: HTMLElement, next: HTMLElement, scrollable: string[]): void {
  const focused = old.querySelector(":focus");
  const name = focused?.getAttribute("name");
  const selectors = [focused?.id && `#${focused.id}`, name && `${focused?.tagName ?? ""}[name="${CSS.escape(name)}"]`];
  const scrolls = scrollable.map((selector) => [selector, find(old, selector)?.scrollTop ?? 0] as const);
  old.replaceWith(next);
  for (const [selector, top] of scrolls) find(next, selector)?.scrollTo({ top });
  selectors
    .map((selector) => (selector ? next.querySelector<HTMLElement>(selector) : null))
    .find(Boolean)
    ?.focus({ preventScroll: true });
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};
    #descriptions: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    _configureRenderParts(options: RenderOptions): Record<string, Part>;
    _configureRenderParts(): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptions = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptions);
    }

    _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data>;
    _preparePartContext(partId: string, context: Data): Promise<Data> {
      return Promise.resolve(Object.assign(context, { partId: `${this.id}-${partId}` }));
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      await loadTemplates(
        Object.values(this.#descriptions).flatMap((part) => [part.template, ...(part.templates ?? [])]),
      );
      for (const id of options.parts ?? []) {
        const part = this.#descriptions[id];
        if (!part) throw new Error(`${this.constructor.name} has no part "${id}".`);
        const holder = Object.assign(h("div"), {
          innerHTML: await renderTemplate(part.template, await this._preparePartContext(id, context, options)),
        });
        if (holder.childElementCount !== 1)
          throw new Error(`The part "${id}" of ${this.constructor.name} must render exactly one root element.`);
        const element = holder.firstElementChild as HTMLElement;
        element.dataset.applicationPart = id;
        if (part.classes) element.classList.add(...part.classes);
        rendered[id] = element;
      }
      return rendered;
    }

    override _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void {
      for (const [id, element] of Object.entries(result as Record<string, HTMLElement>)) {
        const old = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (old) replacePart(old, element, this.#descriptions[id]?.scrollable ?? []);
        else content.append(element);
        this.#parts[id] = element;
        this._attachPartListeners(id, element, options);
      }
    }

    _attachPartListeners(partId: string, element: HTMLElement, options: RenderOptions): void;
    _attachPartListeners(): void {}
  };
}
