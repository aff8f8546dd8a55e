import type { Data } from "../../common/objects.ts";
import { h } from "./dom.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Stands in for Foundry's rich text editor: the markup, in a text area. */
class ProseMirrorElement extends HTMLElement {
  connectedCallback(): void {
    if (this.querySelector("textarea")) return;
    const label = this.getAttribute("aria-label") ?? this.getAttribute("name");
    const source = h(
      "textarea",
      { name: this.getAttribute("name"), "aria-label": label, disabled: this.hasAttribute("disabled"), rows: 6 },
      this.getAttribute("value"),
    );
    const preview = h("div.editor-content", {}, [...this.childNodes]);
    this.replaceChildren(
      ...(this.hasAttribute("toggled") ? [preview, h("details", {}, h("summary", {}, "HTML"), source)] : [source]),
    );
  }
}
customElements.define("prose-mirror", ProseMirrorElement);

function cast(value: string, type: string | undefined): unknown {
  if (type === "Number") return value.trim() === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  return type === "JSON" ? JSON.parse(value) : value;
}

function valueOf(control: Control): unknown {
  const type = control.dataset.dtype ?? (["number", "range"].includes(control.type) ? "Number" : undefined);
  if (control.type === "checkbox") {
    const { checked } = control as HTMLInputElement;
    return control.hasAttribute("value") && type !== "Boolean" ? (checked ? cast(control.value, type) : null) : checked;
  }
  if (control.type === "select-multiple")
    return [...(control as HTMLSelectElement).selectedOptions].map(({ value }) => cast(value, type));
  return cast(control.value, type);
}

/** A form's values with their types, flat, by input name. Controls that share a name give an array. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const controls = [...form.querySelectorAll<Control>("input[name], select[name], textarea[name]")].filter(
      (control) =>
        control.name && (disabled || !control.matches(":disabled")) && (readonly || !control.hasAttribute("readonly")),
    );
    for (const [name, group] of Map.groupBy(controls, (control) => control.name)) {
      const values = group.filter((control) => control.type !== "radio" || control.matches(":checked")).map(valueOf);
      const value = values.length > 1 ? values : (values[0] ?? null);
      this.object[name] = value;
      this.set(name, typeof value === "string" ? value : JSON.stringify(value));
    }
  }
}
