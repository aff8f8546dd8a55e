import { unlessUnanswered } from "../clicks.ts";
import { otherGameNotice } from "../games/other-game.ts";
import { reportErrors, say } from "../i18n.ts";
import { loadPartials, type RenderOptions, type SheetClass, update } from "./bases.ts";
import { type Control, valueOf } from "./fields.ts";
import { endOfClick, notePlace, type Place, restorePlace } from "./focus.ts";
import { editImage } from "./portrait.ts";

export type Command<D> = (document: D, target: HTMLElement, event: MouseEvent) => unknown;
export type Changer<D> = (document: D, control: Control) => unknown;

/** Turns commands into a sheet's `actions`. Bad input becomes a notification. */
export function asActions<D extends { uuid: string }>(commands: Record<string, Command<D>>): object {
  const entries = Object.entries(commands).map(([name, command]) => {
    function handler(this: { document: D }, event: MouseEvent, target: HTMLElement): Promise<unknown> {
      return unlessUnanswered(this.document.uuid, target, () =>
        reportErrors(() => command(this.document, target, event)),
      );
    }
    return [name, handler] as const;
  });
  return Object.fromEntries(entries);
}

/** The nearest `data-NAME` on or above an element. */
export function dataOf(element: HTMLElement, name: string): string {
  return element.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? "";
}

/**
 * What actor and item sheets share: play and edit modes, and saving one field at a time. An input with `data-change`
 * goes to the changer of that name; any other is written to the path that is its name.
 */
export function withModes<D>(Base: SheetClass, changers: Record<string, Changer<D>>): SheetClass {
  return class ModalSheet extends Base {
    static override DEFAULT_OPTIONS = {
      classes: ["arbiter", "arbiter-app"],
      window: { resizable: true },
      form: { submitOnChange: false, handler: (): void => undefined },
      actions: {
        ...asActions({ editImage }),
        toggleMode(this: ModalSheet): Promise<unknown> {
          this.#editing = !this.#editing;
          return this.render();
        },
      },
    };

    #editing: boolean | undefined;
    #place: Place | undefined;
    /** Pressing a button saves the input being left. The render must wait, or it would take the button away. */
    #click: Promise<void> | undefined;

    override get isEditable(): boolean {
      return super.isEditable && this.document.model.inPlay;
    }

    protected override async _prepareContext(options: RenderOptions): Promise<object> {
      this.#editing = options.editing ?? this.#editing ?? isBlank(this.document);
      const editable = this.isEditable;
      const notice = otherGameNotice(this.document);
      const own = { editable, editing: editable && this.#editing, otherGame: notice && say(notice) };
      return { ...(await super._prepareContext(options)), ...own };
    }

    protected override async _preFirstRender(context: object, options: RenderOptions): Promise<void> {
      await super._preFirstRender(context, options);
      await loadPartials();
    }

    protected override async _preRender(context: object, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      await this.#click;
      const element = this.element as HTMLElement | null | undefined;
      this.#place = element ? notePlace(element) : undefined;
      // The sheet is about to put this text back: taking its input away is not the end of typing.
      if (this.#place?.typed) element?.querySelector(":focus")?.setAttribute("data-replaced", "");
    }

    protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      this.element.addEventListener("change", ({ target }) => void this.#save(target as Control));
      this.element.addEventListener("pointerdown", (event) => {
        this.#click = endOfClick(event);
      });
      this.element.addEventListener("keydown", ({ target, key }) => {
        if (key === "Enter" && (target as Element).matches("img[data-action]")) (target as HTMLElement).click();
      });
      this.element.addEventListener("focusin", ({ target }) => {
        if ((target as Element).matches("input[inputmode]")) (target as HTMLInputElement).select();
      });
    }

    protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
      await super._onRender(context, options);
      // Foundry disables every button of a sheet that cannot be edited, even those that only show something.
      for (const button of this.element.querySelectorAll("[data-reads]")) button.removeAttribute("disabled");
      if (this.#place) restorePlace(this.element, this.#place);
    }

    async #save(control: Control): Promise<void> {
      const changer = changers[control.dataset.change ?? ""];
      if (!this.isEditable || "replaced" in control.dataset || (!changer && !control.name)) return;
      if (control.type === "text" || control.type === "textarea") {
        if ((control as HTMLInputElement).defaultValue === control.value) return;
        (control as HTMLInputElement).defaultValue = control.value;
      }
      const saved = await reportErrors(() =>
        changer ? changer(this.document as D, control) : update(this.document, { [control.name]: valueOf(control) }),
      );
      // Where nothing was written, the input goes back to what is stored.
      if (!saved || changer) await this.render();
    }
  };
}

/** A document that was only just named opens ready to be filled in. */
function isBlank(document: Actor.Implementation | Item.Implementation): boolean {
  if (document instanceof Actor) return document.items.size === 0 && document.figures.hp.max === 0;
  const { traits, actions, notes } = document.feature;
  return traits.length + actions.length === 0 && notes === "" && document.model.data.description === "";
}
