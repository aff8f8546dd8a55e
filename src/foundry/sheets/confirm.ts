import { msg, type Phrase } from "../../rules/engine/message.ts";
import { say } from "../i18n.ts";

/** `title` is a translation key. */
export async function confirm(title: string, question: Phrase): Promise<boolean> {
  const content = Object.assign(document.createElement("p"), { textContent: say(question) }).outerHTML;
  return (await foundry.applications.api.DialogV2.confirm({ window: { title }, content })) === true;
}

export function confirmDeletion(name: string): Promise<boolean> {
  return confirm("ARBITER.Sheet.delete", msg("Sheet.deleteQuestion", { name }));
}
