// What the benchmarks share: timing, and one printed line for each figure.
import console from "node:console";
import { performance } from "node:perf_hooks";
import process from "node:process";

/** Milliseconds. On a busy machine, BENCH_CLOCK=cpu gives steadier figures while tuning. */
function now() {
  if (process.env.BENCH_CLOCK !== "cpu") return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function millisecondsFor(work) {
  const start = now();
  work();
  return now() - start;
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** The median of nine batches, after three that warm the engine up. */
export function microsecondsFor(work, batch) {
  const times = Array.from({ length: 12 }, () =>
    millisecondsFor(() => {
      for (let index = 0; index < batch; index++) work(index);
    }),
  );
  return (median(times.slice(3)) * 1000) / batch;
}

/** `target` is `{ most }` or `{ least }`. */
export function report(name, value, unit, { most = Infinity, least = -Infinity } = {}) {
  const goal = Number.isFinite(most) ? most : least;
  const verdict = Number.isFinite(goal) ? `${value <= most && value >= least ? "meets" : "MISSES"} ${goal}` : "";
  console.log(`${value.toFixed(value < 100 ? 1 : 0).padStart(8)} ${unit.padEnd(9)}${verdict.padEnd(12)}${name}`);
}
