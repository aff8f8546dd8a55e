import type { Ability as Score } from "../../../rules/engine/creature.ts";
import type { Feature, FeatureInput } from "../../../rules/engine/feature.ts";
import { toId } from "../../../rules/engine/ids.ts";
import { english } from "../../../rules/engine/message.ts";
import { capitalised } from "../../text.ts";
import type { Spell } from "../slots.ts";
import type { Context } from "./context.ts";
import type { ActionDraft, Draft } from "./piece.ts";
import type { Script } from "./script.ts";

/** How a creature casts: what its Spellcasting says, or an ability that casts by itself. */
export interface Casting {
  ability: Score;
  dc?: number | undefined;
  bonus?: number | undefined;
  /** Tags for the components that it does without. */
  spares: string[];
}

const [SUBTLE, STILL] = ["noComponents", "noSomatic"];

/** What the script leaves unsaid is as the creature's Spellcasting has it. */
export function readCasting(script: Script, usual: Casting | undefined): Casting {
  const [ability, figures] = [script.take("castsWith")?.ability, script.take("spellFigures")];
  const spares = [
    ...(script.take("noComponents") ? [SUBTLE] : []),
    ...(script.take("components")?.somatic ? [STILL] : []),
  ];
  script.take("castsAsUsual");
  if (!ability && usual) return { ...usual, spares };
  return { ability: ability ?? "cha", dc: figures?.dc, bonus: figures?.bonus, spares };
}

/** Makes up the difference between the rules' figures and the printed ones. */
function fitting(key: string, { ability, dc, bonus }: Casting, context: Context): Draft[] {
  const own = context.modifiers[ability] + context.proficiency;
  const gaps = { dc: dc === undefined ? 0 : dc - 8 - own, attack: bonus === undefined ? 0 : bonus - own };
  return Object.entries(gaps).flatMap(([to, value]) =>
    value === 0 ? [] : [{ kind: "modifier", to, value, when: [`feature:${key}`] }],
  );
}

/** A spell that is only named. Its action holds what the block changes in the compendium's: see `linkedSpell`. */
export function namedSpell(
  key: string,
  spell: Spell,
  casting: Casting,
  changes: ActionDraft,
  context: Context,
): FeatureInput {
  context.castsWith.add(casting.ability);
  const action: ActionDraft = {
    ...{ nature: "spell", ...changes },
    ...(spell.selfOnly && { range: { type: "personal" } }),
    ...(spell.lasts && { duration: { time: spell.lasts } }),
  };
  return {
    ...{ key, name: capitalised(spell.name), type: "spell", classId: `${casting.ability}Magic`, automated: false },
    ...{ notes: spell.unread ?? "", tags: casting.spares },
    traits: [
      { kind: "innate", spell: key, ...(spell.level && spell.level <= 9 && { slot: spell.level }) },
      ...fitting(key, casting, context),
    ],
    actions: [action],
  };
}

/** The lists of a Spellcasting: at will, so many times a day, or from slots. */
export function readSpellLists(script: Script, casting: Casting, context: Context): FeatureInput[] {
  return script.lines.flatMap((line) => {
    const spells = script.take("spells", [line])?.spells ?? [];
    if (spells.length === 0) return [];
    const [daily, slots] = [script.take("daily", [line]), script.take("slots", [line])];
    script.take("atWill", [line]);
    const changes: ActionDraft = daily ? { uses: { max: daily.n, per: "long" } } : {};
    return spells.map((spell) => {
      const named = namedSpell(context.newKey(spell.name), spell, casting, changes, context);
      context.spells.set(toId(spell.name), named.key ?? "");
      return slots ? { ...named, prepared: 1, traits: named.traits?.slice(1) ?? [] } : named;
    });
  });
}

function joined(first: string, second: Feature["notes"]): Feature["notes"] {
  if (first === "") return second;
  const join = (text: string): string => `(${first}) ${text}`.trim();
  return typeof second === "string" ? join(second) : { en: join(second.en), fr: join(second.fr ?? second.en) };
}

/** A spell that a block names, with the actions of its compendium entry. Words that were not understood stay in its notes. */
export function linkedSpell(named: Feature, entry: Feature): Feature {
  const [[changes], [main, ...others]] = [named.actions, entry.actions];
  if (named.type !== "spell" || !changes || !main) return named;
  const { name, activation, uses, rechargeOn, spends, range, duration, when, effects } = changes;
  const cast = {
    ...main,
    ...(activation !== "standard" && { activation }),
    ...Object.fromEntries(
      Object.entries({ name, uses, rechargeOn, spends, when }).filter(([, value]) => value !== undefined),
    ),
    ...(range.type === "personal" && { range }),
    ...(duration && { duration: { ...duration, ...main.duration, time: duration.time } }),
    ...(named.tags.includes(STILL) && { components: main.components.filter((id) => id !== "somatic") }),
    ...(named.tags.includes(SUBTLE) && { components: [] }),
    effects: [...main.effects, ...effects],
  };
  const printed = english(named.notes);
  return {
    ...{ ...entry, id: named.id, key: named.key, classId: named.classId, prepared: named.prepared },
    traits: [...entry.traits, ...named.traits],
    actions: [cast, ...others],
    notes: joined(printed, entry.notes),
    automated: entry.automated && printed === "",
  };
}
