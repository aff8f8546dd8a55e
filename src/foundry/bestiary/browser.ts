import { msg } from "../../rules/engine/message.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { inform, say } from "../i18n.ts";
import { AppBase, openSheet, type RenderOptions } from "../sheets/bases.ts";
import { dataOf } from "../sheets/sheet.ts";
import { byLabel, nameOf } from "../sheets/words.ts";
import { type Filter, filtered, listMonsters, type Monster, ratingOf } from "./listing.ts";

const TYPING_PAUSE_MS = 100;

async function actorAt(target: HTMLElement): Promise<Actor.Implementation> {
  return (await fromUuid(dataOf(target, "uuid"))) as Actor.Implementation;
}

class BestiaryBrowser extends AppBase {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["arbiter", "arbiter-app", "arbiter-bestiary"],
    position: { width: 560, height: 680 },
    window: { title: "ARBITER.Bestiary.title", resizable: true },
    form: { handler: (): void => undefined },
    actions: {
      view: async (_event: Event, target: HTMLElement): Promise<unknown> => openSheet(await actorAt(target)),
      async add(_event: Event, target: HTMLElement): Promise<void> {
        const actor = await actorAt(target);
        await Actor.implementation.createDocuments([actor.toObject() as never]);
        inform(msg("Bestiary.added", { name: actor.name }));
      },
    },
  };

  static override PARTS = {
    filters: { template: `systems/${SYSTEM_ID}/templates/apps/bestiary-filters.hbs` },
    list: { template: `systems/${SYSTEM_ID}/templates/apps/bestiary-list.hbs` },
  };

  #monsters: Promise<Monster[]> | undefined;

  get #filter(): Filter {
    const element = this.element as HTMLElement | null | undefined;
    const valueOf = (name: string): string => element?.querySelector<HTMLInputElement>(`[name=${name}]`)?.value ?? "";
    const [lowest, highest] = [Number(valueOf("lowest")), Number(valueOf("highest") || Infinity)];
    return { name: valueOf("search"), ability: valueOf("ability"), type: valueOf("type"), lowest, highest };
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const all = await (this.#monsters ??= listMonsters());
    const shown = filtered(all, this.#filter);
    const ratings = [...new Set(all.map(({ challenge }) => challenge))].sort((a, b) => a - b);
    const types = [...new Set(all.map(({ type }) => type))];
    return {
      ...(await super._prepareContext(options)),
      ratings: ratings.map((value) => ({ value, label: ratingOf(value) })),
      types: types.map((value) => ({ value, label: nameOf("CreatureType", value) })).sort(byLabel),
      count: say(msg("Bestiary.count", { shown: shown.length, total: all.length })),
      rows: shown.map((each) => ({ ...each, rating: ratingOf(each.challenge), found: each.found.join(" · ") })),
    };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const refresh = foundry.utils.debounce(() => void this.render({ parts: ["list"] }), TYPING_PAUSE_MS);
    this.element.addEventListener("input", () => refresh());
    this.element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const row = (target as Node).nodeType === Node.ELEMENT_NODE && (target as HTMLElement);
      const uuid = row && dataOf(row, "uuid");
      if (uuid) dataTransfer?.setData("text/plain", JSON.stringify({ type: "Actor", uuid }));
    });
    this.element.querySelector("input")?.focus();
  }
}

export function openBestiary(): Promise<unknown> {
  return new BestiaryBrowser().render({ force: true });
}
