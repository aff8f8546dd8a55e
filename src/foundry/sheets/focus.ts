/** What a render would lose: the focused control, what is being typed in it, and which folds are open. */
export interface Place {
  focused: string | undefined;
  typed: { value: string; start: number | null; end: number | null } | undefined;
  folds: Map<string, boolean>;
}

const FOCUSABLE = "button, input, select, textarea, summary, [tabindex]";

function signature(element: HTMLElement): string {
  // A switch is the same control whichever way it is set.
  if (element.dataset.stance) return element.dataset.stance;
  const { action, tab, figure, path, kind, step, actionId, condition, fold } = element.dataset;
  const { itemId, effectId, key } = element.closest<HTMLElement>("li, tr")?.dataset ?? {};
  const own = [element.tagName, element.getAttribute("name"), action, tab, figure, path, kind, step, actionId];
  return JSON.stringify([...own, element.closest(".side") !== null, condition, fold, itemId, effectId, key]);
}

function isTextInput(element: Element | null | undefined): element is HTMLInputElement {
  return element?.matches("input[type=text], textarea") === true;
}

export function notePlace(root: HTMLElement): Place {
  const focused = root.querySelector<HTMLElement>(".window-content :focus");
  const isDirty = isTextInput(focused) && focused.value !== focused.defaultValue;
  const folds = [...root.querySelectorAll<HTMLDetailsElement>("details[data-fold]")];
  return {
    focused: focused ? signature(focused) : undefined,
    typed: isDirty ? { value: focused.value, start: focused.selectionStart, end: focused.selectionEnd } : undefined,
    folds: new Map(folds.map((fold) => [fold.dataset.fold ?? "", fold.open])),
  };
}

export function restorePlace(root: HTMLElement, { focused, typed, folds }: Place): void {
  for (const fold of root.querySelectorAll<HTMLDetailsElement>("details[data-fold]")) {
    fold.open = folds.get(fold.dataset.fold ?? "") ?? fold.open;
  }
  if (focused === undefined) return;
  const element = [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].find((each) => signature(each) === focused);
  element?.focus({ preventScroll: true });
  if (!isTextInput(element)) return;
  if (!typed && element.matches("[inputmode]")) element.select();
  if (!typed) return;
  element.value = typed.value;
  element.setSelectionRange(typed.start, typed.end);
  // A browser reports no change for a value that a script put back.
  const commit = (): void => {
    if (element.isConnected && element.value !== element.defaultValue) {
      element.dispatchEvent(new Event("change", { bubbles: true }));
    }
  };
  element.addEventListener("blur", commit);
  element.addEventListener("keydown", ({ key }) => key === "Enter" && element.tagName === "INPUT" && commit());
}

const LONGEST_CLICK_MS = 1000;

/** Settles once the press that `event` begins has become a click, or plainly is none. */
export function endOfClick({ target, view }: PointerEvent): Promise<void> {
  // An open list of options swallows the release.
  if (!view || (target as Element).closest("select")) return Promise.resolve();
  return new Promise((resolve) => {
    view.addEventListener("pointerup", () => view.setTimeout(resolve), { once: true, capture: true });
    view.setTimeout(resolve, LONGEST_CLICK_MS);
  });
}

/** The arrow keys, Home and End move along a row of tabs. */
export function moveAmongTabs(event: KeyboardEvent): void {
  const current = (event.target as HTMLElement).closest<HTMLElement>("[role=tab]");
  const tabs = [...(current?.parentElement?.querySelectorAll<HTMLElement>("[role=tab]") ?? [])];
  const index = current ? tabs.indexOf(current) : 0;
  const wanted = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[event.key];
  if (!current || wanted === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  tabs.at(wanted)?.focus();
  tabs.at(wanted)?.click();
}
