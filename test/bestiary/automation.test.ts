import { describe, expect, it } from "vitest";
import type { Feature } from "../../src/rules/engine/feature.ts";
import { english } from "../../src/rules/engine/message.ts";
import { bestiaryOf, GAMES } from "./support.ts";

/**
 * The method. Each creature's weapons are its attacks. Its defences and senses are the traits of those kinds on its
 * profile, which always work, and the abilities whose names say so. An ability is of a covered kind when its name is
 * that of a topic of the rules on special abilities. Only `automated: true` counts: one that works in part does not.
 */
const DEFENCE = /damageReduction|energyResistance|immunity|vulnerability|spellResistance|regeneration|fastHealing|sense|Resistance/;
const DEFENCE_NAME = /immun|resist|regenerat|fast healing|damage reduction|vision|blinds|tremorsense|scent|seeing|sense\b|evasion|uncanny|incorporeal|amorphous/i;
const COVERED_NAME = new RegExp(
  [
    "energy drain|(strength|constitution|wisdom|intelligence|charisma|dexterity) (drain|damage)|weakness$|death (gaze|attack)",
    "gaze|breath( weapon)?$(?<!hold breath)|charm|dominat|enslave|gaseous|invisib|disease|fever|rot$|paraly|petrif|ethereal jaunt",
    "poison$|\\brays?$|fear|frightful|despair|turn undead|rebuke undead|channel|spell-like|psi-like|alternate form",
  ].join("|"),
  "i",
);

function share(all: readonly boolean[]) {
  const automated = all.filter(Boolean).length;
  return { automated, total: all.length, share: automated / all.length };
}

describe.each(GAMES)("what the %s bestiary automates", { timeout: 60_000 }, (game) => {
  const { creatures } = bestiaryOf(game);
  const features = creatures.flatMap((each) => each.features);
  const named = (pattern: RegExp) => features.filter(({ type, name }) => type === "ability" && pattern.test(english(name)));
  const flags = (all: Feature[]) => all.map(({ automated }) => automated);
  const lasting = creatures.flatMap(({ profile }) => profile.traits.filter(({ kind }) => DEFENCE.test(kind)));
  const measures: [string, Feature[], boolean[], number][] = [
    ["attacks", features.filter(({ type }) => type === "weapon"), [], 0.95],
    ["defences and senses", named(DEFENCE_NAME), lasting.map(() => true), 0.95],
    ["abilities of a covered kind", named(COVERED_NAME), [], game === "pf1" ? 0.87 : 0.915],
  ];

  it.each(measures)("its %s", (what, all, more, least) => {
    const result = share([...flags(all), ...more]);
    const left = [...new Set(all.filter(({ automated }) => !automated).map(({ name }) => english(name)))];
    console.log(`${game} ${what}: ${result.automated} of ${result.total}. Left: ${left.join(", ")}`);
    expect(result.share).toBeGreaterThanOrEqual(least);
  });
});
