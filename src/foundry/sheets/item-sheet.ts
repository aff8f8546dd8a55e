import { acceptDrops } from "../items/enchant.ts";
import { addTrait, editWords, typeTrait } from "../on-demand.ts";
import { rules, underRules } from "../rules.ts";
import { ItemSheetBase, type RenderOptions, templatePath } from "./bases.ts";
import { say } from "../i18n.ts";
import { setQuantity } from "./gear-commands.ts";
import { PIECE_COMMANDS } from "./piece-commands.ts";
import { asActions, dataOf, withModes } from "./sheet.ts";
import { storeInItem, storingOf } from "./storing.ts";
import { useAction } from "./use-action.ts";
import { itemView } from "./view/item.ts";
import { proseOf } from "./view/prose.ts";

export class FeatureSheet extends withModes<Item.Implementation>(ItemSheetBase, {
  addTrait,
  typeTrait,
  quantity: setQuantity,
}) {
  static override DEFAULT_OPTIONS = {
    classes: ["arbiter-item"],
    position: { width: 540 },
    actions: asActions<Item.Implementation>({
      ...PIECE_COMMANDS,
      editTags: (item) => editWords(item, "tags", "Tag", rules().display.words.tags),
      store: storeInItem,
      use: ({ actor, feature }, target, { shiftKey }) =>
        actor && useAction(actor, feature.id, dataOf(target, "action-id"), { configure: shiftKey || undefined }),
    }),
  };

  static override PARTS = { sheet: { template: templatePath("item"), scrollable: [".page"] } };

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    if (this.isEditable) acceptDrops(this.element, this.document as Item.Implementation);
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const context = (await super._prepareContext(options)) as { editing: boolean };
    const item = this.document as Item.Implementation;
    if (item.limited) return { ...context, name: item.name, img: item.img, limited: true };
    const view = underRules(item.model.gameId, () => itemView(item, context.editing));
    const storing = storingOf(item);
    return { ...context, ...view, storable: storing && say(storing.name), prose: await proseOf(item, "description") };
  }
}
