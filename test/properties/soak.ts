import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { GAMES } from "./fight.ts";
import { checkFight } from "./invariants.ts";

const STEPS_A_FIGHT = 100;

/** Plays fights in each game in turn, and writes each faulty one as a scenario. Gives the number of faults. */
export async function soak(steps: number, seed: string): Promise<number> {
  const tally = { steps: 0, uses: 0, undos: 0 };
  let [fights, faults] = [0, 0];
  for (; tally.steps < steps; fights++) {
    const fault = await checkFight(GAMES[fights % GAMES.length], `${seed} ${fights}`, STEPS_A_FIGHT, tally);
    if (!fault) continue;
    const file = path.join("test", "faults", `${fault.file.name.replace(/\W+/g, "-")}.json`);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, JSON.stringify(fault.file));
    console.error(`${fault.text}\nSaved as ${file}\n`);
    faults++;
  }
  console.log(
    `${fights} fights, ${tally.steps} steps, ${tally.uses} uses that landed, ${tally.undos} undos: ${faults} faults`,
  );
  return faults;
}
