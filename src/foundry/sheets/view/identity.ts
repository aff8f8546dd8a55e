import type { Figures } from "../../../rules/engine/figures.ts";
import { toId } from "../../../rules/engine/ids.ts";
import { term } from "../../../rules/engine/message.ts";
import type { StoredCreature } from "../../../stored/actor.ts";
import { say } from "../../i18n.ts";
import { asFraction } from "../numbers.ts";
import { joined, label, nameOf, translated } from "../words.ts";

export function fraction(value: number): string {
  return asFraction(value) ?? say(value);
}

/** An alignment is free text. The usual wordings, such as "Always chaotic evil", are translated. */
function alignmentName(text: string): string {
  const [, frequency, rest = text] = /^(always|usually|often) (.+)$/i.exec(text) ?? [];
  const name = translated(`Sheet.Alignment.${toId(rest)}`);
  if (name === undefined) return text;
  return frequency ? `${label(`Frequency.${frequency.toLowerCase()}`)} ${name.toLowerCase()}` : name;
}

export function identityOf(figures: Figures, { alignment }: StoredCreature): string {
  const { profile, features } = figures.creature;
  const classes = Object.entries(figures.classLevels).map(([id, level]) => {
    const found = features.find(({ type, key }) => type === "class" && key === id);
    return `${found ? say(found.name) : nameOf("Class", id)} ${level}`;
  });
  const subtypes = profile.subtypes.map((id) => say(term("Subtype", id))).join(", ");
  const origins = ["race", "background"].flatMap((type) => features.filter((each) => each.type === type));
  return joined([
    classes.join(" / "),
    ...origins.map(({ name }) => say(name)),
    nameOf("CreatureType", profile.type) + (subtypes && ` (${subtypes})`),
    nameOf("Size", profile.size),
    alignmentName(alignment),
  ]);
}
