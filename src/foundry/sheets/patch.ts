// Redrawing a sheet in place. What stays as it was costs the browser no style, layout or paint.

/** Elements that hold only blocks, and so can stay while their children change. Any other stays or goes whole. */
const FRAMES = ".columns, .side, .body, .panels, .tab, .block, .circle, .rows, .skills";

const edited = new WeakSet<EventTarget>();

/** What is typed or ticked does not show in a control's markup, so it is noted as it happens. */
export function noteEdits(root: HTMLElement): void {
  const note = (event: Event): void => event.composedPath().forEach((element) => edited.add(element));
  for (const type of ["input", "change"]) root.addEventListener(type, note, { capture: true });
}

/** True if it has the focus or holds an edit. It is then drawn anew, which puts back what is stored. */
export function isInUse(element: Element): boolean {
  return edited.has(element) || element.contains(element.ownerDocument.activeElement);
}

export function drawnRows(root: Element | null | undefined): Map<string, HTMLElement> {
  const rows = new Map<string, HTMLElement>();
  root?.querySelectorAll<HTMLElement>("[data-row]").forEach((row) => rows.set(row.getAttribute("data-row") ?? "", row));
  return rows;
}

function openingTag({ tagName, attributes }: Element): string {
  return JSON.stringify([tagName, ...[...attributes].map(({ name, value }) => [name, value])]);
}

function setChildren(parent: Element, children: Element[]): void {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

function patchChildren(old: Element, fresh: Element, kept: (standIn: Element) => Element | undefined): void {
  const others = [...old.children].filter((child) => !child.hasAttribute("data-row"));
  const spare = others.map((element) => ({ element, tag: openingTag(element) }));
  const counterpart = (child: Element): Element => {
    if (child.hasAttribute("data-kept") || child.hasAttribute("data-row")) return kept(child) ?? child;
    const tag = openingTag(child);
    const index = spare.findIndex((each) => each.tag === tag);
    const match = index < 0 ? undefined : spare.splice(index, 1)[0]?.element;
    if (!match) return child;
    if (!match.matches(FRAMES)) return match.isEqualNode(child) && !isInUse(match) ? match : child;
    patchChildren(match, child, kept);
    return match;
  };
  setChildren(old, [...fresh.children].map(counterpart));
}

/** Makes `old` like `fresh`, in which `data-kept="ID"` stands for the row `data-row="ID"` that `old` has already. */
export function patch(old: Element, fresh: Element): void {
  const rows = drawnRows(old);
  const kept = (standIn: Element): Element | undefined => rows.get(standIn.getAttribute("data-kept") ?? "");
  patchChildren(old, fresh, kept);
  // These are in a list that is itself new.
  for (const standIn of old.querySelectorAll("[data-kept]")) standIn.replaceWith(kept(standIn) ?? "");
}
