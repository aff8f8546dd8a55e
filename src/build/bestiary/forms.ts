import { toId } from "../../rules/engine/ids.ts";
import type { Fields } from "./compact.ts";
import type { Source } from "./entries.ts";
import type { Note, Notes } from "./notes.ts";

const ABILITY = "Alternate Form";
const FEATS = /^Feats:\t.*$/m;
const AS_ANOTHER = /^Feats:\t\(same as \w+ form\)$/m;

interface Entry extends Fields {
  name: { en: string; fr: string };
  features: (Fields & { name?: { en: string } })[];
}

/** The note that the forms of one creature share. */
function familyOf(notes: Notes, name: string): Note | undefined {
  const note = notes.about(toId(name), ABILITY);
  return note?.forms ? note : undefined;
}

/** A form whose feats are "the same as human form" takes that line from its family. */
export function withFamilyFeats(notes: Notes, sources: readonly Source[]): Source[] {
  const family = ({ text }: Source): Note | undefined => familyOf(notes, text.slice(0, text.indexOf("\n")));
  return sources.map((source) => {
    const own = AS_ANOTHER.test(source.text) && family(source);
    const model = own && sources.find((other) => family(other) === own && !AS_ANOTHER.test(other.text));
    const feats = model ? FEATS.exec(model.text)?.[0] : undefined;
    return feats ? { ...source, text: source.text.replace(AS_ANOTHER, feats) } : source;
  });
}

/** Feats stay with the creature, and so does the ability to change. */
function bodyOf({ profile, features }: Entry): Fields {
  const own = features.filter(({ from, type, name }) => from === undefined && type !== "feat" && name?.en !== ABILITY);
  return { profile, features: own.map((feature) => ({ ...feature, icon: undefined })) };
}

/** Gives each form of a family an action that takes each of the others. */
export function withOtherForms(notes: Notes, entries: readonly Fields[]): Fields[] {
  const all = entries as readonly Entry[];
  return all.map((entry) => {
    const own = familyOf(notes, entry.name.en);
    if (!own) return entry;
    const others = all.filter((other) => other !== entry && familyOf(notes, other.name.en) === own);
    const variants = [...others, entry].map((form) => ({
      ...{ id: toId(form.name.en), name: form.name },
      effects: [{ kind: "ownForm", ...(form !== entry && { name: form.name, body: bodyOf(form) }) }],
    }));
    const actions = [{ nature: "su", range: { type: "personal" }, variants }];
    const features = entry.features.map((feature) => (feature.name?.en === ABILITY ? { ...feature, actions } : feature));
    return { ...entry, features };
  });
}
