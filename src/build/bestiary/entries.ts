import { type Feature, parseFeature } from "../../rules/engine/feature.ts";
import { toId } from "../../rules/engine/ids.ts";
import { english } from "../../rules/engine/message.ts";
import type { RuleSet } from "../../rules/engine/rule-set.ts";
import { importStatBlock } from "../../statblock/index.ts";
import { EntryIndex, linkEntries } from "../../statblock/link.ts";
import type { Scores } from "../../statblock/third/header.ts";
import { compactFeature, compactProfile, differences, type Fields } from "./compact.ts";
import { ageOf } from "./dragons.ts";
import { filledIn, following, retold, summoning } from "./retelling.ts";
import { type Note, type Notes } from "./notes.ts";

/** Something that the notes must give before the pack can be written. */
export interface Need {
  creature: string;
  name: string;
  what: "name" | "note";
  /** What the block says of it. */
  text?: string;
}

export interface Source {
  text: string;
  /** Features that the text cannot state. */
  more?: Fields[];
}

const SEE_ABILITIES = {
  en: "A hit does more than this: see the creature’s abilities and the weapon’s name.",
  fr: "Un coup fait davantage : voir les pouvoirs de la créature et le nom de l’arme.",
};
const AS_PRINTED = { en: "Apply it by its name.", fr: "À appliquer d’après son nom." };

/** Turns one game's stat blocks into the entries of its bestiary. */
export class Compiler {
  readonly needs: Need[] = [];
  readonly #index = new EntryIndex<Feature>();

  constructor(
    private readonly rules: RuleSet,
    private readonly notes: Notes,
    entries: readonly Feature[],
  ) {
    for (const entry of entries) this.#index.add(entry.type, entry.name, entry);
  }

  #named(creature: string, en: string, fr = this.notes.french(en)): { en: string; fr: string } {
    if (fr === undefined) this.needs.push({ creature, name: en, what: "name" });
    return { en, fr: fr ?? en };
  }

  /** Every name within it, such as a poison's or a full attack's, in both languages. */
  #bilingual(creature: string, value: unknown): unknown {
    if (Array.isArray(value)) return value.map((each) => this.#bilingual(creature, each));
    if (typeof value !== "object" || value === null) return value;
    const own = (name: string, field: unknown): unknown =>
      name === "name" && typeof field === "string" ? this.#named(creature, field) : this.#bilingual(creature, field);
    return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, own(name, field)]));
  }

  /** A spell, power or feat of the compendia, with only what differs. */
  #linked(creature: string, stub: Feature, feature: Feature, entry: Feature): Fields {
    const { catalogue } = this.rules;
    const [base, own] = [entry, { ...feature, id: entry.id }].map((each) => compactFeature(catalogue, each)) as [Fields, Fields];
    const { actions, notes, ...changed } = differences(base, { ...own, advancement: base.advancement, tags: base.tags, nature: base.nature });
    const patches = (actions as Fields[] | undefined)?.flatMap((action, index) => {
      const patch = differences((base.actions as Fields[] | undefined)?.[index] ?? {}, action);
      return Object.keys(patch).length > 0 ? [{ id: action.id, ...patch }] : [];
    });
    const detail = notes === undefined ? undefined : this.#detail(creature, english(stub.notes), english(entry.name));
    return { from: `${entry.type}.${entry.key}`, ...changed, ...(patches && { actions: patches }), ...(detail && { notes: detail }) };
  }

  #detail(creature: string, words: string, name: string): Note["text"] {
    const note = this.notes.about(creature, words) ?? this.notes.about(creature, name);
    if (!note?.text) this.needs.push({ creature, name: words, what: "note" });
    return note?.text ?? AS_PRINTED;
  }

  #own(creature: string, feature: Feature, scores: Scores): Fields[] {
    const name = english(feature.name);
    const note = feature.type === "feat" || feature.type === "armor" ? undefined : this.notes.about(creature, name);
    if (note?.drop ?? (note?.casts && !note.text && feature.type === "ability")) return [];
    if (note?.summons) {
      const calling = summoning(this.#named(creature, name, note.fr), note.summons, feature.nature ?? "sp");
      return [{ ...(this.#bilingual(creature, calling) as Fields), ...(note.text && { notes: note.text, automated: false }) }];
    }
    const isRewired = (note?.traits ?? note?.actions ?? note?.forms) !== undefined;
    // A note for all is for those whose text was not understood.
    const applies = note && (!feature.automated || note.owners !== undefined || note.says !== undefined);
    const text = applies && note.text ? filledIn(note.text, english(feature.notes)) : undefined;
    const automated = applies ? (note.automated ?? (!text && (isRewired || feature.automated))) : feature.automated;
    const usual = { weapon: SEE_ABILITIES, feat: AS_PRINTED, spell: AS_PRINTED, power: AS_PRINTED }[feature.type as string];
    if ((!automated && !text && !usual) || text?.en.includes("{")) this.needs.push({ creature, name, what: "note", text: english(feature.notes) });
    const whole = { ...feature, id: undefined, automated, notes: text ?? (automated ? "" : (usual ?? AS_PRINTED)) };
    const { traits = feature.traits, actions = feature.actions } = applies ? following({ traits: note.traits, actions: note.actions }, english(feature.notes), scores) : {};
    const fields = compactFeature(this.rules.catalogue, {
      ...{ ...whole, traits, actions, key: feature.key === toId(name) ? undefined : feature.key },
      name: typeof feature.name === "string" ? this.#named(creature, name, note?.fr) : feature.name,
    });
    const added = (applies ? (note.adds ?? []) : []).map((each) => parseFeature(this.rules.catalogue, { name: each, type: "ability", automated: false }));
    const icon = feature.type === "weapon" || feature.type === "ability" ? this.notes.icon(`${feature.type}.${feature.key}`) : undefined;
    return [{ ...(this.#bilingual(creature, fields) as Fields), ...(icon && { icon }) }, ...added.flatMap((each) => this.#own(creature, each, scores))];
  }

  entryOf({ text, more = [] }: Source): Fields {
    const { rules, notes } = this;
    const key = toId(english(importStatBlock(text, { ruleset: rules.id }).creature.name)).slice(0, 64);
    const read = importStatBlock(retold(text, notes.retellings(key), ageOf(key)), { ruleset: rules.id });
    const { creature } = linkEntries(read, (named) => this.#index.find(named));
    const taken = new Map<string, number>();
    const features = creature.features.flatMap((feature, index) => {
      const stub = read.creature.features[index] ?? feature;
      const entry = feature === stub ? undefined : this.#index.find(stub);
      const written = entry ? [this.#linked(key, stub, feature, entry)] : this.#own(key, feature, creature.profile.abilities);
      const reference = `${entry?.type ?? feature.type}.${feature.key}`;
      const count = (taken.get(reference) ?? 0) + 1;
      taken.set(reference, count);
      return written.map((each, nth) => (count > 1 && nth === 0 ? { ...each, key: `${feature.key}${count}` } : each));
    });
    const { alignment, ...profile } = compactProfile(rules.catalogue, creature.profile);
    const icon = notes.icon(`creature.${key}`);
    const name = this.#named(key, english(creature.name));
    return { name, ...(icon && { icon }), ...(alignment ? { alignment } : {}), profile, features: [...features, ...more] };
  }
}
