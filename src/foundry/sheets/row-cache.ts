import { drawnRows, isInUse } from "./patch.ts";

/** Gives the rows of one item or skill. `key` names it among those of the tab. */
export type RowSource = <Row extends object>(key: string, work: () => Row[]) => Row[];

interface Entry {
  /** It changes with the rows. */
  id: number;
  rows: object[];
  json: string;
  /** The figures that the rows were last worked out from. */
  version: object;
}

export interface Drawing {
  tab: string;
  /** All else that a row's markup depends on. */
  mode: string;
  version: object;
}

/** More than a window shows at once. A tab with no more entries than this is always worked out whole. */
const SCREENFUL = 24;
const SLICE_MS = 6;

function inView(rows: Map<string, HTMLElement>, frame: HTMLElement | undefined): Set<number> {
  const { top = 0, bottom = 0 } = frame?.getBoundingClientRect() ?? {};
  const ids = new Set<number>();
  for (const [rowId, row] of rows) {
    const box = row.getBoundingClientRect();
    if (box.height > 0 && box.bottom > top && box.top < bottom) ids.add(parseInt(rowId));
  }
  return ids;
}

/**
 * Keeps a long list quick. A render works out only the rows in view, and draws only those that have changed. The
 * others keep their last state, or are left out, until `catchUp` has been through them.
 */
export class RowCache {
  #entries = new Map<string, Entry>();
  #due: (() => boolean)[] = [];
  #last: Drawing | undefined;
  #lastId = 0;

  /** The rows for one render of the sheet whose window is `frame`. Each gets `rowId` and `kept`. */
  sourceFor(frame: HTMLElement | undefined, drawing: Drawing): RowSource {
    const { tab, mode, version } = drawing;
    const before = frame && tab === this.#last?.tab ? this.#entries : new Map<string, Entry>();
    const drawn = drawnRows(frame);
    const shown = before.size > SCREENFUL ? inView(drawn, frame) : undefined;
    const mayKeep = mode === this.#last?.mode;
    const [entries, due, asked] = [new Map<string, Entry>(), [] as (() => boolean)[], new Set<string>()];
    [this.#entries, this.#due, this.#last] = [entries, due, drawing];
    let room = SCREENFUL;

    return <Row extends object>(key: string, work: () => Row[]): Row[] => {
      if (asked.has(key)) return work();
      asked.add(key);
      const known = before.get(key);
      if (known) entries.set(key, known);
      const renew = (): boolean => {
        const entry = this.#entryOf(work(), version, known);
        entries.set(key, entry);
        return entry.id !== known?.id;
      };
      if (known?.version !== version) {
        const isUrgent = known ? (shown?.has(known.id) ?? true) : room-- > 0;
        if (isUrgent) renew();
        else due.push(renew);
      }
      const { id = 0, rows = [] } = entries.get(key) ?? {};
      return rows.map((row, index) => {
        const rowId = `${id}.${index}`;
        const element = mayKeep && drawn.get(rowId);
        return { ...(row as Row), rowId, kept: element && !isInUse(element) };
      });
    };
  }

  #entryOf(rows: object[], version: object, known: Entry | undefined): Entry {
    const json = JSON.stringify(rows);
    if (json === known?.json) return { ...known, version };
    return { id: ++this.#lastId, rows, json, version };
  }

  /**
   * Once the browser has shown the render, works out the rows that it put off, a few at a time and each within
   * `within`. True if any has changed. A later render takes the work over.
   */
  async catchUp(view: Window, within: (work: () => boolean) => boolean): Promise<boolean> {
    const due = this.#due;
    if (due.length === 0) return false;
    await new Promise((resolve) => view.requestAnimationFrame(resolve));
    let [hasChanged, sliceEnd] = [false, 0];
    for (const work of due) {
      if (performance.now() > sliceEnd) {
        await new Promise((resolve) => view.setTimeout(resolve));
        sliceEnd = performance.now() + SLICE_MS;
      }
      if (due !== this.#due) return false;
      hasChanged = within(work) || hasChanged;
    }
    return hasChanged;
  }

  clear(): void {
    [this.#entries, this.#due] = [new Map<string, Entry>(), []];
  }
}
