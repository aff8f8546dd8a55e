import type { Effect, Trait } from "../../rules/engine/pieces.ts";
import { backlash } from "../../rules/third/spells/wards.ts";
import { find } from "../grammar/parser.ts";
import { PROSE } from "../words/abilities.ts";
import { POWER } from "../words/powers.ts";
import type { Account } from "./account.ts";
import { BODILY } from "./special-attacks.ts";
import { pieces } from "./subject.ts";

/** What a body does to those who strike it bare-handed, where a sentence says that it harms them. */
export function onContact(account: Account, effects: readonly Effect[]): Trait | undefined {
  const at = account.sentences.findIndex(
    (each) => find(POWER.mereTouch, each) ?? (find(PROSE.bareHanded, each) && find(POWER.strikesIt, each)),
  );
  if (at < 0) return undefined;
  account.settle(at);
  return backlash.make({ effects: pieces(effects), when: BODILY });
}
