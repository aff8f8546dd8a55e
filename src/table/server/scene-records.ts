// On disk, each token is a record of its own and its scene lists their ids, so that a wound does not rewrite a crowd.
import { asList, asText, type Data } from "../common/objects.ts";

const tokenKey = (sceneId: string, tokenId: unknown): string => `Token!${sceneId}.${asText(tokenId)}`;

/** What to store, by key, for a scene that has changed. Null removes a record. */
export function sceneRecords(id: string, before: Data | undefined, after: Data | null): Map<string, Data | null> {
  const [old, tokens] = [new Set(asList(before?.tokens)), asList(after?.tokens)];
  const changed = tokens.filter((token) => !old.delete(token));
  return new Map([
    [`Scene!${id}`, after && { ...after, tokens: undefined, tokenIds: tokens.map(({ _id }) => _id) }],
    ...[...old].map((token): [string, null] => [tokenKey(id, token._id), null]),
    ...changed.map((token): [string, Data] => [tokenKey(id, token._id), token]),
  ]);
}

export function withTokens(id: string, { tokenIds, ...scene }: Data, records: Map<string, Data>): Data {
  return { ...scene, tokens: (tokenIds as string[]).map((tokenId) => records.get(tokenKey(id, tokenId))) };
}
