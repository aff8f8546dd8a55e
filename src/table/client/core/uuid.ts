import { stepsOf, type Step } from "../../common/world.ts";
import type { Document } from "../documents/document.ts";
import { game, worldCollection } from "./game.ts";
import type { IndexEntry, Pack } from "./packs.ts";
import { notModelled } from "./problems.ts";

function split(uuid: string): { pack?: Pack; inPack: boolean; steps: Step[] } {
  if (uuid.startsWith(".")) notModelled("A relative UUID");
  if (!uuid.startsWith("Compendium.")) return { inPack: false, steps: stepsOf(uuid) };
  const [, scope = "", name = "", ...rest] = uuid.split(".");
  const pack = game.packs.get(`${scope}.${name}`);
  if (rest.length % 2 && pack) rest.unshift(pack.documentName);
  return { pack, inPack: true, steps: stepsOf(rest.join(".")) };
}

const descend = (root: Document | null | undefined, steps: Step[]): Document | null =>
  steps.reduce((parent, [name, id]) => parent?.$child(name, id), root) ?? null;

export function parseUuid(uuid: string): Record<string, unknown> {
  const { pack, inPack, steps } = split(uuid);
  const [first, last] = [steps[0], steps.at(-1)];
  const primary = steps.length > 1 ? first : undefined;
  return {
    uuid,
    type: last?.[0],
    id: last?.[1],
    collection: inPack ? pack : worldCollection(first?.[0] ?? ""),
    embedded: steps.slice(1).flat(),
    primaryType: primary?.[0],
    primaryId: primary?.[1],
  };
}

export function worldDocument(uuid: string | null): Document | null {
  const [root, ...rest] = stepsOf(uuid);
  return root ? descend(worldCollection(root[0])?.get(root[1]), rest) : null;
}

/** For a compendium it always gives the index entry, which is all that Foundry promises. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): Document | IndexEntry | null {
  if (!uuid) return null;
  const { pack, inPack, steps } = split(uuid);
  if (!inPack) return worldDocument(uuid);
  if (steps.length > 1 && strict)
    throw new Error(`fromUuidSync cannot reach the embedded compendium document ${uuid}.`);
  return steps.length === 1 ? (pack?.index.get(steps[0]?.[1]) ?? null) : null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  if (!uuid) return null;
  const { pack, inPack, steps } = split(uuid);
  return inPack ? descend(await pack?.getDocument(steps[0]?.[1] ?? ""), steps.slice(1)) : worldDocument(uuid);
}
