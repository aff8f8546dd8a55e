import { asData, type Data } from "../../common/objects.ts";
import { i18n, t } from "../core/i18n.ts";
import { DialogV2 } from "./dialog.ts";
import { h, select } from "./dom.ts";

/** Asks for a new document's name and type. */
export async function askNameAndType(documentName: string, types: string[]): Promise<Data | undefined> {
  const choices = types
    .filter((type) => type !== "base" || types.length === 1)
    .map((type): [string, string] => [type, i18n.localize(`TYPES.${documentName}.${type}`)]);
  const fields = [
    h("label.table-field", {}, t("name"), h("input", { name: "name", autofocus: true })),
    h("label.table-field", {}, t("type"), select(choices, "", { name: "type" })),
  ];
  const answer = await DialogV2.input({
    window: { title: t(`create.${documentName}`) },
    content: h("div", {}, fields),
  });
  if (!answer) return undefined;
  const data = asData(answer);
  return { ...data, name: String(data.name).trim() || t("unnamed") };
}
