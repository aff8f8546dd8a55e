import { msg } from "../../rules/engine/message.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { inform, reportErrors, say } from "../i18n.ts";
import { scenariosInFile, selfTest } from "../on-demand.ts";
import { world } from "../platform/game.ts";
import { builtInScenarios } from "./built-in.ts";
import { type Progress, progressLine, reportOf } from "./report.ts";
import { sweepSelfTest } from "./sweep.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

class SelfTestWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "arbiter-self-test",
    classes: ["arbiter", "arbiter-self-test"],
    window: { title: "ARBITER.SelfTest.name" },
    position: { width: 520 },
    actions: {
      start(this: SelfTestWindow): void {
        void this.play(builtInScenarios);
      },
      stop(this: SelfTestWindow): void {
        this.#progress.stopped = true;
      },
      copy(this: SelfTestWindow): Promise<void> {
        return this.#copy();
      },
    },
  };

  static override PARTS = { main: { template: `systems/${SYSTEM_ID}/templates/apps/self-test.hbs` } };

  #progress: Progress = { verdicts: [], total: 0, stopped: false };
  #isPlaying = false;

  async play(load: () => Promise<unknown[]>): Promise<void> {
    if (this.#isPlaying) return;
    this.#isPlaying = true;
    const progress: Progress = (this.#progress = { verdicts: [], total: 0, stopped: false });
    try {
      await this.render();
      await reportErrors(async () => {
        const scenarios = await load();
        progress.total = scenarios.length;
        for (const scenario of scenarios) {
          // Closing the window stops the test too.
          progress.stopped ||= !this.rendered;
          if (progress.stopped) return;
          // Not by rendering, which would replace the Stop button under the pointer.
          this.element.querySelector("[role=status]")?.replaceChildren(say(progressLine(progress)));
          progress.verdicts.push(await selfTest(scenario));
        }
      });
    } finally {
      this.#isPlaying = false;
      await this.render();
    }
  }

  async #copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(reportOf(this.#progress));
      inform(msg("SelfTest.copied"));
    } catch {
      // A page that is not served over HTTPS has no clipboard.
      this.element.querySelector("textarea")?.select();
      inform(msg("SelfTest.copyByHand"));
    }
  }

  protected override async _prepareContext(...inputs: [never]): Promise<object> {
    const [progress, isPlaying] = [this.#progress, this.#isPlaying];
    const result = !isPlaying &&
      progress.verdicts.length > 0 && { progress: say(progressLine(progress)), report: reportOf(progress) };
    return { ...(await super._prepareContext(...inputs)), ...result, isPlaying };
  }

  protected override async _onRender(...inputs: [never, never]): Promise<void> {
    await super._onRender(...inputs);
    const input = this.element.querySelector("input");
    input?.addEventListener("change", () => {
      const [file] = input.files ?? [];
      if (file) void this.play(() => scenariosInFile(file));
    });
  }
}

export function registerSelfTest(): void {
  Hooks.once("ready", () => void sweepSelfTest());
  world().settings.registerMenu(SYSTEM_ID, "selfTest", {
    name: "ARBITER.SelfTest.name",
    label: "ARBITER.SelfTest.label",
    hint: "ARBITER.SelfTest.hint",
    icon: "fa-solid fa-vial",
    type: SelfTestWindow,
    restricted: true,
  });
}
