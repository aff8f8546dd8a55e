import type { ActorRef, ArbiterApi } from "../../modules/api-types.ts";
import type { Text } from "../../rules/engine/message.ts";
import type { Reply } from "../referee/requests.ts";
import { request, submit } from "../referee/submit.ts";

function idsOf(targets: ActorRef[]): string[] {
  return targets.map((target) => (typeof target === "string" ? target : target.uuid));
}

function apply(targets: ActorRef[], effect: object, name: Text | undefined): Promise<Reply | undefined> {
  return submit({ kind: "use", on: idsOf(targets), improvised: { name, nature: "ex", effects: [effect] } });
}

export const applyDamage: ArbiterApi["applyDamage"] = (targets, amount, { type = "untyped", name } = {}) =>
  apply(targets, { kind: "damage", amount, type }, name);

export const applyHealing: ArbiterApi["applyHealing"] = (targets, amount, { name } = {}) =>
  apply(targets, { kind: "heal", amount }, name);

export const applyCondition: ArbiterApi["applyCondition"] = (targets, id, { duration, name } = {}) =>
  apply(targets, { kind: "condition", id, duration }, name);

export const removeCondition: ArbiterApi["removeCondition"] = (targets, name) =>
  submit({ kind: "end", on: idsOf(targets), name });

export const undo: ArbiterApi["undo"] = (card) => request({ type: "undo", card });
