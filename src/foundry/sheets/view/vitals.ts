import { SIZE_TABLE } from "../../../rules/common/sizes.ts";
import { ABILITIES, type Ability, counted } from "../../../rules/engine/creature.ts";
import type { Track } from "../../../rules/engine/display.ts";
import type { Figures } from "../../../rules/engine/figures.ts";
import { msg, term } from "../../../rules/engine/message.ts";
import { sum } from "../../../rules/engine/modifiers.ts";
import type { StoredCreature } from "../../../stored/actor.ts";
import { say } from "../../i18n.ts";
import { rules } from "../../rules.ts";
import { COUNT, numberField } from "../fields.ts";
import { label, nameOf, sentence, signed } from "../words.ts";
import { fraction, identityOf } from "./identity.ts";
import { conditionPills, type Pill, traitPills } from "./pills.ts";
import { proficiencyMark } from "./skills.ts";
import { explain, poolView, rolledStat, shownStat, type Stat } from "./stats.ts";

const MODES = ["land", "fly", "swim", "climb", "burrow"];

function lossesOf({ creature }: Figures, ability: Ability): object[] {
  return rules().display.abilityLosses.map((id) => {
    const count = counted(creature, `${id}:${ability}`);
    const name = label("lossOf", { loss: term("Term", id), ability: term("Ability", ability) });
    return {
      id,
      count,
      text: label(id, { count }),
      field: numberField(`system.tally.${id}:${ability}`, name, count, COUNT),
    };
  });
}

/** A game with a save for each ability shows it under that ability. */
function saveOf(figures: Figures, ability: Ability): object | undefined {
  if (!rules().saves.has(ability)) return undefined;
  const name = label("saveOf", { ability: term("Ability", ability) });
  const mark = proficiencyMark(rules().display.saveTraining(figures, ability));
  return { ...rolledStat(figures, `save.${ability}`, name), mark };
}

function abilitiesOf(figures: Figures, stored: StoredCreature): object[] {
  return ABILITIES.map((id) => {
    const name = nameOf("Ability", id);
    const score = figures.scores[id];
    const text = score === null ? "—" : String(score);
    const check = rolledStat(figures, `check.${id}`, sentence(msg("Describe.abilityCheck", { ability: name })));
    return {
      id,
      name,
      short: label(`Short.${id}`),
      score: text,
      modifier: score === null ? "—" : signed(figures.modifiers[id]),
      check,
      save: saveOf(figures, id),
      tip: score === null ? explain(name, text, sum([])) : explain(name, text, rules().figure(figures, id)) + check.tip,
      field: numberField(`system.abilities.${id}`, name, stored.abilities[id], { ...COUNT, nullable: true }),
      losses: lossesOf(figures, id),
    };
  });
}

function speedsOf(figures: Figures): Stat[] {
  const feet = (value: number): string => say({ feet: value });
  const { speeds } = figures.creature.profile;
  return [...new Set([...MODES, ...Object.keys(speeds)])].flatMap((mode) => {
    const [name, breakdown] = [nameOf("Sheet.Speed", mode), rules().figure(figures, `speed.${mode}`)];
    if (breakdown.total === 0 && !speeds[mode]) return [];
    const text = feet(breakdown.total);
    return { id: `speed.${mode}`, label: name, text, tip: explain(name, text, breakdown, feet) };
  });
}

function hitPointsOf(figures: Figures): object {
  const { hp } = figures;
  return {
    ...poolView({ id: "hp", name: msg("Pool.hp"), ...hp }),
    tip: explain(label("maxHp"), say(hp.max), rules().display.maxHp(figures)),
    low: hp.value * 2 <= hp.max,
    temp: hp.temp,
  };
}

/** A click on the last ticked box unticks it. */
function trackView({ creature }: Figures, { counter = "", condition, name, max, tone }: Track): object {
  const levels = creature.running.filter(({ conditions }) => conditions.includes(condition ?? "")).length;
  const [count, title] = [levels + counted(creature, counter), sentence(name)];
  const boxes = Array.from({ length: max ?? 0 }, (_, index) => ({
    on: index < count,
    value: index + 1 === count ? index : index + 1,
    label: max === 1 ? title : `${title} ${index + 1}`,
  }));
  return {
    counter,
    condition,
    label: title,
    tone,
    boxes,
    field: numberField(`system.tally.${counter}`, title, count, COUNT),
  };
}

export interface Vitals extends Record<"senses" | "defences" | "qualities", Pill[]> {
  hitDice: string;
  spaceAndReach: string;
  armorClass: Stat[];
  saves: Stat[];
  initiative: Stat;
  figures: Stat[];
  passives: Stat[];
  speeds: Stat[];
}

/** What stays in view whatever the tab. */
export function vitalsOf(
  figures: Figures,
  stored: StoredCreature,
  pools = rules().pools(figures),
): Vitals & Record<string, unknown> {
  const { profile } = figures.creature;
  const { display, saves, commonFeatures } = rules();
  const isFraction = profile.hitDice > 0 && profile.hitDice < 1 && figures.level === 1;
  return {
    identity: identityOf(figures, stored),
    challenge: profile.challenge === null ? "" : fraction(profile.challenge),
    level: profile.character && figures.level,
    hitDice: fraction(isFraction ? profile.hitDice : figures.level),
    spaceAndReach: `${say({ feet: SIZE_TABLE[profile.size].space })} / ${say({ feet: profile.reach })}`,
    hp: hitPointsOf(figures),
    gauges: display.gauges(figures, pools).map(poolView),
    tracks: display.tracks(figures).map((track) => trackView(figures, track)),
    readiness: display
      .readiness(figures)
      .map(({ id, on, name, feature }) => ({ id, on, label: sentence(name), itemId: commonFeatures.get(feature)?.id })),
    armorClass: display.armorClass.map((stat) => shownStat(figures, stat)),
    saves: [...saves].flatMap(([id, ability]) =>
      id === ability ? [] : rolledStat(figures, `save.${id}`, nameOf("Save", id)),
    ),
    initiative: rolledStat(figures, "initiative", label("initiative")),
    figures: display.figures(figures).map((stat) => shownStat(figures, stat)),
    passives: display.passives(figures).map((stat) => shownStat(figures, stat)),
    speeds: speedsOf(figures),
    abilities: abilitiesOf(figures, stored),
    conditions: conditionPills(figures),
    ...traitPills(figures),
  };
}
