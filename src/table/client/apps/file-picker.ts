import { asData, asText } from "../../common/objects.ts";
import { t } from "../core/i18n.ts";
import { checkOptions } from "../core/problems.ts";
import { DialogV2 } from "./dialog.ts";
import { h } from "./dom.ts";

interface PickerOptions {
  type?: string;
  current?: string;
  callback?: (path: string) => unknown;
}

/** The table lists no folders: the path is typed. */
export class FilePicker {
  static implementation = FilePicker;

  constructor(private readonly options: PickerOptions) {
    checkOptions("a file picker", options, ["type", "current", "callback"]);
  }

  async browse(): Promise<void> {
    const { current = "", callback } = this.options;
    const field = h("label.table-field", {}, t("filePath"), h("input", { name: "path", value: current }));
    const answer = await DialogV2.input({ window: { title: t("filePath") }, content: h("div", {}, field) });
    const path = asText(asData(answer).path).trim();
    if (path !== "") await callback?.(path);
  }
}
