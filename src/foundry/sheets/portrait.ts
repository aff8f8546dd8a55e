import { update } from "./bases.ts";

/** Foundry's own action only changes the picture on screen, and leaves saving to a form that submits itself. */
export function editImage(document: Actor.Implementation | Item.Implementation): Promise<unknown> {
  const Picker = foundry.applications.apps.FilePicker.implementation;
  const callback = (img: string): void => void update(document, { img });
  return new Picker({ type: "image", current: document.img ?? "", callback }).browse();
}
