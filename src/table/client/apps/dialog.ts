import type { Data } from "../../common/objects.ts";
import { i18n } from "../core/i18n.ts";
import { guarded } from "../core/problems.ts";
import { ApplicationV2, type RenderOptions } from "./application.ts";
import { h, icon } from "./dom.ts";
import { FormDataExtended } from "./form-data.ts";
import { cleanHTML } from "./sanitise.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}
interface Config extends Data {
  content?: string | HTMLElement;
  buttons?: Button[];
  modal?: boolean;
  rejectClose?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { id: "dialog-{id}", tag: "dialog", classes: ["dialog"] };

  static wait({ rejectClose, close, submit, ...config }: Config = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...config,
        async submit(result: unknown, self: DialogV2) {
          await submit?.(result, self);
          resolve(result);
        },
        close(event: Event, self: DialogV2) {
          const result = close?.(event, self);
          if (rejectClose) reject(new Error("The dialog was closed without a choice."));
          else resolve(result ?? null);
        },
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({
    yes,
    no,
    buttons = [],
    ...config
  }: Config & { yes?: Partial<Button>; no?: Partial<Button> } = {}): Promise<unknown> {
    const accept = { action: "yes", label: "COMMON.Yes", icon: "fa-solid fa-check", callback: () => true, ...yes };
    const refuse = {
      action: "no",
      label: "COMMON.No",
      icon: "fa-solid fa-xmark",
      callback: () => false,
      default: !yes?.default,
      ...no,
    };
    return this.wait({ position: { width: 400 }, ...config, buttons: [accept, refuse, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...config }: Config & { ok?: Partial<Button> } = {}): Promise<unknown> {
    const accept = { action: "ok", label: "COMMON.Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...config, buttons: [accept, ...buttons] });
  }

  static input({ ok, ...config }: Config & { ok?: Partial<Button> } = {}): Promise<unknown> {
    return this.prompt({
      ...config,
      ok: { callback: (_event, { form }) => form && new FormDataExtended(form).object, ...ok },
    });
  }

  override _renderHTML(): Promise<HTMLElement> {
    const { content = "", buttons = [] } = this.options as Config;
    if (buttons.length === 0) throw new Error("A dialog needs at least one button.");
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const controls = buttons.map((button) =>
      h(
        "button",
        {
          type: button === preferred ? "submit" : "button",
          "data-action": button.action,
          class: button.class,
          disabled: button.disabled,
        },
        button.icon && icon(button.icon),
        h("span", {}, i18n.localize(button.label)),
      ),
    );
    // Foundry copies an element's markup, so its listeners are lost.
    const body = Object.assign(h("div.dialog-content.standard-form"), {
      innerHTML: typeof content === "string" ? cleanHTML(content) : content.innerHTML,
    });
    const onsubmit = (event: Event): void => event.preventDefault();
    return Promise.resolve(
      h(
        "form.dialog-form.standard-form",
        { autocomplete: "off", onsubmit },
        body,
        h("footer.form-footer", {}, controls),
      ),
    );
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(result as HTMLElement);
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { modal, render } = this.options as Config;
    const element = this.element as HTMLDialogElement;
    if (!element.open) element[modal ? "showModal" : "show"]();
    this.setPosition({ left: this.options.position.left, top: this.options.position.top });
    (element.querySelector<HTMLElement>("[autofocus]") ?? element.querySelector<HTMLElement>("[type=submit]"))?.focus();
    guarded("a dialog's render callback", () => render?.(new Event("render"), this));
  }

  override async _onClickAction(event: Event, target: HTMLElement): Promise<void> {
    const { buttons = [], submit } = this.options as Config;
    const button = buttons.find(({ action }) => action === target.dataset.action);
    if (!button) return;
    event.preventDefault();
    await submit?.((await button.callback?.(event, target as HTMLButtonElement, this)) ?? button.action, this);
    await this.close({ submitted: true });
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    (this.options as Config).close?.(new Event("close"), this);
  }
}
