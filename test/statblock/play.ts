import { dnd35 } from "../../src/rules/dnd35/index.ts";
import type { Creature } from "../../src/rules/engine/creature.ts";
import { type Feature, makeCreature, type ProfileInput } from "../../src/rules/engine/feature.ts";
import { resolveWith } from "../../src/rules/engine/resolve.ts";
import { performUse } from "../../src/rules/engine/pipeline.ts";
import { defaultSettings } from "../../src/rules/engine/rule-set.ts";
import { Run } from "../../src/rules/engine/run.ts";

export function featureNamed(creature: Creature, key: string): Feature {
  const feature = creature.features.find((each) => each.key === key);
  if (!feature) throw new Error(`No feature ${key} among ${creature.features.map((each) => each.key).join()}`);
  return feature;
}

/** Uses an action on a dummy. Attack rolls show 15, saves 1 and every other die 2. */
export function useOnDummy(creature: Creature, feature: Feature, action = "main", profile: ProfileInput = {}) {
  const dummy = makeCreature(dnd35.catalogue, {
    id: "dummy",
    name: "Dummy",
    profile: { hitDice: 6, hitPoints: 500, ...profile },
  });
  const snapshot = {
    settings: { ...defaultSettings(dnd35), massiveDamage: false },
    now: 0,
    combat: null,
    creatures: new Map([creature, dummy].map((each) => [each.id, each])),
    scene: { light: "bright" as const, walls: [], places: new Map(), zones: [], walls: [] },
  };
  const faces: Record<string, number> = { attack: 15, save: 1 };
  const run = new Run(dnd35, snapshot, {
    id: "test",
    source: ({ purpose, dice }) => dice.map(() => faces[purpose] ?? 2),
  });
  const intent = { kind: "use" as const, by: creature.id, on: ["dummy"], feature: feature.id, action };
  const { status, refusal } = resolveWith(run, () => performUse(run, intent));
  const target = run.figures("dummy");
  return { status, refusal, target, user: run.figures(creature.id), lost: target.hp.max - target.hp.value };
}
