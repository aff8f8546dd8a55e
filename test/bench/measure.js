// What the benchmarks share, in Node and in a page: timing, and one printed line for each figure.
const { console, performance } = globalThis;

export function millisecondsFor(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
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
