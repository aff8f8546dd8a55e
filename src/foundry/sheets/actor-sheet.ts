import { dropOnItem } from "../items/enchant.ts";
import { reportErrors, say } from "../i18n.ts";
import { addEntry } from "../on-demand.ts";
import { world } from "../platform/game.ts";
import { underRules } from "../rules.ts";
import { ACTOR_CHANGERS, ACTOR_COMMANDS } from "./actor-commands.ts";
import { ActorSheetBase, type RenderOptions, templatePath } from "./bases.ts";
import { moveAmongTabs } from "./focus.ts";
import { stackOnto } from "./gear-commands.ts";
import { noteEdits, patch } from "./patch.ts";
import { PIECE_COMMANDS } from "./piece-commands.ts";
import { RowCache } from "./row-cache.ts";
import { Search } from "./search.ts";
import { asActions, dataOf, withModes } from "./sheet.ts";
import { characterView, npcView, TAB_IDS } from "./view/actor.ts";
import { proseOf } from "./view/prose.ts";

function isBuilt({ feature, model }: Item.Implementation): boolean {
  const isOrigin = ["class", "race", "background"].includes(feature.type);
  return model.inPlay && (isOrigin || feature.advancement !== undefined);
}

abstract class CreatureSheet extends withModes(ActorSheetBase, ACTOR_CHANGERS) {
  static override DEFAULT_OPTIONS: object = {
    actions: asActions<Actor.Implementation>({ ...PIECE_COMMANDS, ...ACTOR_COMMANDS }),
  };

  /** Time passes without any write to the actor, and the time left on its effects must follow. */
  #clockHook = 0;

  get #actor(): Actor.Implementation {
    return this.document as Actor.Implementation;
  }

  protected abstract view(actor: Actor.Implementation, editing: boolean): object;

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const context = (await super._prepareContext(options)) as { editing: boolean };
    const actor = this.#actor;
    const face = { ...context, name: say(actor.creature.name), img: actor.img };
    if (actor.limited) return { ...face, limited: true };
    const view = underRules(actor.model.gameId, () => this.view(actor, context.editing));
    return { ...face, ...view, prose: await proseOf(actor, "biography") };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const refresh = (): void => {
      if (this.#actor.creature.running.some(({ ends, process }) => ends ?? process)) void this.render();
    };
    this.#clockHook = Hooks.on("arbiter.clock", refresh);
    this.element.addEventListener("dragstart", (event) => this.#startDrag(event));
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    Hooks.off("arbiter.clock", this.#clockHook);
  }

  /**
   * A row carries its item, and its action for the hotbar. One listener serves them all: Foundry would mark each
   * `.draggable` row again at every render, and the browser would restyle it.
   */
  #startDrag(event: DragEvent): void {
    const row = event.target as Partial<HTMLElement>;
    if (!row.dataset || !("itemId" in row.dataset)) return;
    const item = this.#actor.items.get(row.dataset.itemId ?? "");
    const actionId = row.querySelector?.<HTMLElement>("[data-action-id]")?.dataset.actionId;
    if (!item || !this.isEditable) event.preventDefault();
    else event.dataTransfer?.setData("text/plain", JSON.stringify({ ...item.toDragData(), actionId }));
  }

  /** A class that is dropped gives a level; a race or a feat asks its questions first. */
  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const actor = this.#actor;
    if (await dropOnItem(actor.items.get(dataOf(event.target as HTMLElement, "item-id")), item)) return null;
    if (item.parent === actor || !this.isEditable || (await stackOnto(actor, item))) return null;
    if (isBuilt(item)) await reportErrors(() => addEntry(actor, item));
    // Foundry would keep the item's id, and with it the charges that an earlier copy had spent.
    else await actor.createEmbeddedDocuments("Item", [world().items.fromCompendium(item) as never]);
    return null;
  }
}

export class CharacterSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = { classes: ["arbiter-character"], position: { width: 920, height: 800 } };
  static override PARTS = { sheet: { template: templatePath("character"), scrollable: [".side", ".panels"] } };
  static override TABS = { primary: { tabs: TAB_IDS.map((id) => ({ id })), initial: "combat" } };

  readonly #search = new Search();
  readonly #rows = new RowCache();

  protected view(actor: Actor.Implementation, editing: boolean): object {
    const { primary: tab = "" } = this.tabGroups;
    const drawing = { tab, mode: `${String(editing)} ${String(this.isEditable)}`, version: actor.figures };
    const frame = (this.element as HTMLElement | null | undefined) ?? undefined;
    const view = characterView(actor, editing, tab, this.#rows.sourceFor(frame, drawing));
    this.tabGroups.primary = view.tab;
    return view;
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#search.listen(this.element);
    noteEdits(this.element);
    this.element.addEventListener("keydown", moveAmongTabs);
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    this.#search.restore(this.element);
    await super._onRender(context, options);
    void this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    const view = this.element.ownerDocument.defaultView ?? window;
    if (await this.#rows.catchUp(view, (work) => underRules(this.document.model.gameId, work))) await this.render();
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    const shown = content.querySelector(".whole");
    if (shown && parts.sheet) patch(shown, parts.sheet);
    else super._replaceHTML(parts, content, options);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#rows.clear();
  }

  override changeTab(tab: string, group: string, options?: object): void {
    super.changeTab(tab, group, options);
    this.#search.clear();
    this.element.querySelector(".panels")?.scrollTo(0, 0);
    void this.render();
  }
}

export class NpcSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = { classes: ["arbiter-npc"], position: { width: 660, height: 800 } };
  static override PARTS = { sheet: { template: templatePath("npc"), scrollable: [".page"] } };

  protected view(actor: Actor.Implementation, editing: boolean): object {
    return npcView(actor, editing);
  }
}
