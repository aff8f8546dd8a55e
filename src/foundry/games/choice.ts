import { msg, term } from "../../rules/engine/message.ts";
import type { Option, RuleSet } from "../../rules/engine/rule-set.ts";
import { RULE_SETS } from "../../rules/index.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { inform } from "../i18n.ts";
import { isReferee, world } from "../platform/game.ts";
import { setDiagonals } from "../platform/v14.ts";
import { chosenGameId, knownRuleSet, rulesInPlay } from "../rules.ts";
import { ruleSettings, setRuleSettings } from "../settings.ts";
import { AppBase, type RenderOptions } from "../sheets/bases.ts";
import { confirm } from "../sheets/confirm.ts";
import { readyEncounter, setUpEncounter } from "./encounter.ts";

function optionView(game: RuleSet, { id, initial, choices }: Option): object {
  const words = `ARBITER.Setting.${id}`;
  const value = game === rulesInPlay() ? ruleSettings()[id] : initial;
  return {
    ...{ name: `${game.id}.${id}`, label: `${words}.name`, hint: `${words}.hint`, on: value === true },
    choices: choices?.map((choice) => ({ choice, label: `${words}.${choice}`, selected: choice === value })),
  };
}

/** Asks before actors are set aside. */
async function mayLeaveActors(game: RuleSet): Promise<boolean> {
  const count = world().actors.filter(({ system }) => "gameId" in system && system.gameId !== game.id).length;
  if (count === 0 || game.id === chosenGameId()) return true;
  return confirm("ARBITER.Games.changeTitle", msg("Games.changeWarning", { count, game: term("Game", game.id) }));
}

/** Where the GM picks the world's game, with the options that are best settled before play. */
class GameChoice extends AppBase {
  static override DEFAULT_OPTIONS = {
    id: "arbiter-game-choice",
    tag: "form",
    classes: ["arbiter", "arbiter-app", "arbiter-games"],
    window: { title: "ARBITER.Games.title" },
    position: { width: 720 },
    form: { handler: (): void => undefined },
    actions: {
      choose(this: GameChoice, event: Event): Promise<void> {
        event.preventDefault();
        return this.#choose();
      },
    },
  };

  static override PARTS = { main: { template: `systems/${SYSTEM_ID}/templates/apps/games.hbs` } };

  #busy = false;

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const games = RULE_SETS.map((game) => ({
      id: game.id,
      chosen: game === rulesInPlay(),
      options: game.options.filter(({ upFront }) => upFront).map((option) => optionView(game, option)),
      encounter: readyEncounter(game) !== undefined,
    }));
    return { ...(await super._prepareContext(options)), games, isNew: world().scenes.size === 0 };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", () => {
      const id = this.#game()?.id;
      for (const part of this.element.querySelectorAll<HTMLElement>("[data-game]"))
        part.hidden = part.dataset.game !== id;
    });
    this.element.querySelector<HTMLElement>("[name=game]:checked")?.focus();
  }

  #game(): RuleSet | undefined {
    return knownRuleSet(this.element.querySelector<HTMLInputElement>("[name=game]:checked")?.value ?? "");
  }

  #answer(game: RuleSet, id: string): string | boolean | undefined {
    const control = this.element.querySelector<HTMLInputElement>(`[name="${game.id}.${id}"]`);
    return control?.type === "checkbox" ? control.checked : control?.value;
  }

  async #choose(): Promise<void> {
    const game = this.#game();
    if (!game || this.#busy) return;
    const options = game.options.filter(({ upFront }) => upFront);
    const wanted = Object.fromEntries(options.map(({ id, initial }) => [id, this.#answer(game, id) ?? initial]));
    const withEncounter = this.#answer(game, "encounter") === true;
    this.#busy = true;
    try {
      if (!(await mayLeaveActors(game))) return;
      await setRuleSettings(wanted);
      await setDiagonals(!game.evenDiagonals);
      if (withEncounter) await setUpEncounter(game);
      await this.close();
      // Last, since every client then reloads.
      if (game.id !== chosenGameId()) await world().settings.set(SYSTEM_ID, "ruleset", game.id);
    } finally {
      this.#busy = false;
    }
  }
}

async function greet(): Promise<void> {
  if (chosenGameId() !== "") {
    if (isReferee()) await setDiagonals(!rulesInPlay().evenDiagonals);
  } else if (world().user.isGM) await new GameChoice().render({ force: true });
  else inform(msg("Games.notChosen"));
}

/** Arbiter's compendia, and those of modules, name their game in `flags.arbiter.ruleset`. */
function hideOtherPacks(): void {
  for (const pack of world().packs) {
    const flags = pack.metadata.flags as Partial<Record<string, { ruleset?: string }>> | undefined;
    const game = flags?.[SYSTEM_ID]?.ruleset;
    if (game !== undefined && game !== rulesInPlay().id) Object.defineProperty(pack, "visible", { value: false });
  }
}

/** Foundry may have listed the packs before they were hidden. */
function hideOtherRows(directory: HTMLElement): void {
  for (const row of directory.querySelectorAll<HTMLElement>("[data-pack]")) {
    if (world().packs.get(row.dataset.pack ?? "")?.visible === false) row.remove();
  }
}

export function registerGameChoice(): void {
  world().settings.registerMenu(SYSTEM_ID, "game", {
    ...{ name: "ARBITER.Games.name", label: "ARBITER.Games.label", hint: "ARBITER.Games.hint" },
    ...{ icon: "fa-solid fa-dice-d20", type: GameChoice as never, restricted: true },
  });
  Hooks.once("setup", hideOtherPacks);
  Hooks.on("renderCompendiumDirectory", (_directory, element) => hideOtherRows(element));
  Hooks.once("ready", () => void greet());
}
