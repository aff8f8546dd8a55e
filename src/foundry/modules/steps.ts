import type { StepListener } from "../../rules/engine/step-events.ts";

const HOOKS = { before: "arbiter.beforeStep", after: "arbiter.afterStep" } as const;

/** Foundry catches what a hook throws, so the action goes on. With nobody listening, the rules build no events. */
export function stepListener(): StepListener | undefined {
  const { events } = Hooks as unknown as { events: Partial<Record<string, unknown[]>> };
  if (!Object.values(HOOKS).some((hook) => events[hook]?.length)) return undefined;
  return (when, event) => void Hooks.callAll(HOOKS[when], event);
}
