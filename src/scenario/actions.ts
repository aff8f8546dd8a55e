import * as v from "valibot";
import { type Action, type ActionInput, DESCRIPTORS, parseAction } from "../rules/engine/action.ts";
import { ABILITIES } from "../rules/engine/creature.ts";
import { list, msg } from "../rules/engine/message.ts";
import { BONUS_TYPES, FIGURES } from "../rules/engine/modifiers.ts";
import type { RuleSet } from "../rules/engine/rule-set.ts";
import { faultAt, parse, type Piece } from "../rules/engine/schema.ts";
import { type ActionData, EFFECT_SCHEMAS, spelled } from "./schema.ts";

const MAX_DEPTH = 30;
const KINDS = Object.keys(EFFECT_SCHEMAS) as (keyof typeof EFFECT_SCHEMAS)[];

export function conditionId(rules: RuleSet, word: string, path: string[]): string {
  const id = spelled(word, rules.conditions.keys());
  if (!rules.conditions.has(id)) throw faultAt(path, msg("Error.unknownCondition", { id: word }));
  return id;
}

/** Throws if the save is another game's. */
export function saveId(rules: RuleSet, save: string, path: string[]): string {
  if (rules.saves.has(save)) return save;
  throw faultAt(path, msg("Error.notOneOf", { received: `"${save}"`, options: list([...rules.saves.keys()], "or") }));
}

function figureId(word: string, path: string[]): string {
  const [group = "", id] = word.split(".");
  const head = spelled(group.replace(/^(save|skill)s$/i, "$1"), FIGURES);
  const figure = id === undefined ? head : `${head}.${spelled(id, [...ABILITIES, "fort", "ref", "will"])}`;
  if (!FIGURES.includes(figure) && !/^(skill|check|speed|cmb|cmd)\.|^save\.(str|dex|con|int|wis|cha)$/.test(figure)) {
    throw faultAt(path, msg("Error.unknownFigure", { figure: word }));
  }
  return figure;
}

function toEffect(rules: RuleSet, input: unknown, path: string[]): Piece & Record<string, unknown> {
  if (path.length > MAX_DEPTH) throw faultAt(path.slice(0, 5), msg("Error.tooDeep"));
  const given = parse(v.looseObject({}), input, path);
  const kind = KINDS.find((each) => each in given);
  if (!kind) throw faultAt(path, msg("Scenario.unknownEffect", { kinds: list(KINDS, "or") }));
  const effect = parse(EFFECT_SCHEMAS[kind], given, path);
  const nested = (inputs: unknown[], field: string): Piece[] => toEffects(rules, inputs, [...path, kind, field]);

  if ("damage" in effect)
    return { kind, amount: effect.damage, type: effect.type, tags: effect.tags, nonlethal: effect.nonlethal };
  if ("heal" in effect) return { kind, amount: effect.heal };
  if ("tempHp" in effect) return { kind, amount: effect.tempHp, name: effect.name, duration: effect.for };
  if ("condition" in effect) return { kind, id: conditionId(rules, effect.condition, path), duration: effect.for };
  if ("abilityDamage" in effect) return { kind, amount: effect.abilityDamage, ability: effect.ability };
  if ("abilityDrain" in effect) return { kind, amount: effect.abilityDrain, ability: effect.ability };
  if ("negativeLevels" in effect) return { kind, amount: effect.negativeLevels, dc: effect.dc, duration: effect.for };
  if ("disease" in effect) return { kind, ...effect.disease, effects: nested(effect.disease.effects, "effects") };
  if ("poison" in effect) {
    const { initial, secondary } = effect.poison;
    return { kind, ...effect.poison, initial: nested(initial, "initial"), secondary: nested(secondary, "secondary") };
  }
  if ("affliction" in effect) {
    const { kind: type, effects, secondary, ...course } = effect.affliction;
    const stated = Object.fromEntries(Object.entries(course).filter(([, value]) => value !== null));
    return {
      kind,
      ...stated,
      type,
      effects: nested(effects, "effects"),
      secondary: secondary && nested(secondary, "secondary"),
    };
  }
  if ("bleed" in effect) return { kind, amount: effect.bleed, ability: effect.ability };
  if ("death" in effect) return { kind };
  const type = effect.type === undefined ? undefined : spelled(effect.type, BONUS_TYPES);
  const modifier = { kind: "modifier", to: figureId(effect.to, [...path, "to"]), value: effect.bonus, type };
  return { kind: "buff", name: effect.name, duration: effect.for, traits: [modifier] };
}

function toEffects(rules: RuleSet, inputs: unknown[], path: string[]): Piece[] {
  return inputs.map((input, index) => toEffect(rules, input, [...path, String(index)]));
}

/** A scenario's action in the engine's own pieces. `innateLevel` stands in for a psi-like ability's missing level. */
export function toAction(rules: RuleSet, data: ActionData, innateLevel: number, path: string[]): Action {
  const { kind: nature, name, resistible, save } = data;
  const { bonus: total, ...attack } = data.attack ?? { bonus: 0 };
  if (save) saveId(rules, save.type, [...path, "save", "type"]);
  const psionic = nature === "power" || nature === "psiLike";
  const casterLevel = data.casterLevel ?? (nature === "psiLike" && innateLevel > 0 ? innateLevel : undefined);
  const action: ActionInput = {
    ...{ nature, name, resistible, save },
    level: data.level ?? (psionic ? 1 : undefined),
    casterLevel: nature === "power" ? undefined : casterLevel,
    descriptors: data.descriptors.map((word) => spelled(word, DESCRIPTORS)),
    components: nature === "spell" ? ["verbal", "somatic"] : [],
    attack: data.attack && { ...attack, total },
    duration: data.concentration ? { concentration: true } : undefined,
    augments: data.augment ? [{ id: "extra", name: "" }] : [],
    effects: toEffects(rules, data.effects, [...path, "effects"]),
  };
  return parseAction(rules.catalogue, action, path);
}
