import { ABILITIES } from "../../rules/engine/creature.ts";
import type { Intent } from "../../rules/engine/intent.ts";
import { InputError, msg, term } from "../../rules/engine/message.ts";
import { figureName } from "../../rules/engine/modifiers.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { PHYSICAL_ITEMS } from "../../stored/item.ts";
import { reportErrors, say } from "../i18n.ts";
import { heldOf } from "../referee/goods.ts";
import { submit } from "../referee/submit.ts";
import { rules } from "../rules.ts";
import { AppBase, type RenderOptions } from "../sheets/bases.ts";
import { byLabel, sentence } from "../sheets/words.ts";
import { coinBoxes, coinsIn, controlsNamed, countIn, ticked } from "./form.ts";
import { belongingsOf, foesInView, partyMembers, personOf } from "./members.ts";

const part = (name: string): { template: string } => ({
  template: `systems/${SYSTEM_ID}/templates/apps/party/${name}.hbs`,
});

function rollable(): object[] {
  const groups = { save: [...rules().saves.keys()], skill: [...rules().skills.keys()], check: [...ABILITIES] };
  return Object.entries(groups).map(([group, ids]) => {
    const options = ids.map((id) => ({ id: `${group}.${id}`, label: sentence(figureName(`${group}.${id}`)) }));
    return { label: say(msg(`Party.Group.${group}`)), options: group === "skill" ? options.sort(byLabel) : options };
  });
}

function isDown({ figures }: Actor.Implementation): boolean {
  return rules().use.isDown(figures);
}

function fallenIds(): string {
  return String(
    foesInView()
      .filter(isDown)
      .map(({ uuid }) => uuid),
  );
}

const INTENTS: Record<string, (form: HTMLElement, on: string[], button: HTMLElement) => Intent> = {
  rest: (_form, on, { dataset }) => ({ kind: "rest", on, rest: dataset.rest ?? "", shared: true }),
  check(form, on) {
    const dc = countIn(controlsNamed(form, "dc")[0]);
    const figure = controlsNamed(form, "figure")[0]?.value ?? "";
    return {
      kind: "partyCheck",
      on,
      figure,
      ...(dc !== undefined && { dc }),
      secret: ticked(form, "secret").length > 0,
    };
  },
  award: (form, on) => ({
    kind: "award",
    on,
    foes: ticked(form, "foe"),
    bonus: countIn(controlsNamed(form, "bonus")[0]) ?? 0,
  }),
  loot(form, on) {
    const goods = controlsNamed(form, "taker").flatMap((select) => {
      const quantity = countIn(select.closest("li")?.querySelector("input")) ?? 0;
      return select.value && quantity > 0 ? { item: select.dataset.item ?? "", to: select.value, quantity } : [];
    });
    return { kind: "give", on, coins: coinsIn(form), goods };
  },
};

/** The GM's window for what concerns the whole party: a rest, a roll, experience, loot. */
class PartyWindow extends AppBase {
  static override DEFAULT_OPTIONS = {
    id: "arbiter-party",
    tag: "form",
    classes: ["arbiter", "arbiter-app", "arbiter-party"],
    window: { title: "ARBITER.Party.name", resizable: true },
    position: { width: 560 },
    form: { handler: (): void => undefined },
    actions: {
      send(this: PartyWindow, _event: MouseEvent, button: HTMLButtonElement): Promise<unknown> {
        return reportErrors(() => this.#send(button));
      },
    },
  };

  static override PARTS = Object.fromEntries(["members", "check", "award", "loot"].map((name) => [name, part(name)]));

  /** Items that the GM has dropped on the window. */
  #hoard: Item.Implementation[] = [];
  #fallen = fallenIds();
  #hook = 0;

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const foes = foesInView();
    const loot = [...foes.filter(isDown).flatMap(belongingsOf), ...this.#hoard];
    return {
      ...(await super._prepareContext(options)),
      members: partyMembers().map(personOf),
      rests: [...rules().rests.keys()].map((id) => ({ id, label: sentence(term("Rest", id)) })),
      figures: rollable(),
      foes: foes
        .filter(({ creature }) => creature.profile.challenge !== null)
        .map((foe) => ({ ...personOf(foe), down: isDown(foe) })),
      coins: coinBoxes(),
      loot: loot.map((item) => ({
        ...{ uuid: item.uuid, name: item.name, img: item.img, quantity: heldOf(item) },
        from: item.actor && personOf(item.actor).name,
      })),
    };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#hook = Hooks.on("arbiter.committed", () => {
      if (this.#fallen === fallenIds()) return;
      this.#fallen = fallenIds();
      void this.render({ parts: ["award", "loot"] });
    });
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void reportErrors(() => this.#addLoot(event)));
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    Hooks.off("arbiter.committed", this.#hook);
  }

  async #addLoot(event: DragEvent): Promise<void> {
    event.preventDefault();
    const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: string };
    const dropped: unknown = uuid ? await fromUuid(uuid) : undefined;
    if (!(dropped instanceof Item.implementation)) return;
    const item = dropped as Item.Implementation;
    if (!PHYSICAL_ITEMS.includes(item.type)) throw new InputError(msg("Party.notPhysical", { name: item.name }));
    const typed = [...this.element.querySelectorAll<HTMLInputElement>(".loot :is(input, select)")].map(
      ({ value }) => value,
    );
    this.#hoard.push(item);
    await this.render({ parts: ["loot"] });
    // The new row comes last, so what was typed goes back by position.
    for (const [index, control] of this.element
      .querySelectorAll<HTMLInputElement>(".loot :is(input, select)")
      .entries())
      control.value = typed[index] ?? control.value;
  }

  async #send(button: HTMLButtonElement): Promise<void> {
    const { part: name = "" } = button.dataset;
    const intent = INTENTS[name]?.(this.element, ticked(this.element, "member"), button);
    if (!intent) return;
    if ("on" in intent && intent.on.length === 0 && intent.kind !== "give") throw new InputError(msg("Party.nobody"));
    button.disabled = true;
    const reply = await submit(intent).finally(() => (button.disabled = false));
    if (reply.status !== "applied") return;
    // So that a second click does not award the same foes again.
    if (intent.kind === "award") for (const box of controlsNamed(this.element, "foe")) box.checked = false;
    if (intent.kind !== "give") return;
    this.#hoard = this.#hoard.filter(({ uuid }) => !intent.goods?.some(({ item }) => item === uuid));
    await this.render({ parts: ["loot"] });
  }
}

let partyWindow: PartyWindow | undefined;

export async function openParty(): Promise<void> {
  await partyWindow?.close();
  partyWindow = await new PartyWindow().render({ force: true });
}
