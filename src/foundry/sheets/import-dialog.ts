import { defaultSettings } from "../../rules/engine/rule-set.ts";
import { importStatBlock, splitStatBlocks } from "../../statblock/index.ts";
import { toActorData } from "../../stored/actor.ts";
import { reportErrors, say } from "../i18n.ts";
import { rules } from "../rules.ts";
import { AppBase, loadPartials, openSheet, type RenderOptions, templatePath } from "./bases.ts";
import { withKnownPowers } from "./known-powers.ts";
import { orFault } from "./view/pieces.ts";
import { vitalsOf } from "./view/vitals.ts";
import { label } from "./words.ts";

type Imported = ReturnType<typeof importStatBlock>;
type Reading = { text: string } & ({ imported: Imported } | { fault: string });

const TYPING_PAUSE_MS = 150;
/** More are imported, but only named in the preview. */
const FULL_PREVIEWS = 5;

function read(pasted: string): Reading[] {
  if (pasted.trim() === "") return [];
  const blocks = orFault(() => splitStatBlocks(pasted));
  if ("fault" in blocks) return [{ text: pasted, ...blocks }];
  return blocks.map((text) => ({ text, ...orFault(() => ({ imported: importStatBlock(text) })) }));
}

function actorDataOf({ creature, ruleset, alignment, text }: Imported): ReturnType<typeof toActorData> {
  return toActorData(creature, { ruleset, alignment, statBlock: text });
}

async function createActors(blocks: Imported[]): Promise<Actor.Implementation[]> {
  const data = blocks.map(async (block) => actorDataOf({ ...block, creature: await withKnownPowers(block.creature) }));
  return Actor.implementation.createDocuments((await Promise.all(data)) as never[]);
}

function previewOf(reading: Reading, index: number): object {
  if ("fault" in reading) return { fault: reading.fault, name: reading.text.trim().split("\n")[0]?.slice(0, 60) };
  const { creature, traits, warnings } = reading.imported;
  const brief = { name: say(creature.name), warnings: warnings.map((warning) => say(warning)) };
  if (index >= FULL_PREVIEWS) return brief;
  const figures = rules().derive(creature, defaultSettings(rules()));
  const listed = (automated: boolean): object[] =>
    traits
      .filter((trait) => trait.automated === automated)
      .map(({ text }) => ({ label: text, tone: automated ? "good" : "warn" }));
  return {
    ...brief,
    vitals: vitalsOf(figures, actorDataOf(reading.imported).system),
    attacks: creature.features.filter(({ type }) => type === "weapon").map(({ name }) => ({ label: say(name) })),
    automated: listed(true),
    manual: listed(false),
  };
}

class ImportDialog extends AppBase {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["arbiter", "arbiter-app", "arbiter-import"],
    position: { width: 860, height: 600 },
    window: { title: "ARBITER.Sheet.Import.title", resizable: true },
    form: { handler: (): void => undefined },
    actions: {
      import(this: ImportDialog): Promise<unknown> {
        return reportErrors(() => this.#import());
      },
    },
  };

  static override PARTS = {
    text: { template: templatePath("import-text") },
    preview: { template: templatePath("import-preview"), scrollable: [""] },
    footer: { template: templatePath("import-footer") },
  };

  #busy = false;

  get #input(): HTMLTextAreaElement | null | undefined {
    return (this.element as HTMLElement | null | undefined)?.querySelector("textarea");
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    const readings = read(this.#input?.value ?? "");
    const count = readings.filter((reading) => "imported" in reading).length;
    return { ...(await super._prepareContext(options)), blocks: readings.map(previewOf), count };
  }

  protected override async _preFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._preFirstRender(context, options);
    await loadPartials();
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const refresh = foundry.utils.debounce(() => void this.render({ parts: ["preview"] }), TYPING_PAUSE_MS);
    this.element.addEventListener("input", () => refresh());
    this.#input?.focus();
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { count } = context as { count: number };
    const button = this.element.querySelector("[data-action=import]");
    button?.toggleAttribute("disabled", count === 0);
    button?.querySelector("span")?.replaceChildren(label(count > 1 ? "Import.many" : "Import.one", { count }));
  }

  /** Blocks that could not be read stay in the box, to be mended. */
  async #import(): Promise<void> {
    const input = this.#input;
    if (!input || this.#busy) return;
    const readings = read(input.value);
    const blocks = readings.flatMap((reading) => ("imported" in reading ? [reading.imported] : []));
    if (blocks.length === 0) return;
    this.#busy = true;
    const created = await createActors(blocks).finally(() => (this.#busy = false));
    const unread = readings.filter((reading) => "fault" in reading);
    input.value = unread.map(({ text }) => text).join("\n\n");
    await (unread.length > 0 ? this.render({ parts: ["preview"] }) : this.close());
    await openSheet(created[0]);
  }
}

export function openImportDialog(): Promise<unknown> {
  return new ImportDialog().render({ force: true });
}
