import { asText, expandObject, type Data } from "../../common/objects.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n, t } from "../core/i18n.ts";
import { guarded } from "../core/problems.ts";
import { fromUuid } from "../core/uuid.ts";
import type { Actor } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import { ApplicationV2, type AppOptions, type RenderOptions } from "./application.ts";
import type { FormDataExtended } from "./form-data.ts";
import { FilePicker } from "./file-picker.ts";
import { notifications } from "./notifications.ts";
import { startDrag, TextEditor } from "./text-editor.ts";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    viewPermission: 1,
    editPermission: 3,
    actions: {
      editImage(this: DocumentSheetV2, _event: Event, image: HTMLImageElement): Promise<void> {
        const callback = (path: string): unknown => {
          image.src = path;
          return this.options.form.submitOnChange
            ? this.document.update({ [image.dataset.edit ?? ""]: path })
            : undefined;
        };
        return new FilePicker({ current: image.getAttribute("src") ?? "", callback }).browse();
      },
    },
    form: {
      async handler(this: DocumentSheetV2, event: Event, form: HTMLFormElement, data: FormDataExtended): Promise<void> {
        if (this.isEditable) await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data));
      },
    },
  };

  override _initializeApplicationOptions(options: Data): AppOptions {
    const uniqueId = `${this.constructor.name}-${(options.document as Document).uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document(): Document {
    return this.options.document as Document;
  }
  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, Number(this.options.viewPermission));
  }
  get isEditable(): boolean {
    return !this.document.pack && this.document.testUserPermission(game.user, Number(this.options.editPermission));
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const key = `TYPES.${documentName}.${type}`;
    return ["Actor", "Item"].includes(documentName) ? t("titled", { type: i18n.localize(key), name }) : name;
  }

  override _canRender(): unknown {
    if (!this.isVisible) notifications.warn(t("mayNotView"));
    return this.isVisible;
  }

  override async _prepareContext(options?: RenderOptions): Promise<Data> {
    const { document } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
    return { ...(await super._prepareContext(options)), ...own };
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  /** As in Foundry, this covers buttons too: a sheet that cannot be edited has no live form control. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.window.content?.querySelectorAll("input, select, textarea, button") ?? [])
      control.toggleAttribute("disabled", disabled);
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, data: FormDataExtended): Data {
    const changes = this._processFormData(event, form, data);
    this.document.validate({ changes });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options: Data = {}): Promise<void> {
    await this.document.update(changes, options);
  }
}

/** Dragging and dropping, which the sheets of actors and items share. */
class DropSheet extends DocumentSheetV2 {
  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    for (const element of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      element.draggable = this._canDragStart();
      element.ondragstart = (event) => void guarded("_onDragStart", () => this._onDragStart(event));
    }
    this.element.ondragover = (event) => event.preventDefault();
    this.element.ondrop = (event) => {
      event.preventDefault();
      if (this._canDragDrop()) guarded("_onDrop", () => this._onDrop(event));
    };
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }
  _canDragDrop(): boolean {
    return this.isEditable;
  }

  _onDragStart(event: DragEvent): void {
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = effectId
      ? this.document.$child("ActiveEffect", effectId)
      : this.document.$child("Item", itemId ?? "");
    if (dragged) startDrag(event, dragged.toDragData());
  }

  async _onDrop(event: DragEvent): Promise<unknown> {
    const data = TextEditor.getDragEventData(event);
    if (this.document.documentName === "Actor" && !Hooks.call("dropActorSheetData", this.document, this, data))
      return null;
    const dropped = await fromUuid(asText(data.uuid));
    return dropped && this._onDropDocument(event, dropped);
  }

  _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    return dropped.documentName === "ActiveEffect" ? this._onDropActiveEffect(event, dropped) : Promise.resolve(null);
  }

  _onDropActiveEffect(_event: DragEvent, effect: Document): Promise<unknown> {
    return copyInto(this.document, effect);
  }
}

/** The copy keeps its id, unless the parent has that one already. */
async function copyInto(parent: Document, dropped: Document): Promise<Document | null> {
  if (!parent.isOwner || dropped.parent === parent) return null;
  const { documentName, pack, id } = dropped;
  const keepId = !parent.$child(documentName, id);
  const data = pack && documentName === "Item" ? game.items.fromCompendium(dropped, { keepId }) : dropped.toObject();
  return (await parent.createEmbeddedDocuments(documentName, [data], { keepId }))[0] ?? null;
}

export class ActorSheetV2 extends DropSheet {
  get actor(): Actor {
    return this.options.document as Actor;
  }
  get token(): Document | null {
    return this.actor.token;
  }

  override _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    if (dropped.documentName === "Actor") return this._onDropActor(event, dropped);
    return dropped.documentName === "Item" ? this._onDropItem(event, dropped) : super._onDropDocument(event, dropped);
  }

  _onDropItem(_event: DragEvent, item: Document): Promise<unknown> {
    return copyInto(this.actor, item);
  }
  _onDropActor(event: DragEvent, actor: Document): Promise<unknown>;
  _onDropActor(): Promise<unknown> {
    return Promise.resolve(null);
  }
}

export class ItemSheetV2 extends DropSheet {
  get item(): Document {
    return this.document;
  }
  get actor(): Document | null {
    return this.document.parent;
  }
}
