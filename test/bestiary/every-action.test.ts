import { describe, expect, it } from "vitest";
import { bestiaryOf, GAMES, play } from "./support.ts";

describe.each(GAMES)("the %s bestiary", { timeout: 240_000 }, (game) => {
  const { actors, creatures } = bestiaryOf(game);

  it("has every creature use every action", () => {
    const faults: string[] = [];
    const cast = new Set<string>();
    for (const creature of creatures) {
      for (const feature of creature.features) {
        // A spell is played once for each way in which any creature has it.
        const spell = feature.type === "spell" ? JSON.stringify([feature.key, feature.classId, feature.traits.map(({ kind }) => kind)]) : "";
        if (spell && cast.has(spell)) continue;
        cast.add(spell);
        for (const { id, variants, when, attack, routine, effects } of feature.actions) {
          for (const variant of variants.length > 0 ? variants.map((each) => each.id) : [undefined]) {
            const use = (after?) => play(game, creature, feature.id, { action: id, variant, after }).resolution;
            const first = use();
            // What needs a hold, a running spell or a fit subject may be refused, and so may a zombie's full attack.
            const mustWork = !when && feature.type !== "spell" && feature.type !== "power" && (attack ?? feature.type !== "feat") && routine.length === 0;
            // Some actions are those of its other form.
            const hasForms = creature.features.some(({ key }) => key === "alternateForm");
            const { status, reasons } = first.status === "refused" && mustWork && hasForms ? use(play(game, creature, "alternateForm")) : first;
            if (status === "refused" && mustWork && !effects.some(({ kind }) => kind === "polymorph" || kind === "changeShape")) faults.push(`${creature.id}.${feature.key}: ${JSON.stringify(reasons.at(-1)?.message)}`);
          }
        }
      }
    }
    expect(faults).toEqual([]);
  });

  it("gives each token its size, sight and bars", () => {
    const tokens = new Map(actors.map(({ name, prototypeToken }) => [name, prototypeToken]));
    expect(tokens.get("Tarrasque")).toMatchObject({ width: 6, height: 6, bar1: { attribute: "hp" } });
    expect(actors.filter(({ prototypeToken }) => !(prototypeToken.sight as { enabled: boolean }).enabled)).toEqual([]);
  });
});
