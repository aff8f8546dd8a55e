import type { Choice } from "../../../rules/engine/display.ts";
import { say } from "../../i18n.ts";
import { checkedNumber, COUNT, type NumberRules, unitName } from "../fields.ts";
import { setAt, valueAt } from "../editor/draft.ts";
import { sentence } from "../words.ts";

type Chosen = Record<string, unknown>;

function choiceView(choice: Choice, chosen: Chosen): object {
  const { path, name, control, options, initial, max, member } = choice;
  const given = valueAt(chosen, path);
  return {
    name: path,
    member,
    label: sentence(name).replace("{unit}", unitName("feet")),
    options: options?.map(({ value, name: text }) => ({
      value,
      label: say(text),
      selected: value === (given ?? initial),
    })),
    number: control !== "flag" && {
      value: given ?? initial ?? "",
      signed: control === "integer",
      feet: control === "feet",
      max,
    },
    on: member === undefined ? given === true : Array.isArray(given) && given.includes(member),
  };
}

/** The controls for a game's choices, with those that are seldom needed apart. */
export function choicesView(choices: readonly Choice[], chosen: Chosen): object {
  const views = (rare: boolean): object[] =>
    choices.filter((each) => (each.rare ?? false) === rare).map((each) => choiceView(each, chosen));
  return { offered: views(false), circumstances: views(true) };
}

function rulesOf({ control, max }: Choice): NumberRules {
  if (control === "feet") return { min: 0, unit: "feet" };
  return control === "integer" ? { integer: true } : { ...COUNT, ...(max !== undefined && { max }) };
}

function valueOf(form: HTMLElement, choice: Choice, chosen: Chosen): unknown {
  const { path, control, member, options, initial } = choice;
  const controls = [...form.querySelectorAll<HTMLInputElement>("input, select")].filter(({ name }) => name === path);
  const input = controls.find(({ value }) => member === undefined || value === member);
  if (!input || input.value === "") return undefined;
  if (member !== undefined)
    return input.checked ? [...((valueAt(chosen, path) as string[] | undefined) ?? []), member] : undefined;
  if (control === "flag") return input.checked || undefined;
  const value =
    options?.find((each) => String(each.value) === input.value)?.value ?? checkedNumber(input.value, rulesOf(choice));
  return value === (initial ?? 0) ? undefined : value;
}

/** What the form says of these choices. One that is left as it was is left out. Throws an InputError. */
export function readChoices(form: HTMLElement, choices: readonly Choice[]): Chosen {
  const chosen: Chosen = {};
  for (const choice of choices) {
    const value = valueOf(form, choice, chosen);
    if (value !== undefined) setAt(chosen, choice.path, value);
  }
  return chosen;
}
