import type { Action } from "../../rules/engine/action.ts";
import type { Choice } from "../../rules/engine/display.ts";
import type { Feature } from "../../rules/engine/feature.ts";
import type { Choices, IntentOf } from "../../rules/engine/intent.ts";
import { forBoard, submitAimed } from "../canvas/aim.ts";
import { say } from "../i18n.ts";
import { targetedCreatures } from "../referee/submit.ts";
import { rules } from "../rules.ts";
import { AppBase, loadPartials, type RenderOptions, templatePath } from "./bases.ts";
import { checkedNumber, COUNT } from "./fields.ts";
import { choicesView, readChoices } from "./view/choices.ts";
import { orFault } from "./view/pieces.ts";
import { planAlone } from "./view/plan.ts";
import { ownChoicesView, previewView } from "./view/use.ts";
import { label } from "./words.ts";

export interface Usable {
  actor: Actor.Implementation;
  feature: Feature;
  action: Action;
}

export function useIntent({ actor, feature, action }: Usable, choices: Choices): IntentOf<"use"> {
  const intent = {
    kind: "use" as const,
    by: actor.uuid,
    on: targetedCreatures(),
    feature: feature.id,
    action: action.id,
  };
  return Object.keys(choices).length > 0 ? { ...intent, choices } : intent;
}

/** What may change a preview while the dialog is open. */
const WATCHED = ["targetToken", "updateActor", "updateToken", "createActiveEffect", "deleteActiveEffect"] as const;

/** Variants, augments and inputs. Throws an InputError. */
function readOwnChoices(form: HTMLElement): Choices {
  const choices: Choices = {};
  for (const { name, value, checked, max } of form.querySelectorAll("input")) {
    const [family, id = ""] = name.split(".");
    if (name === "variant" && checked) choices.variant = value;
    if (family === "input") (choices.inputs ??= {})[id] = checkedNumber(value, { integer: true }) ?? 0;
    // Even none is a choice: a psi-like ability that is given none augments itself.
    if (family === "augment") {
      (choices.augments ??= {})[id] = checkedNumber(value, { ...COUNT, ...(max && { max: Number(max) }) }) ?? 0;
    }
  }
  return choices;
}

/** The choices of one use, with their cost and effect worked out as they are made. */
export class UseDialog extends AppBase {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["arbiter", "arbiter-app", "arbiter-use"],
    position: { width: 440 },
    form: { handler: (): void => undefined },
    actions: {
      step(this: UseDialog, _event: Event, target: HTMLElement): Promise<unknown> {
        target.parentElement?.querySelector("input")?.[target.dataset.step === "up" ? "stepUp" : "stepDown"]();
        return this.#refresh();
      },
      confirm(this: UseDialog, event: Event): Promise<void> {
        // As the form's submit button, it also takes the Enter key.
        event.preventDefault();
        return this.#confirm();
      },
    },
  };

  static override PARTS = {
    choices: { template: templatePath("use-choices") },
    preview: { template: templatePath("use-preview") },
    footer: { template: templatePath("use-footer") },
  };

  readonly #usable: Usable;
  readonly #initial: Choices;
  readonly #offered: Choice[];
  #hooks: number[] = [];
  #sent = false;

  constructor(usable: Usable, initial: Choices) {
    super();
    this.#usable = usable;
    this.#initial = initial;
    const use = planAlone(usable.actor.figures, usable.feature, usable.action);
    this.#offered = use ? rules().display.choices(use) : [];
  }

  override get title(): string {
    const { actor, feature, action } = this.#usable;
    return label("editorTitle", { what: say(action.name ?? feature.name), name: actor.name });
  }

  #choices(): Choices {
    const form = this.element as HTMLElement | null | undefined;
    return form ? { ...readOwnChoices(form), ...readChoices(form, this.#offered) } : this.#initial;
  }

  #refresh(): Promise<unknown> {
    return this.render({ parts: ["preview"] });
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const { actor, feature, action } = this.#usable;
    const use = planAlone(actor.figures, feature, action);
    return {
      ...(await super._prepareContext(options)),
      ...(use && ownChoicesView(use, action, this.#initial)),
      ...choicesView(this.#offered, this.#initial),
      ...orFault(() => previewView(forBoard(useIntent(this.#usable, this.#choices())))),
      confirm: label(action.nature === "power" ? "Use.manifest" : action.nature === "spell" ? "Use.cast" : "use"),
      notes: say(feature.notes),
    };
  }

  protected override async _preFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._preFirstRender(context, options);
    await loadPartials();
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const refresh = (): void => void this.#refresh();
    this.element.addEventListener("input", refresh);
    this.#hooks = WATCHED.map((name) => Hooks.on(name as "targetToken", refresh));
    this.element.querySelector<HTMLElement>(".window-content :is(input[type=number], input:checked, select)")?.focus();
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { fault } = context as { fault?: string };
    this.element.querySelector("[data-action=confirm]")?.toggleAttribute("disabled", fault !== undefined);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    WATCHED.forEach((name, index) => Hooks.off(name as "targetToken", this.#hooks[index] ?? 0));
  }

  /** The choices stay on screen if the referee refuses them. */
  async #confirm(): Promise<void> {
    const choices = orFault(() => this.#choices());
    if (this.#sent || "fault" in choices) return;
    this.#sent = true;
    const reply = await submitAimed(useIntent(this.#usable, choices), this).finally(() => (this.#sent = false));
    if (reply.status !== "refused") await this.close();
  }
}
