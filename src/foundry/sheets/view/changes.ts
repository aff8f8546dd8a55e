import { term } from "../../../rules/engine/message.ts";
import { readNumber } from "../numbers.ts";
import { label, translated } from "../words.ts";

/** One change of a GM's own Active Effect. */
interface Change {
  key: string;
  type: string;
  value: unknown;
}

export function changesOf(effect: ActiveEffect.Implementation): Change[] {
  return (effect._source.system as { changes?: Change[] }).changes ?? [];
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

export function describeChange({ key, type, value }: Change): string {
  const name = translated(`Field.EffectKey.${key.replaceAll(".", "_")}`) ?? key;
  const amount = type === "add" ? readNumber(asText(value)) : undefined;
  if (amount !== undefined) return label("Action.attackWith", { type: name, bonus: { signed: amount } });
  return label("change", { name, type: term("Field.ChangeType", type), value: asText(value) });
}

export function describeChanges(effect: ActiveEffect.Implementation): string[] {
  return changesOf(effect).map(describeChange);
}
