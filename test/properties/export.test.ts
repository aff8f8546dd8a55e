import { expect, test } from "vitest";
import { applyChanges, copyWorld } from "../../src/rules/engine/changes.ts";
import { exportScenario } from "../../src/scenario/export.ts";
import { performer } from "../../src/scenario/performer.ts";
import { faultsOf, playScenario } from "../../src/scenario/play.ts";
import { readScenario } from "../../src/scenario/read.ts";
import { coreStage } from "../../src/scenario/stage.ts";
import { inEnglish } from "../support/cases.ts";
import { type Card, GAMES, randomFight } from "./fight.ts";

const FIGHTS = Number(process.env.FIGHTS ?? 5);
const STEPS = 40;

/** Those whom the card names. */
function castOf({ intent, resolution }: Card) {
  const ids = [intent.by, ...(intent.on ?? []), ...resolution.reasons.map(({ subject }) => subject)];
  return [...new Set(ids.filter(Boolean))];
}

/** New effects get other ids each time, and a nameless one has an id for its key. */
const outline = ({ tally, running }) => ({
  tally,
  running: running.map(({ key, ends }) => [key.replace(/^[A-Za-z\d]{16}$/, "id"), ends?.at]),
});

test.each(GAMES)("%s: each action of random fights, exported, plays to the same result", async (game) => {
  let count = 0;
  for (let seed = 1; seed <= FIGHTS; seed++) {
    const fight = randomFight(game, `export ${seed}`);
    await fight.open();
    for (let step = 0; step < STEPS; step++) {
      for (const card of await fight.step()) {
        if (card.intent.kind !== "use" || card.resolution.status !== "done") continue;
        const name = `${fight.file.name}, step ${step}: ${inEnglish(card.resolution.title)}`;
        const exported = JSON.parse(exportScenario(fight.rules, { ...card, name, creatureIds: castOf(card) }));
        const scenario = readScenario(exported);
        const stage = coreStage(scenario);
        await performer(scenario, stage)(scenario.steps[0]);
        const after = copyWorld(card.before);
        applyChanges(after, card.resolution.changes);
        for (const [id, creature] of stage.snapshot().creatures)
          expect(outline(creature), name).toEqual(outline(after.creatures.get(id)!));
        if (count++ % 5 === 0) expect(faultsOf(await playScenario(exported)).map(inEnglish), name).toEqual([]);
      }
    }
  }
  expect(count).toBeGreaterThan(FIGHTS * 5);
});
