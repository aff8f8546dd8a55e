import { expect, test } from "vitest";
import { readManifest } from "../../src/build/manifest.ts";
import { readPacks } from "../../src/build/packs/documents.ts";
import { featureInputOf } from "../../src/stored/item.ts";
import { Arena, person } from "../bestiary/arena.ts";

const [USER, TARGET] = [
  "Scene.aaaaaaaaaaaaaaaa.Token.bbbbbbbbbbbbbbbb.Actor.cccccccccccccccc",
  "Actor.dddddddddddddddd",
];

test("every entry's actions play between creatures whose ids are Foundry's", () => {
  const manifest = readManifest(".");
  const faults: string[] = [];
  let landed = 0;
  for (const { name, documents } of readPacks(
    ".",
    manifest,
    manifest.packs.filter(({ type }) => type === "Item"),
  )) {
    const [game] = name.split("-");
    for (const item of documents.filter(({ system }) => system?.actions)) {
      const user = person(game, USER, { hitDice: 20 }, [featureInputOf(item)]);
      const [{ id: feature, key, actions }] = user.features;
      for (const { id: action } of actions) {
        const arena = new Arena(game, user, person(game, TARGET)).put(USER, 0).put(TARGET, 5);
        try {
          const { status } = arena.play({ kind: "use", by: USER, on: [TARGET], feature, action, unrestricted: true });
          landed += Number(status === "done");
          arena.turn(TARGET);
        } catch (error) {
          faults.push(`${name} ${key}: ${error.message}`);
        }
      }
    }
  }
  expect(faults).toEqual([]);
  expect(landed).toBeGreaterThan(1500);
});
