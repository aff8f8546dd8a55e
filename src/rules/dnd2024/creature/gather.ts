import { immunity } from "../../common/immunity.ts";
import { hasCondition, withImplied } from "../../engine/conditions.ts";
import type { Creature } from "../../engine/creature.ts";
import type { Held, Source } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import type { Nature, Trait } from "../../engine/pieces.ts";
import type { RuleSet } from "../../engine/rule-set.ts";
import type { Settings } from "../../engine/snapshot.ts";
import { armor } from "./armor.ts";
import { isInert } from "./attunement.ts";
import { isMagicItem } from "./gear.ts";
import { isObject, OBJECT_TRAITS } from "./objects.ts";
import { isDormant, isInAntimagic } from "./suppression.ts";

export interface Holdings {
  traits: Map<string, Held[]>;
  suppressed: Held[];
  conditions: Set<string>;
  tempHp: number;
}

interface Situation {
  /** The conditions that its hit points give it. */
  following: readonly string[];
  /** Those that it has been given and is immune to. */
  barred: readonly string[];
}

function collect(rules: RuleSet, creature: Creature, settings: Settings, { following, barred }: Situation): Holdings {
  const { catalogue, conditions: known } = rules;
  const traits = new Map<string, Held[]>();
  const stated: string[] = [];
  const [isStilled, suppressed] = [isInAntimagic(creature), [] as Held[]];
  const suppress = (given: readonly Trait[], source: Source, nature: Nature = "su"): void => {
    for (const trait of given) suppressed.push({ trait, source, nature });
  };
  const hold = (given: readonly Trait[], source: Source, nature: Nature = "ex"): void => {
    for (const trait of given) {
      const held = traits.get(trait.kind) ?? [];
      traits.set(trait.kind, held);
      held.push({ trait, source, nature: trait.nature ?? nature });
      if (hasCondition.is(trait)) stated.push(trait.id);
      hold(catalogue.traits.get(trait.kind).grants?.(trait, settings) ?? [], source, nature);
    }
  };

  const own = { id: "own", key: "own", name: msg("Term.own"), tags: [] };
  hold(creature.profile.traits, own);
  if (isObject({ creature })) hold(OBJECT_TRAITS, { ...own, name: term("CreatureType", "object") });
  const withheld = new Set(creature.running.map(({ withholds }) => withholds));
  for (const feature of creature.features.filter(({ id, active }) => active && !withheld.has(id))) {
    const { id, key, name, tags, type } = feature;
    // Magic armor that is not attuned to, or is in antimagic, is still armor.
    const [isOff, source] = [
      isStilled && isMagicItem(feature),
      { id, key: type === "feat" ? id : key, name, tags, feature },
    ];
    hold(
      isOff || isInert(creature, feature) ? feature.traits.filter(armor.is) : feature.traits,
      source,
      feature.nature,
    );
    if (isOff && !isInert(creature, feature))
      suppress(
        feature.traits.filter((trait) => !armor.is(trait)),
        source,
      );
  }
  let tempHp = 0;
  for (const running of creature.running) {
    const { id, key, name, descriptors: tags, by } = running;
    if (isStilled && isDormant(running)) {
      suppress(running.traits, { id, key, name, tags, by }, running.nature);
      continue;
    }
    hold(running.traits, { id, key, name, tags, by }, running.nature);
    stated.push(...running.conditions);
    tempHp = Math.max(tempHp, running.tempHp ?? 0);
  }

  const conditions = withImplied(known, [...stated.filter((id) => !barred.includes(id)), ...following]);
  for (const id of barred) if (!following.includes(id)) conditions.delete(id);
  for (const id of conditions) {
    hold(known.get(id)?.traits ?? [], { id, key: `condition:${id}`, name: term("Condition", id), tags: [] });
  }
  return { traits, suppressed, conditions, tempHp };
}

/** A creature's traits and conditions from all their sources. 24-DMG-4: an immunity also lifts what it had before. */
export function gather(rules: RuleSet, creature: Creature, settings: Settings, following: readonly string[]): Holdings {
  const first = collect(rules, creature, settings, { following, barred: [] });
  if (first.conditions.size === 0) return first;
  const barred = (first.traits.get(immunity.kind) ?? [])
    .flatMap(({ trait }) => (immunity.is(trait) && !trait.when ? trait.to : []))
    .filter((id) => first.conditions.has(id));
  return barred.length === 0 ? first : collect(rules, creature, settings, { following, barred });
}
