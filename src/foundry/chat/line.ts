import { list, msg, term } from "../../rules/engine/message.ts";
import type { Term } from "../../rules/engine/modifiers.ts";
import type { Reason } from "../../rules/engine/resolution.ts";
import { say } from "../i18n.ts";
import { ruleLink } from "../texts/links.ts";
import type { Line, Reader } from "./reader.ts";

function termView(reader: Reader, { label, value, type, lost }: Term): object {
  return {
    label: reader.say(type ? msg("Describe.from", { what: label, source: term("BonusType", type) }) : label),
    value: say({ signed: value }),
    lost: lost && reader.say(lost),
  };
}

function diceView(dice: NonNullable<Reason["roll"]>["dice"]): object[] {
  return [...new Set(dice.map(({ sides }) => sides))].map((size) => {
    const rolled = dice.filter(({ sides }) => sides === size);
    const faces = rolled.filter(({ dropped }) => !dropped).map(({ face }) => face);
    const unused = rolled.filter(({ dropped }) => dropped).map(({ face }) => face);
    const die = `${faces.length > 1 ? faces.length : ""}${say(msg("Card.die", { sides: size }))}`;
    return {
      label: unused.length > 0 ? say(msg("Fifth.dropsDice", { die, faces: list(unused, "and") })) : die,
      value: faces.join(" + "),
    };
  });
}

export function lineView(reader: Reader, { reason, message }: Line): object {
  const { roll, against, ruling, rule, tone } = reason;
  const isWhole = message === reason.message;
  const workings =
    roll && reader.knows(roll.by) ? [...diceView(roll.dice), ...roll.terms.map((each) => termView(reader, each))] : [];
  const target = against && reader.knows(against.of) ? against : undefined;
  const mayOverrule = ruling && reader.user.isGM && reader.card.state !== "undone";
  return {
    text: reader.say(message),
    tone: tone ?? "plain",
    // The rule behind a veiled line would name what the line hides.
    rule: isWhole ? ruleLink(rule) : undefined,
    total: roll && say(roll.total),
    against: target && reader.say(msg("Card.against", { label: target.label, total: target.total })),
    workings,
    targetWorkings: target?.terms.map((each) => termView(reader, each)) ?? [],
    hasWorkings: workings.length > 0 || (target?.terms.length ?? 0) > 0,
    overruled: ruling?.overruled,
    ruling: mayOverrule && { key: ruling.key, value: String(ruling.value), isAmount: typeof ruling.value === "number" },
  };
}
