import type { Run } from "./run.ts";

/** A rule's own value for each run, made when it is first asked for. */
export function keptInRun<T>(make: (run: Run) => T): (run: Run) => T {
  return (run) => {
    let value = run.kept.get(make) as T | undefined;
    if (value === undefined) run.kept.set(make, (value = make(run)));
    return value;
  };
}

interface Answer<T> {
  firstId: string;
  secondId: string;
  revision: number;
  zones: Run["zones"];
  value: T;
}

/** For what several steps ask of two creatures, such as sight: the last answer each way round stands until the board changes. */
export function askedOnce<T>(work: (run: Run, firstId: string, secondId: string) => T): typeof work {
  const answersIn = keptInRun((): Answer<T>[] => []);
  return (run, firstId, secondId) => {
    const [answers, { revision, zones }] = [answersIn(run), run];
    const slot = firstId < secondId ? 0 : 1;
    const last = answers[slot];
    if (last?.revision === revision && last.zones === zones && last.firstId === firstId && last.secondId === secondId)
      return last.value;
    const value = work(run, firstId, secondId);
    answers[slot] = { firstId, secondId, revision, zones, value };
    return value;
  };
}
