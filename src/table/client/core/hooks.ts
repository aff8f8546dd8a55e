import { EMBEDDED, WORLD_DOCUMENTS } from "../../common/world.ts";
import { guarded, notModelled, strict } from "./problems.ts";

type Listener = (...args: unknown[]) => unknown;
interface Entry {
  id: number;
  listener: Listener;
  once: boolean;
}

const DOCUMENTS = [...WORLD_DOCUMENTS, ...Object.values(EMBEDDED).flatMap((children) => Object.keys(children ?? {}))];
const KNOWN = new Set([
  ..."init i18nInit setup ready canvasReady updateWorldTime userConnected targetToken controlToken".split(" "),
  ..."combatStart combatTurn combatRound combatTurnChange modifyTokenAttribute applyActiveEffect dropActorSheetData".split(
    " ",
  ),
  ..."getSceneControlButtons renderChatMessageHTML renderActorDirectory renderItemDirectory".split(" "),
  ..."renderCombatTracker renderCompendiumDirectory dropCanvasData".split(" "),
  // Foundry raises it for a drop on the hotbar. The table has none, so only a test does.
  "hotbarDrop",
  ..."ApplicationV2 DocumentSheetV2 ActorSheetV2 ItemSheetV2 DialogV2"
    .split(" ")
    .flatMap((name) => [`render${name}`, `close${name}`]),
  ...DOCUMENTS.flatMap((name) =>
    "preCreate preUpdate preDelete create update delete".split(" ").map((verb) => verb + name),
  ),
]);

const entries = new Map<string, Entry[]>();
let lastId = 0;

/** A name with a dot is a package's own hook. */
function check(hook: string): void {
  if (!KNOWN.has(hook) && !hook.includes(".")) notModelled(`The hook "${hook}"`);
}

function on(hook: string, listener: Listener, { once = false } = {}): number {
  check(hook);
  entries.set(hook, [...(entries.get(hook) ?? []), { id: ++lastId, listener, once }]);
  return lastId;
}

function off(hook: string, which: number | Listener): void {
  entries.set(
    hook,
    (entries.get(hook) ?? []).filter(({ id, listener }) => id !== which && listener !== which),
  );
}

function run(hook: string, args: unknown[], stoppable: boolean): boolean {
  check(hook);
  for (const { id, listener, once } of entries.get(hook) ?? []) {
    if (once) off(hook, id);
    if (guarded(`the hook ${hook}`, () => listener(...args)) === false && stoppable) return false;
  }
  return true;
}

export const isKnownHook = (hook: string): boolean => KNOWN.has(hook);

export const Hooks = strict("Hooks", {
  get events(): Record<string, Entry[]> {
    return Object.fromEntries(entries);
  },
  on,
  off,
  once: (hook: string, listener: Listener): number => on(hook, listener, { once: true }),
  call: (hook: string, ...args: unknown[]): boolean => run(hook, args, true),
  callAll: (hook: string, ...args: unknown[]): boolean => run(hook, args, false),
});
