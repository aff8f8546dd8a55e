import { toId } from "../../rules/engine/ids.ts";
import { msg, type Phrase } from "../../rules/engine/message.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { reportErrors, say } from "../i18n.ts";
import { world } from "../platform/game.ts";
import { AppBase, loadPartials, type RenderOptions } from "../sheets/bases.ts";
import { endOfClick } from "../sheets/focus.ts";
import { applyControl } from "./controls.ts";
import { type Session, SUMMARY } from "./session.ts";
import { entryView } from "./view/entry.ts";
import { stepView, summaryView } from "./view/progress.ts";
import { questionView } from "./view/questions.ts";

const path = (name: string): string => `systems/${SYSTEM_ID}/templates/apps/building/${name}.hbs`;

/** Without case, accents or spaces. */
function plain(text: string): string {
  return toId(text).toLowerCase();
}

/** Asks a session's questions one by one, beside the list of them all. */
export class BuildWindow extends AppBase {
  static override DEFAULT_OPTIONS = {
    classes: ["arbiter", "arbiter-app", "arbiter-build"],
    window: { resizable: true },
    position: { width: 1010, height: 700 },
    actions: {
      turnTo(this: BuildWindow, _event: Event, { dataset }: HTMLElement): Promise<unknown> {
        return this.#turn(() => this.session.turnTo(dataset.page ?? SUMMARY));
      },
      turn(this: BuildWindow, _event: Event, { dataset }: HTMLElement): Promise<unknown> {
        return this.#turn(() => this.session.turn(Number(dataset.by)));
      },
      answer(this: BuildWindow, _event: Event, target: HTMLElement): Promise<unknown> {
        return this.#answer(target);
      },
      finish(this: BuildWindow): Promise<unknown> {
        return reportErrors(() => this.#finish());
      },
    },
  };

  static override PARTS = {
    steps: { template: path("steps"), scrollable: [""] },
    question: { template: path("question"), scrollable: [".choices"] },
    entry: { template: path("entry") },
    footer: { template: path("footer") },
  };

  #search = "";
  #isWriting = false;
  /** Pressing a button saves the box being left. The render must wait, or it would take the button away. */
  #click: Promise<void> | undefined;

  constructor(
    private readonly session: Session,
    private readonly heading: Phrase,
  ) {
    super();
  }

  override get title(): string {
    return say(this.heading);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const { session } = this;
    const { library, draft, before, question, entry, hasFaults, open } = session;
    const context = {
      ...(await super._prepareContext(options)),
      app: this.id,
      entry: entry && entryView(library, draft, entry),
      hasEntries: question?.kind === "list" ? question.options.some((option) => option.entry) : !question,
    };
    if (String(options.parts) === "entry") return context;
    return {
      ...context,
      steps: draft.questions.map((each) => ({ ...stepView(each), current: each === question })),
      page: question && { ...stepView(question), ...questionView(session, question) },
      summary: !question && summaryView(library, before, draft),
      search: this.#search,
      isFirst: draft.questions.length === 0 || question === draft.questions[0],
      hasFaults,
      open: open > 0 && say(msg("Build.openChoices", { count: open })),
      mayFinish: this.#mayFinish(),
    };
  }

  protected override async _preFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._preFirstRender(context, options);
    await loadPartials();
    const partials = ["list", "points", "scores", "hit-points", "summary"];
    await foundry.applications.handlebars.loadTemplates(
      Object.fromEntries(partials.map((name) => [`${SYSTEM_ID}-build-${name}`, path(name)])),
    );
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.addEventListener("pointerdown", (event) => {
      this.#click = endOfClick(event);
    });
    element.addEventListener("change", ({ target }) => {
      if ((target as HTMLElement).dataset.control) void this.#answer(target as HTMLElement);
    });
    element.addEventListener("input", ({ target }) => {
      if (!(target as HTMLElement).matches("[type=search]")) return;
      this.#search = (target as HTMLInputElement).value;
      this.#filter();
    });
    for (const type of ["pointerover", "focusin"]) element.addEventListener(type, ({ target }) => this.#show(target));
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#filter();
  }

  #filter(): void {
    const wanted = plain(this.#search);
    for (const row of this.element.querySelectorAll<HTMLElement>("[data-name]")) {
      row.hidden = !plain(row.dataset.name ?? "").includes(wanted);
    }
  }

  #show(target: EventTarget | null): void {
    const id = (target as HTMLElement).closest<HTMLElement>("[data-entry]")?.dataset.entry;
    if (id === undefined || id === this.session.shown) return;
    this.session.shown = id;
    void this.render({ parts: ["entry"] });
  }

  async #turn(turn: () => void): Promise<void> {
    turn();
    this.#search = "";
    await this.render();
    this.element.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
    this.element.querySelector(".choices")?.scrollTo({ top: 0 });
    this.element.querySelector<HTMLElement>("[type=search]")?.focus();
  }

  async #answer(control: HTMLElement): Promise<void> {
    await reportErrors(() => applyControl(this.session, control));
    await this.#click;
    if (this.rendered) await this.render();
  }

  /** A GM may overrule the rules' objections. */
  #mayFinish(): boolean {
    return this.session.hasResult && (!this.session.hasFaults || world().user.isGM);
  }

  async #finish(): Promise<void> {
    if (this.#isWriting) return;
    // The sheet may have changed while the window was open.
    this.session.plan();
    if (!this.#mayFinish()) {
      await this.render();
      return;
    }
    this.#isWriting = true;
    await this.session.finish().finally(() => (this.#isWriting = false));
    await this.close();
  }
}
