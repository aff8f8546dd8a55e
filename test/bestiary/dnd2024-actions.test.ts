import { describe, expect, it } from "vitest";
import { bestiaryOf, play } from "./support.ts";

describe("the 2024 bestiary", { timeout: 240_000 }, () => {
  const { actors, creatures } = bestiaryOf("dnd2024");

  it("has every creature use every action", () => {
    const faults: string[] = [];
    for (const creature of creatures) {
      for (const feature of creature.features) {
        for (const { id, variants, when } of feature.actions) {
          for (const variant of variants.length > 0 ? variants.map((each) => each.id) : [undefined]) {
            const { status, refusal } = play("dnd2024", creature, feature.id, { action: id, variant }).resolution;
            // What needs another shape, water or a running spell may be refused, and so may a routine that opens with it.
            const mustWork = !when && !(feature.key === "multiattack" && creature.features.some(({ key }) => key === "shapeShift"));
            if (status === "refused" && mustWork && refusal?.message.key !== "Fifth.Refusal.onlyWhenOffered") faults.push(`${creature.id}.${feature.key}: ${JSON.stringify(refusal?.message)}`);
          }
        }
      }
    }
    expect(creatures).toHaveLength(328);
    expect(faults).toEqual([]);
  });

  it("gives each token its size, sight and bars", () => {
    const tokens = new Map(actors.map(({ name, prototypeToken }) => [name, prototypeToken]));
    expect(tokens.get("Tarrasque")).toMatchObject({ width: 4, height: 4, bar1: { attribute: "hp" } });
    expect(tokens.get("Ogre")).toMatchObject({ width: 2, sight: { enabled: true } });
  });
});
