import { SAVES } from "../../../rules/third/creature/figure.ts";
import { negativeLevelsOf } from "../../../rules/third/injury/negative-levels.ts";
import { keptLevels } from "../../../rules/third/creature/scores.ts";
import { ABILITIES, counted } from "../../../rules/engine/creature.ts";
import { type Figures, type Held, scopeWithin, traitsOf } from "../../../rules/engine/figures.ts";
import { toId } from "../../../rules/engine/ids.ts";
import { msg, term } from "../../../rules/engine/message.ts";
import { sum } from "../../../rules/engine/modifiers.ts";
import { POWER_POINTS } from "../../../rules/psionics/manifesting.ts";
import { classAttack, classTable, ifEarned } from "../../../rules/third/classes.ts";
import { SIZE_TABLE } from "../../../rules/common/sizes.ts";
import { totalOf } from "../../../rules/third/creature/stacking.ts";
import type { StoredCreature } from "../../../stored/actor.ts";
import { say } from "../../i18n.ts";
import { rules } from "../../rules.ts";
import { conditionLink, type RuleLink, traitLink } from "../../texts/links.ts";
import { COUNT, numberField } from "../fields.ts";
import { asFraction } from "../numbers.ts";
import { joined, label, nameOf, sentence, signed, translated } from "../words.ts";
import { focusView } from "./manifesting.ts";
import { explain, figureStat, poolView, rolledStat, type Stat, statOf } from "./stats.ts";

export interface Pill {
  label: string;
  icon?: string;
  tone?: "good" | "bad" | "off" | "warn";
  hint?: string;
  rule?: RuleLink | undefined;
}

const DEFENCES = new Map<string, Pick<Pill, "icon" | "tone">>([
  ["damageReduction", { icon: "shield-halved", tone: "good" }],
  ["energyResistance", { icon: "shield", tone: "good" }],
  ["immunity", { icon: "ban", tone: "good" }],
  ["spellResistance", { icon: "wand-sparkles", tone: "good" }],
  ["regeneration", { icon: "heart-pulse", tone: "good" }],
  ["fastHealing", { icon: "heart-pulse", tone: "good" }],
  ["light", { icon: "sun" }],
  ["concealment", { icon: "cloud", tone: "good" }],
  ["turnResistance", { icon: "sun", tone: "good" }],
  ["vulnerability", { icon: "heart-crack", tone: "bad" }],
]);

/** Kinds that show in a figure or in a section of their own. Any other, such as a module's, is listed among the qualities. */
// prettier-ignore
const SHOWN_ELSEWHERE = [
  "modifier", "armor", "classTable", "spellcasting", "manifesting", "negativeLevel", "coating", "condition", "sense",
  "light", "pace", "outline", "detour", "psiLike", "storedPower", "pointStore", "metapsionic", "focusFeat",
  "psiLikeFeat", "powerList", "rival",
];

function pillsOf(figures: Figures, wanted: (kind: string) => boolean): Pill[] {
  const pill = ({ trait, source }: Held): Pill => ({
    label: sentence(rules().catalogue.traits.describe(trait, scopeWithin(figures, source.feature))),
    hint: sentence(source.name),
    rule: traitLink(trait),
    ...(DEFENCES.get(trait.kind) ?? { icon: trait.kind === "sense" ? "eye" : "star" }),
  });
  const order = [...DEFENCES.keys()];
  const isShown = ({ trait, source }: Held): boolean =>
    wanted(trait.kind) && !(trait.kind === "quality" && source.key.startsWith("condition:"));
  const earned = (each: Held): Held[] =>
    ifEarned(each.trait, scopeWithin(figures, each.source.feature)).map((trait) => ({ ...each, trait }));
  const held = [...figures.traits.values()].flat().filter(isShown).flatMap(earned);
  held.sort((a, b) => order.indexOf(a.trait.kind) - order.indexOf(b.trait.kind));
  const suppressed = figures.suppressed
    .filter(isShown)
    .flatMap(earned)
    .map(pill)
    .map((each): Pill => ({ ...each, label: label("suppressed", { name: each.label }), tone: "off" }));
  return [...new Map([...held.map(pill), ...suppressed].map((each) => [each.label, each])).values()];
}

function abilitiesOf(figures: Figures, stored: StoredCreature): object[] {
  return ABILITIES.map((id) => {
    const name = nameOf("Ability", id);
    const score = figures.scores[id];
    const text = score === null ? "—" : String(score);
    const losses = ["abilityDamage", "abilityDrain"].map((loss) => {
      const count = counted(figures.creature, `${loss}:${id}`);
      const fieldName = label("lossOf", { loss: term("Term", loss), ability: name });
      return {
        id: loss,
        count,
        text: label(loss, { count }),
        field: numberField(`system.tally.${loss}:${id}`, fieldName, count, COUNT),
      };
    });
    const check = rolledStat(figures, `check.${id}`, sentence(msg("Describe.abilityCheck", { ability: name })));
    return {
      id,
      name,
      short: label(`Short.${id}`),
      score: text,
      modifier: score === null ? "—" : signed(figures.modifiers[id]),
      check,
      tip: score === null ? explain(name, text, sum([])) : explain(name, text, rules().figure(figures, id)) + check.tip,
      field: numberField(`system.abilities.${id}`, name, stored.abilities[id], { ...COUNT, nullable: true }),
      losses,
    };
  });
}

function baseAttackOf(figures: Figures): Stat {
  const classes = traitsOf(figures, classTable).map(({ trait, source }) => ({
    label: source.name,
    value: classAttack(trait, figures.classLevels[source.feature?.key ?? ""] ?? 0),
  }));
  const own = { label: msg("Term.base"), value: figures.creature.profile.baseAttack };
  return statOf("baseAttack", label("baseAttack"), sum([own, ...classes]));
}

function speedsOf(figures: Figures): Stat[] {
  const feet = (value: number): string => say({ feet: value });
  const modes = Object.entries(figures.creature.profile.speeds).filter(([, base]) => base > 0);
  return modes.map(([mode]) => {
    const [name, breakdown] = [nameOf("Sheet.Speed", mode), rules().figure(figures, `speed.${mode}`)];
    const text = feet(breakdown.total);
    return { id: `speed.${mode}`, label: name, text, tip: explain(name, text, breakdown, feet) };
  });
}

function hitPointsOf(figures: Figures, stored: StoredCreature): object {
  const { hp, creature } = figures;
  const rolled = keptLevels(creature).reduce((total, level) => total + level.hitPoints, creature.profile.hitPoints);
  const bonuses = totalOf(figures, "hp", []);
  const terms = [
    { label: label("hitDice"), value: rolled },
    { label: term("Ability", "con"), value: hp.max - rolled - bonuses.total },
    ...bonuses.terms,
  ];
  return {
    ...poolView({ id: "hp", name: msg("Pool.hp"), ...hp }),
    tip: explain(label("maxHp"), say(hp.max), sum(terms)),
    low: hp.value * 2 <= hp.max,
    temp: hp.temp,
    nonlethal: numberField("system.tally.nonlethal", label("nonlethal"), stored.tally.nonlethal ?? 0, COUNT),
  };
}

function fraction(value: number): string {
  return asFraction(value) ?? say(value);
}

/** An alignment is free text. The usual wordings, such as "Always chaotic evil", are translated. */
function alignmentName(text: string): string {
  const [, frequency, rest = text] = /^(always|usually|often) (.+)$/i.exec(text) ?? [];
  const name = translated(`Sheet.Alignment.${toId(rest)}`);
  if (name === undefined) return text;
  return frequency ? `${label(`Frequency.${frequency.toLowerCase()}`)} ${name.toLowerCase()}` : name;
}

function identityOf(figures: Figures, { alignment }: StoredCreature): string {
  const { profile, features } = figures.creature;
  const classes = Object.entries(figures.classLevels).map(([id, level]) => {
    const found = features.find(({ type, key }) => type === "class" && key === id);
    return `${found ? say(found.name) : nameOf("Class", id)} ${level}`;
  });
  const subtypes = profile.subtypes.map((id) => say(term("Subtype", id))).join(", ");
  return joined([
    classes.join(" / "),
    nameOf("CreatureType", profile.type) + (subtypes && ` (${subtypes})`),
    nameOf("Size", profile.size),
    alignmentName(alignment),
  ]);
}

/** The numbers that stay in view whatever the tab. */
export function vitalsOf(figures: Figures, stored: StoredCreature): object {
  const { profile } = figures.creature;
  const points = rules()
    .pools(figures)
    .find(({ id }) => id === POWER_POINTS);
  const negativeLevels = negativeLevelsOf(figures);
  const conditions = [...figures.conditions].map((id): Pill => ({
    label: nameOf("Condition", id),
    tone: "warn",
    rule: conditionLink(id),
  }));
  for (const { name } of figures.creature.running.filter((running) => running.conditions.length === 0)) {
    conditions.push({ label: sentence(name), icon: "hourglass-half" });
  }
  if (negativeLevels > 0) {
    conditions.push({
      label: sentence(msg("Describe.negativeLevels", { count: negativeLevels })),
      tone: "bad",
      rule: conditionLink("energyDrained"),
    });
  }
  return {
    identity: identityOf(figures, stored),
    challenge: profile.challenge === null ? "" : fraction(profile.challenge),
    hitDice: fraction(
      profile.hitDice > 0 && profile.hitDice < 1 && figures.level === 1 ? profile.hitDice : figures.level,
    ),
    spaceAndReach: `${say({ feet: SIZE_TABLE[profile.size].space })} / ${say({ feet: profile.reach })}`,
    hp: hitPointsOf(figures, stored),
    powerPoints: points && poolView(points),
    focus: focusView(figures),
    armorClass: ["ac", "touch", "flatFooted"].map((id) => figureStat(figures, id, label(id), say)),
    saves: [...SAVES.keys()].map((id) => rolledStat(figures, `save.${id}`, nameOf("Save", id))),
    initiative: rolledStat(figures, "initiative", label("initiative")),
    offence: [baseAttackOf(figures), figureStat(figures, "grapple", label("grapple"))],
    speeds: speedsOf(figures),
    abilities: abilitiesOf(figures, stored),
    senses: pillsOf(figures, (kind) => kind === "sense" || kind === "light"),
    defences: pillsOf(figures, (kind) => DEFENCES.has(kind)),
    qualities: pillsOf(figures, (kind) => !DEFENCES.has(kind) && !SHOWN_ELSEWHERE.includes(kind)),
    conditions,
  };
}
