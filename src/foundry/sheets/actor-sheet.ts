import { coatWeapon } from "../afflictions/coat.ts";
import { addEntry, isBuilt } from "../building/index.ts";
import { reportErrors, say } from "../i18n.ts";
import { underRules } from "../rules.ts";
import { ACTOR_CHANGERS, ACTOR_COMMANDS } from "./actor-commands.ts";
import { ActorSheetBase, type RenderOptions, templatePath } from "./bases.ts";
import { PIECE_COMMANDS } from "./editor/pieces.ts";
import { asActions, dataOf, withModes } from "./sheet.ts";
import { actorView } from "./view/actor.ts";
import { proseOf } from "./view/prose.ts";
import { label } from "./words.ts";

class CreatureSheet extends withModes(ActorSheetBase, ACTOR_CHANGERS) {
  static override DEFAULT_OPTIONS: object = {
    actions: asActions<Actor.Implementation>({ ...PIECE_COMMANDS, ...ACTOR_COMMANDS }),
  };

  /** Time passes without any write to the actor, and the time left on its effects must follow. */
  #clockHook = 0;

  get #actor(): Actor.Implementation {
    return this.document as Actor.Implementation;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const context = (await super._prepareContext(options)) as { editing: boolean };
    const actor = this.#actor;
    const face = { ...context, name: say(actor.creature.name), img: actor.img };
    if (actor.limited) return { ...face, limited: true };
    const view = underRules(actor.model.gameId, () => actorView(actor, context.editing));
    return { ...face, ...view, prose: await proseOf(actor, "biography") };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const refresh = (): void => {
      if (this.#actor.creature.running.some(({ ends, process }) => ends ?? process)) void this.render();
    };
    this.#clockHook = Hooks.on("arbiter.clock", refresh);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    Hooks.off("arbiter.clock", this.#clockHook);
  }

  /** A class that is dropped gives a level; a race or a feat asks its questions first. */
  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const actor = this.#actor;
    if (await coatWeapon(actor.items.get(dataOf(event.target as HTMLElement, "item-id")), item)) return null;
    if (!isBuilt(item) || item.parent === actor || !this.isEditable) return super._onDropItem(event, item);
    await reportErrors(() => addEntry(actor, item));
    return null;
  }
}

const TABS = ["combat", "magic", "skills", "features", "gear", "levels", "profile"];

export class CharacterSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = { classes: ["arbiter-character"], position: { width: 880, height: 760 } };
  static override PARTS = { sheet: { template: templatePath("character"), scrollable: [".side", ".panels"] } };
  static override TABS = { primary: { tabs: TABS.map((id) => ({ id })), initial: "combat" } };

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const context = (await super._prepareContext(options)) as { editing: boolean; magic?: unknown[] };
    const ids = TABS.filter((id) => id !== "magic" || context.editing || context.magic?.length);
    const current = ids.find((id) => id === this.tabGroups.primary) ?? "combat";
    this.tabGroups.primary = current;
    return { ...context, tabs: ids.map((id) => ({ id, label: label(`Tab.${id}`), active: id === current })) };
  }

  override changeTab(tab: string, group: string, options?: object): void {
    super.changeTab(tab, group, options);
    for (const button of this.element.querySelectorAll<HTMLElement>("[role=tab]")) {
      button.ariaSelected = String(button.dataset.tab === tab);
    }
  }
}

export class NpcSheet extends CreatureSheet {
  static override DEFAULT_OPTIONS = { classes: ["arbiter-npc"], position: { width: 660, height: 780 } };
  static override PARTS = { sheet: { template: templatePath("npc"), scrollable: [".page"] } };
}
