import { InputError, msg, term } from "../../rules/engine/message.ts";
import { say } from "../i18n.ts";
import { rules } from "../rules.ts";

export function controlsNamed(form: HTMLElement, name: string): HTMLInputElement[] {
  return [...form.querySelectorAll<HTMLInputElement>(`[name="${name}"]`)];
}

export function ticked(form: HTMLElement, name: string): string[] {
  return controlsNamed(form, name).flatMap(({ checked, value }) => (checked ? value : []));
}

/** Nothing for an empty box. Spaces between thousands are allowed. Throws an InputError. */
export function countIn(control: HTMLInputElement | null | undefined): number | undefined {
  const typed = control?.value.replace(/\s|[,.](?=\d{3}\b)/g, "") ?? "";
  if (typed === "") return undefined;
  if (!/^\d{1,9}$/.test(typed)) throw new InputError(msg("Error.notInteger", { received: control?.value ?? "" }));
  return Number(typed);
}

export function coinBoxes(held?: (coin: string) => number): object[] {
  return rules().display.words.coins.map((coin) => ({ coin, label: say(term("Coin", coin)), held: held?.(coin) }));
}

export function coinsIn(form: HTMLElement): Record<string, number> {
  return Object.fromEntries(
    rules().display.words.coins.map((coin) => [coin, countIn(controlsNamed(form, coin)[0]) ?? 0]),
  );
}
