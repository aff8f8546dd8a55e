import type { Action } from "../../../rules/engine/action.ts";
import { describeAction } from "../../../rules/engine/describe-action.ts";
import type { Choices, IntentOf } from "../../../rules/engine/intent.ts";
import { list, msg } from "../../../rules/engine/message.ts";
import type { Use } from "../../../rules/engine/use.ts";
import { say } from "../../i18n.ts";
import { actorOf } from "../../platform/game.ts";
import { isHiddenFromUser } from "../../referee/hidden.ts";
import { previewUse } from "../../referee/submit.ts";
import { rules } from "../../rules.ts";
import { label, sentence } from "../words.ts";
import { blowsText } from "./action-rows.ts";
import { linesView } from "./pieces.ts";
import { workedOut } from "./plan.ts";

const LIVE_LINES = ["range", "area", "targets", "duration", "attack", "routine", "save", "effect", "onSelf"];

/** What the action itself asks for, with what has been chosen. */
export function ownChoicesView(use: Use, written: Action, choices: Choices): object {
  const chosen = choices.variant ?? written.variants[0]?.id;
  return {
    augments: (use.facts.has("item") ? [] : written.augments).map(({ id, name, cost, max }) => ({
      id,
      label: sentence(name),
      cost: label("Use.each", { count: cost }),
      max,
      value: choices.augments?.[id] ?? use.variables[`augment.${id}`] ?? 0,
    })),
    inputs: written.inputs.map(({ id, name, initial }) => ({ id, label: sentence(name), value: initial })),
    variants: written.variants.map(({ id, name }) => ({ id, label: sentence(name), chosen: id === chosen })),
  };
}

function capOf(use: Use): object | undefined {
  const spending = rules().display.spending(use);
  if (!spending) return undefined;
  const { cost, cap } = spending;
  const percent = Math.round(Math.min(1, cost / Math.max(1, cap)) * 100);
  return { text: label("Use.cap", { cost, cap }), over: cost > cap, percent };
}

/** What the use would cost and do. Throws an InputError. */
export function previewView(intent: IntentOf<"use">): object {
  const { use, refusal: refused } = previewUse(intent);
  const refusal =
    refused ?? (use.targetIds.length === 0 && !use.area ? msg("Refusal.noTarget", { name: use.name }) : undefined);
  const lines = describeAction(rules().catalogue, use.action, workedOut(use)).filter(
    ({ id }) =>
      LIVE_LINES.includes(id) ||
      (id === "activation" && !["standard", "attack", "action"].includes(use.action.activation)),
  );
  const costs = use.costs.map(({ pool, amount }) => ({
    id: "cost",
    label: pool.name,
    value: msg(amount > pool.value ? "Sheet.Use.tooDear" : "Sheet.Use.pays", {
      amount,
      from: pool.value,
      left: pool.value - amount,
    }),
  }));
  const blows = rules().display.blows(use);
  if (blows.length > 0) lines.unshift({ id: "blows", label: msg("Sheet.Line.routine"), value: blowsText(blows) });
  const seen = use.targetIds.filter((id) => !isHiddenFromUser(actorOf(id)));
  const targets = {
    id: "on",
    label: msg("Sheet.Use.on"),
    value: list(seen.map((creature) => ({ creature }))),
  };
  return {
    cap: capOf(use),
    lines: linesView([...costs, ...lines, ...(seen.length > 0 ? [targets] : [])]),
    fault: refusal && say(refusal),
  };
}
