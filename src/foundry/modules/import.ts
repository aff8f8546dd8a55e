import type { ArbiterApi } from "../../modules/api-types.ts";
import { importStatBlock, splitStatBlocks } from "../../statblock/index.ts";
import { rulesInPlay } from "../rules.ts";
import { actorDataOf } from "../sheets/import-preview.ts";

/** Every block is read before any actor is made. Throws an InputError. */
export const importActors: ArbiterApi["importStatBlock"] = async (text) => {
  const blocks = splitStatBlocks(text);
  const read = (blocks.length > 0 ? blocks : [text]).map((block) =>
    importStatBlock(block, { likeliest: rulesInPlay().id }),
  );
  return Actor.implementation.createDocuments(read.map(actorDataOf) as never[]);
};
