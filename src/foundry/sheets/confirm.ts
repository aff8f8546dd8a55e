import { label } from "./words.ts";

export async function confirmDeletion(name: string): Promise<boolean> {
  const question = Object.assign(document.createElement("p"), { textContent: label("deleteQuestion", { name }) });
  const options = { window: { title: "ARBITER.Sheet.delete" }, content: question.outerHTML };
  return (await foundry.applications.api.DialogV2.confirm(options)) === true;
}
