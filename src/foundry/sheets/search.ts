import { folded } from "./words.ts";

/** A sheet's search box, and its switch for prepared spells. They hide rows without drawing the sheet again. */
export class Search {
  #text = "";
  #preparedOnly = false;

  listen(root: HTMLElement): void {
    root.addEventListener("input", ({ target }) => {
      const { dataset, value, checked } = target as HTMLInputElement;
      if (dataset.filter === "text") this.#text = value;
      if (dataset.filter === "prepared") this.#preparedOnly = checked;
      if (dataset.filter) this.#apply(root);
    });
  }

  clear(): void {
    this.#text = "";
  }

  /** After a render. */
  restore(root: HTMLElement): void {
    for (const input of root.querySelectorAll<HTMLInputElement>("[data-filter]")) {
      if (input.dataset.filter === "text") input.value = this.#text;
      else input.checked = this.#preparedOnly;
    }
    if (this.#text || this.#preparedOnly) this.#apply(root);
    else this.#mark(root, false);
  }

  #mark(root: HTMLElement, isSearching: boolean): void {
    root.querySelector(".window-content")?.classList.toggle("searching", isSearching);
  }

  #apply(root: HTMLElement): void {
    const words = folded(this.#text).split(/\s+/).filter(Boolean);
    const rows = [...root.querySelectorAll<HTMLElement>(".panels [data-search]")];
    for (const row of rows) {
      const text = `${row.dataset.search ?? ""} ${words.length > 0 ? folded(row.textContent) : ""}`;
      const isPutAway = this.#preparedOnly && words.length === 0 && "unprepared" in row.dataset;
      row.hidden = isPutAway || !words.every((word) => text.includes(word));
    }
    this.#mark(root, words.length > 0);
    root.querySelector(".nothing")?.toggleAttribute("hidden", words.length === 0 || rows.some(({ hidden }) => !hidden));
  }
}
