import { msg } from "../rules/engine/message.ts";
import { reportErrors, say } from "./i18n.ts";

interface DirectoryButton {
  id: string;
  /** A key under ARBITER. */
  label: string;
  icon: string;
  isShown: () => boolean;
  open: () => unknown;
}

/** Adds a button to the head of the Actors directory. */
export function addDirectoryButton({ id, label, icon, isShown, open }: DirectoryButton): void {
  Hooks.on("renderActorDirectory", (_directory, element) => {
    if (!isShown() || element.querySelector(`[data-arbiter=${id}]`)) return;
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.dataset.arbiter = id;
    button.append(Object.assign(document.createElement("i"), { className: `fa-solid fa-${icon}`, inert: true }));
    button.append(Object.assign(document.createElement("span"), { textContent: say(msg(label)) }));
    button.addEventListener("click", () => void reportErrors(open));
    element.querySelector(".header-actions")?.append(button);
  });
}
