// The little of Foundry that the examples use. A real module would take these from its Foundry types.
declare const Hooks: Record<"on" | "once", (hook: string, listener: (value: never) => unknown) => void>;
declare const game: { arbiter: import("arbiter").ArbiterApi };
