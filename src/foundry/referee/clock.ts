import { SYSTEM_ID } from "../../stored/format.ts";
import { world } from "../platform/game.ts";

/** The rules' own time. It never runs backwards with Foundry's, so stepping back and forth fires nothing twice. */
interface Clock {
  now: number;
  /** The world time that `now` has caught up with. */
  worldTime: number;
  /** The last commit that moved it. */
  receipt: string;
}

export function readClock(): Clock {
  const { settings, time } = world();
  return { now: 0, worldTime: time.worldTime, receipt: "", ...settings.get(SYSTEM_ID, "clock") };
}

async function writeClock(clock: Clock): Promise<void> {
  await world().settings.set(SYSTEM_ID, "clock", clock);
}

/** Moves the rules' time, and Foundry's with it unless that has moved already. Safe to repeat. */
export async function moveClock(seconds: number, receipt: string, observed: boolean): Promise<void> {
  const clock = readClock();
  if (clock.receipt !== receipt)
    await writeClock({ now: clock.now + seconds, worldTime: clock.worldTime + seconds, receipt });
  const { time } = world();
  const behind = readClock().worldTime - time.worldTime;
  if (!observed && behind !== 0) await time.advance(behind);
}

/**
 * The seconds that Foundry's clock has run ahead. If it was set back during a fight, the same rounds are being played
 * again and are not counted twice; outside one, the calendar was corrected and time goes on from there.
 */
export async function secondsBehind(): Promise<number> {
  const { settings, time, combats } = world();
  const clock = readClock();
  const lag = Math.floor(time.worldTime - clock.worldTime);
  const isNew = !("now" in settings.get(SYSTEM_ID, "clock"));
  const isCorrection = lag < 0 && !combats.some((combat) => combat.started);
  if (isNew || isCorrection) await writeClock({ ...clock, worldTime: time.worldTime });
  return Math.max(0, lag);
}
