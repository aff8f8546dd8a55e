import { counted } from "../../rules/engine/creature.ts";
import { coinCounter } from "../../rules/engine/possessions.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { reportErrors } from "../i18n.ts";
import { actorOf } from "../platform/game.ts";
import { heldOf } from "../referee/goods.ts";
import { submit, targetedCreatures } from "../referee/submit.ts";
import { AppBase, type RenderOptions } from "../sheets/bases.ts";
import { coinBoxes, coinsIn, controlsNamed, countIn } from "./form.ts";
import { belongingsOf, partyMembers, personOf } from "./members.ts";

/** What the window opens on. */
export interface Gift {
  item?: string | undefined;
  to?: string;
}

/** Hands items and coins from one creature to another. */
class GiveWindow extends AppBase {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["arbiter", "arbiter-app", "arbiter-party"],
    window: { title: "ARBITER.Party.give" },
    position: { width: 440 },
    form: { handler: (): void => undefined },
    actions: {
      send(this: GiveWindow, _event: MouseEvent, button: HTMLButtonElement): Promise<unknown> {
        button.disabled = true;
        return reportErrors(() => this.#send()).finally(() => (button.disabled = false));
      },
    },
  };

  static override PARTS = { main: { template: `systems/${SYSTEM_ID}/templates/apps/party/give.hbs` } };

  constructor(
    private readonly giver: Actor.Implementation,
    private readonly gift: Gift = {},
  ) {
    super();
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const { giver, gift } = this;
    const named = [gift.to ?? [], targetedCreatures()].flat().flatMap((id) => actorOf(id) ?? []);
    const takers = [...new Set([...named, ...partyMembers()])].filter(({ uuid }) => uuid !== giver.uuid);
    const items = belongingsOf(giver).map((item) => ({ uuid: item.uuid, name: item.name, held: heldOf(item) }));
    return {
      ...(await super._prepareContext(options)),
      takers: takers.map(personOf),
      items: items.map((item) => ({ ...item, chosen: item.uuid === gift.item })),
      coins: coinBoxes((coin) => counted(giver.creature, coinCounter(coin))),
    };
  }

  async #send(): Promise<void> {
    const [to = "", item] = ["to", "item"].map((name) => controlsNamed(this.element, name)[0]?.value);
    const quantity = countIn(controlsNamed(this.element, "quantity")[0]) ?? 1;
    const goods = item && quantity > 0 ? [{ item, to, quantity }] : [];
    const reply = await submit({
      kind: "give",
      by: this.giver.uuid,
      on: to ? [to] : [],
      coins: coinsIn(this.element),
      goods,
    });
    if (reply.status === "applied") await this.close();
  }
}

export function openGiving(giver: Actor.Implementation, gift?: Gift): Promise<unknown> {
  return new GiveWindow(giver, gift).render({ force: true });
}
