import { deepClone, isData, type Data } from "../../common/objects.ts";
import { Hooks, isKnownHook } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { guarded, lacks, report } from "../core/problems.ts";
import { classChain } from "../core/utils.ts";
import { h } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import {
  buildWindow,
  controlButtons,
  place,
  type HeaderControl,
  type Position,
  type WindowOptions,
  type WindowParts,
} from "./frame.ts";

type Handler = (this: ApplicationV2, event: Event, target: HTMLElement) => unknown;
interface FormOptions {
  handler?: (this: ApplicationV2, event: Event, form: HTMLFormElement, data: FormDataExtended) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}
export interface AppOptions extends Data {
  id: string;
  uniqueId: string;
  tag: string;
  classes: string[];
  window: WindowOptions;
  position: Position;
  actions: Record<string, Handler | { handler: Handler; buttons?: number[] } | undefined>;
  form: FormOptions;
}
export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
}
interface TabGroup {
  tabs: (Data & { id: string })[];
  initial?: string;
  labelPrefix?: string;
}

export const instances = new Map<string, ApplicationV2>();
const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;
let topmost = 100;

/** Objects merge down the class chain and arrays add up. */
function mergeOptions(target: Data, source: Data): Data {
  for (const [key, value] of Object.entries(source)) {
    const current = target[key];
    if (Array.isArray(current) && Array.isArray(value)) target[key] = [...new Set<unknown>(current.concat(value))];
    else target[key] = isData(current) && isData(value) ? mergeOptions(current, value) : deepClone(value);
  }
  return target;
}

/** The table's own state is in `#private` members, so that it cannot collide with a subclass's. */
export class ApplicationV2 {
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabGroup | undefined> = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    position: { width: "auto", height: "auto" },
    actions: {},
    form: {},
  };

  readonly options: AppOptions;
  readonly position: Position;
  tabGroups: Record<string, string | undefined>;
  #element: HTMLElement | undefined;
  #window: WindowParts | undefined;
  #state = STATES.NONE;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    this.tabGroups = Object.fromEntries(
      Object.entries(new.target.TABS).map(([group, config]) => [group, config?.initial]),
    );
  }

  _initializeApplicationOptions(options: Data): AppOptions {
    const chain = classChain(this.constructor as typeof ApplicationV2).reverse();
    const layers = chain
      .filter((ancestor) => Object.hasOwn(ancestor, "DEFAULT_OPTIONS"))
      .map((ancestor) => ancestor.DEFAULT_OPTIONS);
    return [{ uniqueId: String(++lastId) }, ...layers, options].reduce(mergeOptions, {}) as AppOptions;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return i18n.localize(this.options.window.title);
  }
  /** Undefined, in spite of its type, while the application is closed. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }
  get window(): Partial<WindowParts> {
    return this.#window ?? {};
  }
  get form(): HTMLFormElement | null {
    return ([this.#element, this.#window?.content].find((part) => part?.tagName === "FORM") ??
      null) as HTMLFormElement | null;
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#element.remove();
      instances.delete(this.id);
      [this.#element, this.#window, this.#state] = [undefined, undefined, STATES.CLOSED];
      this._onClose(options);
      this.#callHooks("close");
    });
  }

  #enqueue(task: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(task);
    this.#queue = done.catch((error: unknown) => report(`Error in ${this.constructor.name}`, error));
    return done.then(() => this);
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = !this.#element;
    if ((options.isFirstRender && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);
    const element = (this.#element ??= await this._renderFrame(options));
    if (options.isFirstRender) this._attachFrameListeners();
    this._replaceHTML(result, this.#window?.content ?? element, options);
    this.#window?.title.replaceChildren(this.title);
    this.#window?.controls.replaceChildren(...controlButtons(this, this._getHeaderControls()));
    if (options.isFirstRender) this._insertElement(element);
    instances.set(this.id, this);
    this.#state = STATES.RENDERED;
    this.setPosition(options.position);
    if (options.force) this.bringToFront();
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", element, context, options);
  }

  #callHooks(verb: string, ...args: unknown[]): void {
    for (const { name } of classChain(this.constructor))
      if (isKnownHook(verb + name)) Hooks.callAll(verb + name, this, ...args);
  }

  _renderFrame(options?: RenderOptions): Promise<HTMLElement>;
  _renderFrame(): Promise<HTMLElement> {
    const element = h(this.options.tag, {
      id: this.id,
      class: [this.hasFrame ? "application" : "", ...this.options.classes].join(" ").trim(),
    });
    if (this.hasFrame) this.#window = buildWindow(this, element);
    return Promise.resolve(element);
  }

  _insertElement(element: HTMLElement): void {
    document.getElementById(element.id)?.remove();
    document.body.append(element);
  }

  _attachFrameListeners(): void {
    const { element } = this;
    const on = <K extends keyof HTMLElementEventMap>(
      type: K,
      listener: (event: HTMLElementEventMap[K]) => unknown,
    ): void =>
      element.addEventListener(
        type,
        (event) => void guarded(`${type} in ${this.constructor.name}`, () => listener(event)),
      );
    on("pointerdown", () => this.bringToFront());
    on("click", (event) => this.#onClick(event));
    on("contextmenu", (event) => this.#onClick(event));
    if (!this.form) return;
    on("submit", (event) => this._onSubmitForm(this.options.form, event));
    on("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: MouseEvent): unknown {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (!target) return undefined;
    const { action = "", tab = "", group = "" } = target.dataset;
    const entry = this.options.actions[action];
    const { handler, buttons = [0] } = typeof entry === "function" ? { handler: entry } : (entry ?? {});
    if (!buttons.includes(event.button)) return undefined;
    if (action === "close") return this.close();
    if (action === "tab") this.changeTab(tab, group);
    else return handler ? handler.call(this, event, target) : this._onClickAction(event, target);
    return undefined;
  }

  _onClickAction(_event: Event, target: HTMLElement): unknown {
    report(`${this.constructor.name} has no action "${target.dataset.action ?? ""}"`);
    return undefined;
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) guarded(`submitting ${this.constructor.name}`, () => this._onSubmitForm(config, event));
  }

  async _onSubmitForm(config: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const { form } = this;
    if (form) await config.handler?.call(this, event, form, new FormDataExtended(form));
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  submit(): Promise<void> {
    return this._onSubmitForm({ ...this.options.form, closeOnSubmit: false }, new SubmitEvent("submit"));
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.#element && this.hasFrame && this.options.window.positioned) place(this.#element, this.position);
    return this.position;
  }

  minimize(): Promise<void> {
    return Promise.resolve(this.#element?.classList.add("minimized"));
  }

  maximize(): Promise<void> {
    return Promise.resolve(this.#element?.classList.remove("minimized"));
  }

  bringToFront(): void {
    if (this.#element && this.hasFrame) this.#element.style.zIndex = String((this.position.zIndex = ++topmost));
  }

  _getTabsConfig(group: string): TabGroup | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }

  _prepareTabs(group: string): Record<string, Data> {
    const { tabs = [], initial, labelPrefix } = this._getTabsConfig(group) ?? {};
    const current = (this.tabGroups[group] ??= initial);
    const prepare = (tab: TabGroup["tabs"][number]): Data => {
      const active = tab.id === current;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass };
    };
    return Object.fromEntries(tabs.map((tab) => [tab.id, prepare(tab)]));
  }

  changeTab(tab: string, group: string): void {
    if (!this.element.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`))
      throw new Error(`There is no tab "${tab}" in the group "${group}".`);
    for (const element of this.element.querySelectorAll<HTMLElement>(
      `.tabs [data-group="${group}"], .tab[data-group="${group}"]`,
    )) {
      element.classList.toggle("active", element.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
    this.setPosition();
  }

  _prepareContext(options?: RenderOptions): Promise<Data>;
  _prepareContext(): Promise<Data> {
    const [group, another] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return Promise.resolve(group && !another ? { tabs: this._prepareTabs(group) } : {});
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }
  _renderHTML(context: Data, options: RenderOptions): Promise<unknown>;
  _renderHTML(): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML.`);
  }
  _replaceHTML(result: unknown, content: HTMLElement, options: RenderOptions): void;
  _replaceHTML(): void {
    throw new Error(`${this.constructor.name} must implement _replaceHTML.`);
  }
  _canRender(options: RenderOptions): unknown;
  _canRender(): void {}
  _configureRenderOptions(options: RenderOptions): void;
  _configureRenderOptions(): void {}
  _preFirstRender(context: Data, options: RenderOptions): Promise<void>;
  _preFirstRender(): Promise<void> {
    return Promise.resolve();
  }
  _preRender(context: Data, options: RenderOptions): Promise<void>;
  _preRender(): Promise<void> {
    return Promise.resolve();
  }
  _onFirstRender(context: Data, options: RenderOptions): Promise<void>;
  _onFirstRender(): Promise<void> {
    return Promise.resolve();
  }
  _onRender(context: Data, options: RenderOptions): Promise<void>;
  _onRender(): Promise<void> {
    return Promise.resolve();
  }
  _preClose(options: Data): Promise<void>;
  _preClose(): Promise<void> {
    return Promise.resolve();
  }
  _onClose(options: Data): void;
  _onClose(): void {}
}

lacks(ApplicationV2, ["_createContextMenu", "addEventListener"]);
