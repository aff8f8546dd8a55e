import { hasCondition, withImplied } from "../../engine/conditions.ts";
import type { Creature } from "../../engine/creature.ts";
import type { Held, Source } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import type { Nature, Trait } from "../../engine/pieces.ts";
import type { Settings } from "../../engine/snapshot.ts";
import type { ThirdRules } from "../edition.ts";
import { isSuppressed } from "../magic/antimagic.ts";
import { escalations } from "./conditions.ts";
import { inbornTraits } from "./creature-types.ts";
import { heldOffIn } from "./held-off.ts";
import { isDormant } from "./rivals.ts";

export interface Holdings {
  traits: Map<string, Held[]>;
  suppressed: Held[];
  conditions: Set<string>;
  tempHp: number;
}

/** Gathers a creature's traits and conditions from all their sources. `following` are conditions that its state gives. */
export function gather(rules: ThirdRules, creature: Creature, settings: Settings, following: string[]): Holdings {
  const { catalogue, conditions: known, edition } = rules;
  const fields = new Set(creature.running.flatMap(({ conditions }) => conditions));
  const holdings: Holdings = { traits: new Map(), suppressed: [], conditions: new Set(), tempHp: 0 };
  const stated: string[] = [];

  const hold = (traits: readonly Trait[], source: Source, given?: Nature): void => {
    for (const trait of traits) {
      const kind = catalogue.traits.get(trait.kind);
      const nature = trait.nature ?? given ?? kind.natureOf?.(trait) ?? "ex";
      const held = { trait, source, nature };
      if (isSuppressed(fields, nature, settings)) {
        holdings.suppressed.push(held);
        continue;
      }
      const others = holdings.traits.get(trait.kind);
      if (others) others.push(held);
      else holdings.traits.set(trait.kind, [held]);
      if (hasCondition.is(trait)) stated.push(trait.id);
      hold(kind.grants?.(trait, settings) ?? [], source, nature);
      hold(edition.grants?.(trait) ?? [], source, nature);
    }
  };

  hold(creature.profile.traits, { id: "own", key: "own", name: msg("Term.own"), tags: [] });
  for (const { id, name, traits } of inbornTraits(edition.inborn, creature.profile))
    hold(traits, { id, key: id, name, tags: [] });
  const withheld = new Set(creature.running.map(({ withholds }) => withholds));
  for (const feature of creature.features.filter(({ id, active }) => active && !withheld.has(id))) {
    // A feat taken twice counts twice; a buff switched on twice does not.
    const key = feature.type === "buff" ? feature.key : feature.id;
    hold(feature.traits, { id: feature.id, key, name: feature.name, tags: feature.tags, feature }, feature.nature);
  }
  const heldOff = heldOffIn(creature, settings);
  const prevailing = creature.running.filter((each) => !isDormant(each, creature.running));
  for (const { id, key, name, descriptors, nature, traits, conditions, tempHp = 0 } of prevailing) {
    if (heldOff.has(id)) continue;
    hold(traits, { id, key, name, tags: descriptors }, nature);
    if (isSuppressed(fields, nature, settings)) continue;
    stated.push(...conditions);
    holdings.tempHp += tempHp;
  }

  holdings.conditions = withImplied(known, [...stated, ...escalations(stated), ...following]);
  const present = [...holdings.conditions].flatMap((id) => known.get(id) ?? []);
  const replaced = new Set(present.flatMap(({ replaces = [] }) => replaces));
  for (const { id, traits = [] } of present.filter((condition) => !replaced.has(condition.id))) {
    hold(traits, { id, key: `condition:${id}`, name: term("Condition", id), tags: [] }, "ex");
  }
  return holdings;
}
