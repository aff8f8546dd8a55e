import { expect, test } from "vitest";
import { dnd35 } from "../../src/rules/dnd35/index.ts";
import { linkedEntry } from "../../src/statblock/third/linked.ts";
import { importStatBlock } from "../../src/statblock/index.ts";
import { creature, entry, figures, play } from "../packs/support.ts";
import { barrowHound } from "./blocks.ts";

function filledIn(printed: string, level = 5) {
  const block = barrowHound(`Psi-Like Abilities: At will—${printed}. Manifester level ${level}th.`);
  const owner = importStatBlock(block).creature;
  const named = owner.features.find(({ type }) => type === "power");
  const [known] = creature("shelf", {}, entry(`power.${named.key}`)).features;
  const power = linkedEntry(dnd35, owner, named, known);
  return { power, owner: { ...owner, features: owner.features.map((each) => (each === named ? power : each)) } };
}

test.each(["energy ray (only sonic damage)", "energy ray (Sonic, 5d6*)"])("%s has that energy alone", (printed) => {
  const { power } = filledIn(printed);
  expect(power.actions[0].variants.map(({ id }) => id)).toEqual(["sonic"]);
  expect(power.automated).toBe(true);
});

test.each([
  ["mind thrust (5d10, DC 15*)", true],
  ["mind thrust (ML 4th, 4d10, DC 14*)", true],
  ["energy ray (fire, 5d6+5)", true],
  ["energy ray (fire, 5d6+1)", false],
  ["mind thrust (2d10, DC 15*)", false],
  ["mind thrust (only at night)", false],
  ["concussion blast (two targets)", false],
])("%s is automated: %s", (printed, automated) => {
  const { power } = filledIn(printed);
  expect(power.automated).toBe(automated);
  expect(JSON.stringify(power.notes).includes(/\([^,)]*/.exec(printed)[0])).toBe(!automated);
});

test("35-PLA-6: a psi-like venom takes its DC from Charisma", () => {
  const { owner } = filledIn("truevenom", 9);
  const charming = { ...owner, profile: { ...owner.profile, abilities: { ...owner.profile.abilities, cha: 20 } } };
  const { user } = play(charming, "truevenom", charming);
  expect(figures(user).traits.get("coating")).toMatchObject([{ trait: { effects: [{ dc: 19 }] } }]);
});
