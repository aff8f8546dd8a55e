import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Page } from "playwright-core";
import { type OpenTable, openTable } from "../../support/table.ts";

export { median } from "../measure.js";

export const MOST_GROWTH = 12;

export function print(name: string, value: number, unit: string, target?: number, note = ""): void {
  const figure = `${value.toFixed(value < 100 && !Number.isInteger(value) ? 1 : 0).padStart(6)} ${unit.padEnd(2)}`;
  const verdict = target === undefined ? "" : `${value <= target ? "within" : "OVER"} ${target} ${unit}`;
  console.log(`${figure}  ${verdict.padEnd(14)} ${name}${note && ` (${note})`}`);
}

/** A figure taken while a tab reported a problem is no figure. */
export async function withTable(work: (table: OpenTable) => Promise<void>, ruleset = "dnd35"): Promise<void> {
  const table = await openTable({ ruleset });
  try {
    await work(table);
    const problems = await table.problems();
    if (problems.length > 0) throw new Error(problems.join("\n"));
  } finally {
    await table.close();
  }
}

/** Reads a tab's use of the processor and of memory. It also gives the page `nextFrame`. */
export async function meterOf(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.evaluate(() => {
    /** The time that the next frame takes to style, lay out and paint, without the wait for it. */
    globalThis.nextFrame = () =>
      new Promise((resolve) =>
        requestAnimationFrame(() => {
          const start = performance.now();
          scheduler.postTask(() => resolve(performance.now() - start), { priority: "user-blocking" });
        }),
      );
  });
  return {
    /** Milliseconds that the page's thread has run, which other programs do not lengthen. */
    async busy(): Promise<number> {
      const { metrics } = await session.send("Performance.getMetrics");
      return metrics.find(({ name }) => name === "ThreadTime").value * 1000;
    },

    /** Megabytes of scripts' objects and of the page's elements that survive a collection. */
    async heap(): Promise<number> {
      await session.send("HeapProfiler.collectGarbage");
      const { usedSize, embedderHeapUsedSize = 0 } = await session.send("Runtime.getHeapUsage");
      return (usedSize + embedderHeapUsedSize) / 1e6;
    },

    async profiled<T>(name: string, work: () => Promise<T>): Promise<T> {
      const folder = process.env.PROFILES;
      if (!folder) return work();
      await session.send("Profiler.enable");
      await session.send("Profiler.setSamplingInterval", { interval: 250 });
      await session.send("Profiler.start");
      const result = await work();
      const { profile } = await session.send("Profiler.stop");
      mkdirSync(folder, { recursive: true });
      writeFileSync(path.join(folder, `${name}.cpuprofile`), JSON.stringify(profile));
      return result;
    },
  };
}

export type Meter = Awaited<ReturnType<typeof meterOf>>;
