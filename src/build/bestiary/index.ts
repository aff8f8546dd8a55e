import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Document, isMap, isSeq, type Node, visit } from "yaml";
import { type Feature, parseFeature } from "../../rules/engine/feature.ts";
import type { RuleSet } from "../../rules/engine/rule-set.ts";
import { ruleSetFor } from "../../rules/index.ts";
import { spellcasting } from "../../rules/third/magic/spellcasting.ts";
import { featureInputOf } from "../../stored/item.ts";
import { readManifest } from "../manifest.ts";
import { Library } from "../packs/entries.ts";
import { Shelf } from "../packs/shelf.ts";
import type { Fields } from "./compact.ts";
import { dragonBlocks } from "./dragons.ts";
import { Compiler, type Need, type Source } from "./entries.ts";
import { withFamilyFeats, withOtherForms } from "./forms.ts";
import { Notes } from "./notes.ts";

const PREFIX = "srd-";
const FAMILIES: Record<string, string[]> = { dnd35: ["third"], pf1: ["third"] };

function entriesOf(root: string, rules: RuleSet): Feature[] {
  const shelf = new Shelf(root, readManifest(root).packs);
  const library = new Library(rules, shelf);
  return shelf
    .references(rules.id)
    .filter((from) => /^(?:spell|power|feat)\.|^class\.sorcerer$/.test(from))
    .map((from) => parseFeature(rules.catalogue, featureInputOf(library.addItem({ from }))));
}

/** A dragon's spells are the GM's to choose. Its slots are a sorcerer's. */
function sorcery(entries: readonly Feature[], innateLevel: number): Fields {
  const trait = entries.find(({ type }) => type === "class")?.traits.find(spellcasting.is);
  const slots = trait?.slots.slice(Math.min(innateLevel, trait.slots.length) - 1).slice(0, 1);
  return {
    name: { en: "Sorcerer spells", fr: "Sorts d’ensorceleur" },
    type: "ability",
    notes: { en: "Drop the spells that it knows on its sheet.", fr: "Déposez sur sa fiche les sorts qu’il connaît." },
    traits: [{ ...trait, innateLevel, slots }],
  };
}

function sourcesIn(file: string, entries: readonly Feature[]): Source[] {
  const text = readFileSync(file, "utf8");
  if (file.endsWith(".md")) return dragonBlocks(text, (level) => sorcery(entries, level));
  return text.trim().split("\n").map((line) => JSON.parse(line) as Source);
}

/** One line for each feature. One that a file has had before is an alias. */
function yamlOf(creatures: readonly Fields[]): string {
  const known = new Map<string, unknown>();
  const shared = (feature: unknown): unknown => {
    const text = JSON.stringify(feature);
    if (!known.has(text)) known.set(text, JSON.parse(text));
    return text.length < 60 ? JSON.parse(text) : known.get(text);
  };
  const apart = creatures.map(({ features, ...rest }) => ({ ...(JSON.parse(JSON.stringify(rest)) as Fields), features: (features as unknown[]).map(shared) }));
  const document = new Document(apart, { anchorPrefix: "f" });
  visit(document, (_, node, parents) => {
    const depth = parents.filter((parent) => isMap(parent) || isSeq(parent)).length;
    if (isMap(node) && depth >= 2) (node as Node & { flow?: boolean }).flow = true;
  });
  const heading = "# Written by `npm run bestiary`. Change the notes in bestiary/, not this file.\n";
  return heading + document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** Writes a game's bestiary from files of stat blocks and the notes. Gives what the notes still lack. */
export function writeBestiary(root: string, ruleset: string, files: readonly string[]): Need[] {
  const rules = ruleSetFor(ruleset);
  const entries = entriesOf(root, rules);
  const notes = new Notes([...(FAMILIES[ruleset] ?? []), ruleset].map((name) => path.join(root, "bestiary", name)));
  const compiler = new Compiler(rules, notes, entries);
  const byLetter = new Map<string, Fields[]>();
  const nameOf = (entry: Fields): string => (entry.name as { en: string }).en;
  const sources = withFamilyFeats(notes, files.flatMap((file) => sourcesIn(file, entries)));
  const creatures = withOtherForms(notes, sources.map((source) => compiler.entryOf(source)));
  for (const entry of creatures.sort((a, b) => nameOf(a).localeCompare(nameOf(b), "en"))) {
    const letter = nameOf(entry).charAt(0).toLowerCase();
    byLetter.set(letter, [...(byLetter.get(letter) ?? []), entry]);
  }
  const folder = path.join(root, "packs", `${ruleset}-monsters`);
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) if (name.startsWith(PREFIX)) rmSync(path.join(folder, name));
  for (const [letter, all] of byLetter) writeFileSync(path.join(folder, `${PREFIX}${letter}.yml`), yamlOf(all));
  return compiler.needs;
}
