import type * as v from "valibot";
import type { Line } from "../../../rules/engine/describe-action.ts";
import { toId } from "../../../rules/engine/ids.ts";
import { InputError, type Message } from "../../../rules/engine/message.ts";
import { reportErrors, say } from "../../i18n.ts";
import { AppBase, loadPartials, type RenderOptions, templatePath } from "../bases.ts";
import type { Control } from "../fields.ts";
import { notePlace, type Place, restorePlace } from "../focus.ts";
import { linesView } from "../view/pieces.ts";
import { sentence } from "../words.ts";
import { blankOf, blankPiece, type Draft, setAt, valueAt } from "./draft.ts";
import { type Form, formOf, OTHER, readTyped, type Suggestions } from "./form.ts";

export interface Subject {
  title: string;
  /** Labels are looked up under ARBITER.Field.Of with this name first. */
  kind: string;
  entries: v.ObjectEntries;
  draft: Draft;
  suggestions?: Suggestions;
  /** What the draft means. Throws an InputError that names the faulty field. */
  describe: (draft: Draft) => Line[];
  /** Gives nothing if the draft was refused. */
  save: (draft: Draft) => Promise<unknown>;
}

/** A form generated from schemas. It works on a draft, so nothing is written, or lost, until the draft is sound. */
export class PieceEditor extends AppBase {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["arbiter", "arbiter-app", "arbiter-editor"],
    position: { width: 600 },
    window: { resizable: true },
    form: {
      handler(this: PieceEditor): Promise<unknown> {
        return reportErrors(() => this.#save());
      },
    },
    actions: {
      addEntry(this: PieceEditor, _event: Event, target: HTMLElement): Promise<unknown> {
        return this.#add(target.dataset.path ?? "");
      },
      removeEntry(this: PieceEditor, _event: Event, target: HTMLElement): Promise<unknown> {
        return this.#remove(target.dataset.path ?? "");
      },
      cancel(this: PieceEditor): Promise<unknown> {
        return this.close();
      },
    },
  };

  static override PARTS = {
    form: { template: templatePath("editor"), scrollable: [""] },
    status: { template: templatePath("editor-status") },
    footer: { template: templatePath("editor-footer") },
  };

  readonly #subject: Subject;
  readonly #draft: Draft;
  #form: Form | undefined;
  #faulty: string | undefined;
  #place: Place | undefined;
  /** The path of an entry that was just added, which takes the focus. */
  #added: string | undefined;

  constructor(subject: Subject) {
    super();
    this.#subject = subject;
    this.#draft = structuredClone(subject.draft);
  }

  override get title(): string {
    return this.#subject.title;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const { entries, kind, suggestions } = this.#subject;
    this.#form = formOf(entries, this.#draft, kind, suggestions);
    return { ...(await super._prepareContext(options)), nodes: this.#form.nodes, ...this.#status() };
  }

  protected override async _preFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._preFirstRender(context, options);
    await loadPartials();
  }

  protected override async _preRender(context: object, options: RenderOptions): Promise<void> {
    await super._preRender(context, options);
    const element = this.element as HTMLElement | null | undefined;
    this.#place = element && options.parts?.includes("form") ? { ...notePlace(element), typed: undefined } : undefined;
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", ({ target }) => void this.#read(target as Control));
    this.element.querySelector<HTMLElement>(".window-content :is(input, select)")?.focus();
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (this.#place) restorePlace(this.element, this.#place);
    if (this.#added !== undefined) this.#controlsAt(this.#added).at(0)?.focus();
    this.#added = undefined;
    for (const control of this.element.querySelectorAll("[aria-invalid]")) control.removeAttribute("aria-invalid");
    if (this.#faulty !== undefined) this.#controlsAt(this.#faulty).at(-1)?.setAttribute("aria-invalid", "true");
  }

  #controlsAt(path: string): Control[] {
    const controls = [...this.element.querySelectorAll<Control>("[name]")];
    const exact = controls.filter(({ name }) => name === path);
    return exact.length > 0 ? exact : controls.filter(({ name }) => name.startsWith(`${path}.`)).slice(0, 1);
  }

  #status(): { lines: object[] } | { fault: string } {
    this.#faulty = undefined;
    try {
      return { lines: linesView(this.#subject.describe(this.#draft)) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { fault: this.#explain(error.reason) };
    }
  }

  /** Names a faulty field by its label rather than its path. */
  #explain(reason: Message): string {
    const { path, fault } = reason.params ?? {};
    const node = reason.key === "Error.at" && typeof path === "string" ? this.#form?.parts.get(path)?.node : undefined;
    if (!node || fault === undefined) return sentence(reason);
    this.#faulty = node.name;
    return say({ key: "Error.at", params: { path: node.fullLabel, fault } });
  }

  /** Typing redraws only the status; the form is redrawn when its shape changes. */
  #read(control: Control): Promise<unknown> | undefined {
    const { name, value } = control;
    const { shape, node } = this.#form?.parts.get(name) ?? {};
    if (!shape || !node) return undefined;
    const set = (given: unknown): void => {
      this.#own(name);
      setAt(this.#draft, name, given);
    };
    if (shape.role === "list") return value ? this.#add(name, value) : undefined;
    if (shape.role === "group") {
      set((control as HTMLInputElement).checked ? blankOf(shape) : undefined);
      return this.render();
    }
    if (control.tagName === "SELECT") {
      set(value === OTHER ? "" : value || undefined);
      // What a modifier applies to decides the unit of its value.
      return this.render(node.other || value === OTHER || /(^|\.)to$/.test(name) ? {} : { parts: ["status"] });
    }
    if (shape.role === "boolean") set((control as HTMLInputElement).checked);
    else if (shape.role === "text") set(this.#bilingual(name) ?? (shape.optional ? undefined : ""));
    else if (node.control === "select") set(/\s/.test(value.trim()) ? toId(value) : value.trim());
    else set(readTyped(shape, value));
    return this.render({ parts: ["status"] });
  }

  /** A default that the form shows, such as an action's range, enters the draft before a part of it is changed. */
  #own(path: string): void {
    for (const [other, { shape }] of [...(this.#form?.parts ?? [])].reverse()) {
      if (!`${path}.`.startsWith(`${other}.`) || shape.fallback === undefined) continue;
      if (valueAt(this.#draft, other) === undefined) setAt(this.#draft, other, structuredClone(shape.fallback));
    }
  }

  #bilingual(name: string): unknown {
    const [en = "", fr = ""] = this.#controlsAt(name).map(({ value }) => value.trim());
    return fr ? { en: en || fr, fr } : en || undefined;
  }

  #add(path: string, kind = ""): Promise<unknown> {
    const { shape, node } = this.#form?.parts.get(path) ?? {};
    if (shape?.role !== "list") return Promise.resolve();
    this.#own(path);
    const { item } = shape;
    const index = node?.children?.length ?? 0;
    this.#added = `${path}.${index}`;
    setAt(this.#draft, this.#added, item.role === "piece" ? blankPiece(item.family, kind) : blankOf(item, index + 1));
    return this.render();
  }

  /** An optional list that is left empty is left out, which for a variant means "as the action". */
  #remove(path: string): Promise<unknown> {
    const listPath = path.slice(0, path.lastIndexOf("."));
    const { shape, node } = this.#form?.parts.get(listPath) ?? {};
    const isLast = shape?.optional && shape.fallback === undefined && node?.children?.length === 1;
    this.#own(path);
    setAt(this.#draft, isLast ? listPath : path, undefined);
    return this.render();
  }

  async #save(): Promise<void> {
    if ("fault" in this.#status()) {
      const control = this.#faulty === undefined ? undefined : this.#controlsAt(this.#faulty).at(-1);
      return control?.focus();
    }
    if (await this.#subject.save(this.#draft)) await this.close();
  }
}

export function openEditor(subject: Subject): Promise<unknown> {
  return new PieceEditor(subject).render({ force: true });
}
