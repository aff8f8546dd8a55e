import type { Choice } from "../../rules/engine/display.ts";
import { reportErrors } from "../i18n.ts";
import { AppBase, loadPartials, type RenderOptions, templatePath } from "./bases.ts";
import { choicesView, readChoices } from "./view/choices.ts";

export interface Asking {
  title: string;
  /** The name of its button. */
  confirm: string;
  choices: readonly Choice[];
  /** If it throws an InputError, the choices stay on screen. */
  answer: (chosen: Record<string, unknown>) => unknown;
}

/** Asks for a few of a game's choices, as before a check. */
class ChoiceDialog extends AppBase {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["arbiter", "arbiter-app", "arbiter-use"],
    position: { width: 400 },
    form: { handler: (): void => undefined },
    actions: {
      confirm(this: ChoiceDialog, event: Event): Promise<unknown> {
        event.preventDefault();
        return reportErrors(() => this.#confirm());
      },
    },
  };

  static override PARTS = {
    choices: { template: templatePath("use-choices") },
    footer: { template: templatePath("use-footer") },
  };

  readonly #asking: Asking;
  #sent = false;

  constructor(asking: Asking) {
    super();
    this.#asking = asking;
  }

  override get title(): string {
    return this.#asking.title;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const { choices, confirm } = this.#asking;
    return { ...(await super._prepareContext(options)), ...choicesView(choices, {}), confirm };
  }

  protected override async _preFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._preFirstRender(context, options);
    await loadPartials();
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.querySelector<HTMLElement>(".window-content :is(input, select)")?.focus();
  }

  async #confirm(): Promise<void> {
    if (this.#sent) return;
    this.#sent = true;
    try {
      await this.#asking.answer(readChoices(this.element, this.#asking.choices));
      await this.close();
    } finally {
      this.#sent = false;
    }
  }
}

export function askChoices(asking: Asking): Promise<unknown> {
  return new ChoiceDialog(asking).render({ force: true });
}
