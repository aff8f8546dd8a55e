import type { ActorRef, ArbiterApi } from "../../modules/api-types.ts";
import { list, msg, type Text } from "../../rules/engine/message.ts";
import type { Reply } from "../referee/requests.ts";
import { refused, request, submit } from "../referee/submit.ts";
import { rules } from "../rules.ts";
import { useAction as useActionOf } from "../sheets/use-action.ts";

function idOf(actor: ActorRef): string {
  return typeof actor === "string" ? actor : actor.uuid;
}

function idsOf(targets: ActorRef | ActorRef[]): string[] {
  return [targets].flat().map(idOf);
}

function apply(targets: ActorRef | ActorRef[], effect: object, name: Text | undefined): Promise<Reply> {
  return submit({ kind: "use", on: idsOf(targets), improvised: { name, nature: "ex", effects: [effect] } });
}

export const useAction: ArbiterApi["useAction"] = (user, ...rest) => useActionOf(idOf(user), ...rest);

export const applyDamage: ArbiterApi["applyDamage"] = async (targets, amount, { type = "untyped", name } = {}) => {
  const known = ["untyped", ...rules().damageTypes];
  if (known.includes(type)) return apply(targets, { kind: "damage", amount, type }, name);
  return refused(msg("Error.notOneOf", { received: type, options: list(known, "or") }));
};

export const applyHealing: ArbiterApi["applyHealing"] = (targets, amount, { name } = {}) =>
  apply(targets, { kind: "heal", amount }, name);

export const applyCondition: ArbiterApi["applyCondition"] = (targets, id, { duration, name } = {}) =>
  apply(targets, { kind: "condition", id, duration }, name);

export const removeCondition: ArbiterApi["removeCondition"] = (targets, name) =>
  submit({ kind: "end", on: idsOf(targets), name });

export const undo: ArbiterApi["undo"] = (card = "") => request({ type: "undo", card });
