import * as v from "valibot";
import { parseLastingTrait } from "../rules/engine/feature.ts";
import { addWord } from "../rules/engine/format.ts";
import { InputError, msg, type Text } from "../rules/engine/message.ts";
import { defineEffect, defineTrait, type Trait } from "../rules/engine/pieces.ts";
import type { RuleSet } from "../rules/engine/rule-set.ts";
import { Pause, Refusal } from "../rules/engine/run.ts";
import { idSchema, parse, textSchema } from "../rules/engine/schema.ts";
import { addName } from "../statblock/added-names.ts";
import { addPhrase } from "../statblock/added-phrases.ts";
import { type Landing, landingOf } from "./landing.ts";

type Values<E extends v.ObjectEntries> = v.InferOutput<v.StrictObjectSchema<E, undefined>>;

interface KindDefinition<E extends v.ObjectEntries> {
  kind: string;
  name: Text;
  fields?: E;
  /** The names of its fields on the item sheet. */
  labels?: Partial<Record<keyof E, Text>>;
  /** Left out, it is described by its name. */
  describe?(values: Values<E>): Text;
}

export interface TraitDefinition<E extends v.ObjectEntries> extends KindDefinition<E> {
  /** Existing traits that it brings. */
  grants?(values: Values<E>): unknown[];
}

export interface EffectDefinition<E extends v.ObjectEntries> extends KindDefinition<E> {
  /** Effects land from the lowest order up: damage is 10, healing 20, conditions 40. */
  order?: number;
  /** False for what an ally would welcome. */
  harmful?: boolean;
  land(landing: Landing, values: Values<E>): void;
}

export interface ConditionDefinition {
  id: string;
  name: Text;
  /** The path of an image. */
  icon?: string;
  traits?: unknown[];
  implies?: string[];
}

export interface Registry {
  registerTrait<E extends v.ObjectEntries>(definition: TraitDefinition<E>): void;
  registerEffect<E extends v.ObjectEntries>(definition: EffectDefinition<E>): void;
  registerCondition(definition: ConditionDefinition): void;
  registerDamageType(definition: { id: string; name: Text }): void;
  /** In a wording, "#" stands for a number. */
  registerPhrase(definition: { wording: Text; traits(...numbers: number[]): unknown[] }): void;
}

const kindSchema = v.looseObject({ kind: idSchema, name: textSchema });
const namedSchema = v.looseObject({ id: idSchema, name: textSchema });
const DEFAULT_ORDER = 30;

/** How a module adds to one game. `report` hears of each error that a module's own code throws later. */
export function registryFor(rules: RuleSet, report: (error: unknown) => void): Registry {
  const { catalogue, conditions } = rules;
  const traitsFrom = (inputs: unknown[]): Trait[] => inputs.map((input) => parseLastingTrait(catalogue, input));
  const attempt = <T>(work: () => T, otherwise: T): T => {
    try {
      return work();
    } catch (error) {
      report(error);
      return otherwise;
    }
  };
  const named = <E extends v.ObjectEntries>(
    role: string,
    definition: KindDefinition<E>,
  ): ((values: Values<E>) => Text) => {
    const { kind, name } = parse(kindSchema, definition);
    addWord(`Field.${role}.${kind}`, name);
    for (const [field, label] of Object.entries<Text | undefined>(definition.labels ?? {}))
      addWord(`Field.Of.${kind}.${field}`, parse(textSchema, label, ["labels", field]));
    return (values) => attempt(() => parse(textSchema, definition.describe?.(values) ?? name), name);
  };

  return {
    registerTrait<E extends v.ObjectEntries>(definition: TraitDefinition<E>): void {
      const { kind, fields = {} as E } = definition;
      const grants = (values: Values<E>): Trait[] => attempt(() => traitsFrom(definition.grants?.(values) ?? []), []);
      catalogue.traits.register(defineTrait({ kind, fields, describe: named("Trait", definition), grants }));
    },

    registerEffect<E extends v.ObjectEntries>(definition: EffectDefinition<E>): void {
      const { kind, name, fields = {} as E, order = DEFAULT_ORDER, harmful = true } = definition;
      parse(v.looseObject({ land: v.function() }), definition);
      const describe = named("Effect", definition);
      catalogue.effects.register(
        defineEffect({
          ...{ kind, fields, order, describe, qualities: harmful ? ["harmful"] : [] },
          land(strike, effects) {
            for (const effect of effects) {
              const takeBack = strike.run.checkpoint();
              try {
                definition.land(landingOf(strike, effect), effect);
              } catch (error) {
                // The engine throws these two itself, to wait for a die or to refuse.
                if (error instanceof Pause || error instanceof Refusal) throw error;
                takeBack();
                report(error);
                strike.run.note(strike.targetId, msg("Module.failed", { name }), { tone: "aside" });
              }
            }
          },
        }),
      );
    },

    registerCondition(definition): void {
      const { id, name } = parse(namedSchema, definition);
      const { implies = [], traits = [] } = definition;
      if (conditions.has(id)) throw new InputError(msg("Module.taken", { id }));
      const unknown = implies.find((other) => !conditions.has(other));
      if (unknown !== undefined) throw new InputError(msg("Error.unknownCondition", { id: unknown }));
      conditions.set(id, {
        id,
        implies,
        traits: traitsFrom(traits),
        ...(definition.icon && { icon: definition.icon }),
      });
      for (const vocabulary of ["Condition", "Immunity"]) addWord(`${vocabulary}.${id}`, name);
      addName("condition", id, name);
    },

    registerDamageType(definition): void {
      const { id, name } = parse(namedSchema, definition);
      if (rules.damageTypes.includes(id)) throw new InputError(msg("Module.taken", { id }));
      rules.damageTypes.push(id);
      for (const vocabulary of ["Tag", "Immunity"]) addWord(`${vocabulary}.${id}`, name);
      addName("damageType", id, name);
    },

    registerPhrase(definition): void {
      parse(v.looseObject({ traits: v.function() }), definition);
      const wording = parse(textSchema, definition.wording, ["wording"]);
      const wordings = typeof wording === "string" ? [wording] : [wording.en, wording.fr ?? wording.en];
      addPhrase(rules.id, wordings, (...numbers) => attempt(() => traitsFrom(definition.traits(...numbers)), []));
    },
  };
}
