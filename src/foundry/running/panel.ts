import { msg } from "../../rules/engine/message.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { say } from "../i18n.ts";
import { actorOf, world } from "../platform/game.ts";
import { tokensOf } from "../referee/board.ts";
import { now, submit } from "../referee/submit.ts";
import { sceneOf } from "../referee/venue.ts";
import { rules } from "../rules.ts";
import { AppBase, type RenderOptions } from "../sheets/bases.ts";
import { dataOf } from "../sheets/sheet.ts";
import { sentence } from "../sheets/words.ts";
import { agendaOf, type Due } from "./agenda.ts";

const CHANGES = [
  ...["ActiveEffect", "Token", "Actor", "Combat"].flatMap((name) => [
    `create${name}`,
    `update${name}`,
    `delete${name}`,
  ]),
  "canvasReady",
  "arbiter.clock",
];

/** Long enough for the writes of one commit to be drawn once. */
const REDRAW_MS = 50;

function rowOf({ creatureId, running, moment: { turnOf }, what, left }: Due, turnOrder: string[]): object {
  const actor = actorOf(creatureId);
  const { id, by, name } = running;
  const creature = { creature: creatureId };
  return {
    id,
    creatureId,
    creature: say(creature),
    img: actor?.effects.get(id)?.img,
    name: sentence(name),
    source:
      by !== undefined && by !== creatureId && actorOf(by) && say(msg("Running.from", { name: { creature: by } })),
    what: say(what),
    left: say(left),
    turn:
      turnOf !== undefined && turnOrder.includes(turnOf) && say(msg("Running.turn", { name: { creature: turnOf } })),
    end: say(msg("Running.end", { name, creature })),
  };
}

/** Every timed effect, affliction and coming save in the scene, for the GM. */
class RunningPanel extends AppBase {
  static #open: RunningPanel | undefined;

  static override DEFAULT_OPTIONS = {
    id: "arbiter-running",
    classes: ["arbiter", "arbiter-running"],
    window: { title: "ARBITER.Running.name", resizable: true },
    position: { width: 760 },
    actions: {
      end(_event: MouseEvent, target: HTMLElement): Promise<unknown> {
        return submit({ kind: "end", on: [dataOf(target, "creature")], name: dataOf(target, "running-id") });
      },
    },
  };

  static override PARTS = { main: { template: `systems/${SYSTEM_ID}/templates/apps/running.hbs`, scrollable: [""] } };

  static show(): Promise<unknown> {
    return (RunningPanel.#open ?? new RunningPanel()).render({ force: true });
  }

  static redraw(): void {
    if (RunningPanel.#open?.rendered) void RunningPanel.#open.render();
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const scene = sceneOf(canvas?.scene?.id ?? world().scenes.active?.id ?? null);
    const creatures = [...tokensOf(scene).values()].flatMap(({ actor }) => actor?.creature ?? []);
    const fights = world().combats.filter(({ started }) => started);
    const turnOrder = fights.flatMap(({ turns }) => turns.flatMap(({ actor }) => actor?.uuid ?? []));
    const rows = agendaOf(creatures, rules().catalogue, now(), turnOrder).map((due) => rowOf(due, turnOrder));
    return { ...(await super._prepareContext(options)), rows: world().user.isGM ? rows : [] };
  }

  /** The settings menu makes a window of its own, which takes the place of any other. */
  protected override async _preFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._preFirstRender(context, options);
    await RunningPanel.#open?.close();
    RunningPanel.#open = this;
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    if (RunningPanel.#open === this) RunningPanel.#open = undefined;
  }
}

function addTrackerButton(tracker: HTMLElement): void {
  if (!world().user.isGM || tracker.querySelector(".arbiter-open-running")) return;
  const button = Object.assign(document.createElement("button"), { type: "button", className: "arbiter-open-running" });
  const icon = Object.assign(document.createElement("i"), { className: "fa-solid fa-hourglass-half", inert: true });
  button.append(icon, ` ${say(msg("Running.name"))}`);
  button.addEventListener("click", () => void RunningPanel.show());
  tracker.querySelector(".combat-tracker-header")?.append(button);
}

export function registerRunningPanel(): void {
  world().settings.registerMenu(SYSTEM_ID, "running", {
    name: "ARBITER.Running.name",
    label: "ARBITER.Running.label",
    hint: "ARBITER.Running.hint",
    icon: "fa-solid fa-hourglass-half",
    type: RunningPanel as never,
    restricted: true,
  });
  const redraw = foundry.utils.debounce(() => RunningPanel.redraw(), REDRAW_MS);
  for (const hook of CHANGES) Hooks.on(hook as "arbiter.clock", redraw);
  Hooks.on("renderCombatTracker", (_tracker: unknown, element: HTMLElement) => addTrackerButton(element));
}
