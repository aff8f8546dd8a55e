import { msg } from "../../rules/engine/message.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { reportErrors, say } from "../i18n.ts";
import { world } from "../platform/game.ts";
import { chosenLight, LIGHTS, naturalLight } from "./scene-light.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const WORDS = "Senses.SceneLight";

function rowOf(scene: Scene): object {
  const chosen = chosenLight(scene) ?? "auto";
  const light = msg(`${WORDS}.${naturalLight(scene)}`);
  const options = ["auto", ...LIGHTS].map((value) => ({
    value,
    label: say(msg(`${WORDS}.${value}`, { light })),
    selected: value === chosen,
  }));
  return { id: scene.id, name: scene.name, options };
}

/** Where the GM overrules a scene's darkness level. */
class LightWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "arbiter-scene-light",
    classes: ["arbiter"],
    window: { title: `ARBITER.${WORDS}.name` },
    position: { width: 480 },
  };

  static override PARTS = { main: { template: `systems/${SYSTEM_ID}/templates/apps/scene-light.hbs` } };

  protected override async _prepareContext(...inputs: [never]): Promise<object> {
    return { ...(await super._prepareContext(...inputs)), scenes: world().scenes.contents.map(rowOf) };
  }

  protected override async _onRender(...inputs: [never, never]): Promise<void> {
    await super._onRender(...inputs);
    for (const select of this.element.querySelectorAll("select")) {
      const store = async (): Promise<void> => {
        await world().scenes.get(select.name)?.setFlag(SYSTEM_ID, "light", select.value);
      };
      select.addEventListener("change", () => void reportErrors(store));
    }
  }
}

export function registerLightWindow(): void {
  world().settings.registerMenu(SYSTEM_ID, "sceneLight", {
    name: `ARBITER.${WORDS}.name`,
    label: `ARBITER.${WORDS}.label`,
    hint: `ARBITER.${WORDS}.hint`,
    icon: "fa-solid fa-sun",
    type: LightWindow,
    restricted: true,
  });
}
