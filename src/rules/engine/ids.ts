import { remembered } from "./memo.ts";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** A 16-character document id that depends on `seed` alone, so that work done twice names the same things. */
export function stableId(seed: string): string {
  let id = "";
  for (let lane = 1; lane <= 4; lane++) {
    let hash = Math.imul(lane, 0x9e3779b1);
    for (let index = 0; index < seed.length; index++) {
      hash = Math.imul(hash ^ seed.charCodeAt(index), 0x85ebca6b);
      hash ^= hash >>> 13;
    }
    let digits = Math.imul(hash ^ (hash >>> 16), 0xc2b2ae35) >>> 0;
    for (let place = 0; place < 4; place++) {
      id += ALPHABET.charAt(digits % ALPHABET.length);
      digits = Math.floor(digits / ALPHABET.length);
    }
  }
  return id;
}

/** "Cold iron", "cold_iron" and "coldIron" all give "coldIron". */
export const toId = remembered((words): string =>
  words
    .normalize("NFD")
    .replace(/\p{M}|['’]/gu, "")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean)
    .map((word, index) => (index === 0 ? word : word.charAt(0).toUpperCase() + word.slice(1)))
    .join(""),
);
