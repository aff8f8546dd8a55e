import { readManifest } from "../../src/build/manifest.ts";
import { Library } from "../../src/build/packs/entries.ts";
import { Shelf } from "../../src/build/packs/shelf.ts";
import { sourcesIn } from "../../src/build/packs/sources.ts";
import { footprintOf } from "../../src/rules/common/sizes.ts";
import { ruleSetFor } from "../../src/rules/index.ts";
import type { ActorData } from "../../src/stored/actor.ts";
import { featureInputOf } from "../../src/stored/item.ts";
import type { Chance } from "./chance.ts";

/** Far from the edge of the board, which is at 0 in the core and further off on a self-test's scene. */
export const MIDDLE = 300;

const shelf = new Shelf(".", readManifest(".").packs);

/** As a scenario's `stored` field has it. */
function storedOf({ type, system, items }: ActorData) {
  const { size, subtypes, alignment, abilities, hitDice, hitPoints, baseAttack, saves, skills, speeds } = system;
  const profile = {
    ...{ size, subtypes, abilities, hitDice, hitPoints, baseAttack, saves, skills, speeds },
    ...(alignment && { alignment }),
    character: type === "character",
    type: system.creatureType,
    reach: system.reach,
    challenge: system.challenge,
    levels: Object.values(system.levels).map(({ increase, ...level }) => ({ ...level, ...(increase && { increase }) })),
    traits: Object.values(system.traits),
  };
  return { profile, features: items.map(featureInputOf), tally: system.tally, running: [], space: footprintOf(size) };
}

/** A game's ready-made heroes and its bestiary. Each is compiled when it is first drawn. */
function troupeOf(game: string) {
  const library = new Library(ruleSetFor(game), shelf);
  const [heroes, monsters] = ["heroes", "monsters"].map((kind) =>
    sourcesIn(".", `packs/${game}-${kind}`).map(({ entry }) => {
      let actor: ActorData | undefined;
      return () => (actor ??= library.addCreature(entry));
    }),
  );
  return { heroes, monsters };
}

const troupes = new Map<string, ReturnType<typeof troupeOf>>();

/** A scenario's `creatures`: one or two heroes, now and then with a monster, against up to three monsters, close by. */
export function randomCast(game: string, { pick, between, oneIn }: Chance) {
  if (!troupes.has(game)) troupes.set(game, troupeOf(game));
  const { heroes, monsters } = troupes.get(game)!;
  const some = (from: typeof heroes, count: number) => Array.from({ length: count }, () => pick(from)());
  const sides = {
    friendly: [...some(heroes, between(1, 2)), ...some(monsters, oneIn(3) ? 1 : 0)],
    hostile: some(monsters, between(1, 3)),
  };
  const creatures = {};
  for (const [side, actors] of Object.entries(sides)) {
    let y = MIDDLE;
    for (const actor of actors) {
      const stored = { ...storedOf(actor), side };
      const width = Math.max(5, stored.space);
      const name = `${actor.name.replace(/[^\p{L}\p{N}]+/gu, " ").trim()} (${Object.keys(creatures).length + 1})`;
      creatures[name] = { at: [side === "hostile" ? MIDDLE : MIDDLE - width, y], stored };
      y += width;
    }
  }
  return creatures;
}
