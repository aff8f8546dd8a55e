import { counted, type Creature } from "./creature.ts";

/** The creature without what its lost levels brought. Those features wait aside, since a level may come back. */
export function withEarnedFeatures(creature: Creature): Creature {
  const lost = counted(creature, "lostLevels");
  if (lost <= 0 && !creature.dormant?.length) return creature;
  const kept = creature.profile.levels.length - lost;
  const all = [...creature.features, ...(creature.dormant ?? [])];
  const dormant = all.filter(({ origin }) => origin !== undefined && origin.level > kept);
  return { ...creature, features: all.filter((feature) => !dormant.includes(feature)), dormant };
}
