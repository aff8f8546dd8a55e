import { msg, term } from "../../rules/engine/message.ts";
import { defaultSettings } from "../../rules/engine/rule-set.ts";
import { type Imported, importStatBlock, summarise } from "../../statblock/index.ts";
import { toActorData } from "../../stored/actor.ts";
import { say } from "../i18n.ts";
import { rules } from "../rules.ts";
import { withEntries } from "./linked-entries.ts";
import { orFault } from "./view/pieces.ts";
import { vitalsOf } from "./view/vitals.ts";
import { signed } from "./words.ts";

export type Reading = { text: string } & ({ imported: Imported } | { fault: string });

/** A creature of another game could only be looked at in this world, so it is not imported. */
export async function readBlock(text: string): Promise<Reading> {
  const { id } = rules();
  const imported = orFault(() => importStatBlock(text, { likeliest: id }));
  if ("fault" in imported) return { text, ...imported };
  if (imported.ruleset === id) return { text, imported: await withEntries(imported) };
  const [block, world] = [term("Import.GameName", imported.ruleset), term("Import.GameName", id)];
  return { text, fault: say(msg("Import.otherGame", { block, world })) };
}

export function actorDataOf({ creature, ruleset, alignment, text }: Imported): ReturnType<typeof toActorData> {
  return toActorData(creature, { ruleset, alignment, statBlock: text, sighted: true });
}

/** `brief` gives only its name and its warnings. */
export function previewOf(reading: Reading, brief: boolean): object {
  if ("fault" in reading) return { fault: reading.fault, name: reading.text.trim().split("\n")[0]?.slice(0, 60) };
  const { creature, traits, warnings } = reading.imported;
  const head = { name: say(creature.name), warnings: warnings.map((warning) => say(warning)) };
  if (brief) return head;
  const manual = traits.filter(({ automated }) => !automated);
  return {
    ...head,
    vitals: vitalsOf(rules().derive(creature, defaultSettings(rules())), actorDataOf(reading.imported).system),
    attacks: summarise(rules(), creature).attacks.map(({ name, bonus, dice }) => ({
      label: `${name} ${signed(bonus)}${dice ? ` (${dice})` : ""}`,
    })),
    automated: traits
      .filter(({ automated }) => automated)
      .map(({ text }) => ({ label: text, tone: "good", icon: "check" })),
    manual: manual.map(({ text }) => ({ label: text, tone: "warn", icon: "hand" })),
    unread: manual.filter(({ unread }) => unread),
  };
}
