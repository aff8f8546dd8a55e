import { msg } from "../../rules/engine/message.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { reportErrors, say } from "../i18n.ts";
import { scenariosIn, selfTest } from "../on-demand.ts";
import { world } from "../platform/game.ts";
import { fetchScenarios } from "./built-in.ts";
import type { Verdict } from "./run.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

class SelfTestWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "arbiter-self-test",
    classes: ["arbiter", "arbiter-self-test"],
    window: { title: "ARBITER.SelfTest.name" },
    position: { width: 520 },
    actions: {
      start(this: SelfTestWindow): void {
        void this.play(fetchScenarios);
      },
    },
  };

  static override PARTS = { main: { template: `systems/${SYSTEM_ID}/templates/apps/self-test.hbs` } };

  #verdicts: Verdict[] = [];
  #total = 0;
  #isPlaying = false;

  async play(load: () => Promise<unknown[]>): Promise<void> {
    this.#isPlaying = true;
    try {
      await reportErrors(async () => {
        const scenarios = await load();
        [this.#verdicts, this.#total] = [[], scenarios.length];
        for (const scenario of scenarios) {
          // Closing the window stops the test.
          if (!this.rendered) return;
          await this.render();
          this.#verdicts.push(await selfTest(scenario));
        }
      });
    } finally {
      this.#isPlaying = false;
      await this.render();
    }
  }

  protected override async _prepareContext(...inputs: [never]): Promise<object> {
    const failures = this.#verdicts.filter(({ passed }) => !passed);
    const counts = { done: this.#verdicts.length, total: this.#total, failed: failures.length };
    const progress = this.#total > 0 && say(msg("SelfTest.progress", counts));
    return { ...(await super._prepareContext(...inputs)), failures, progress, isPlaying: this.#isPlaying };
  }

  protected override async _onRender(...inputs: [never, never]): Promise<void> {
    await super._onRender(...inputs);
    const input = this.element.querySelector("input");
    input?.addEventListener(
      "change",
      () => void this.play(async () => scenariosIn((await input.files?.[0]?.text()) ?? "")),
    );
  }
}

export function registerSelfTest(): void {
  world().settings.registerMenu(SYSTEM_ID, "selfTest", {
    name: "ARBITER.SelfTest.name",
    label: "ARBITER.SelfTest.label",
    hint: "ARBITER.SelfTest.hint",
    icon: "fa-solid fa-vial",
    type: SelfTestWindow,
    restricted: true,
  });
}
