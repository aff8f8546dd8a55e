import { endEffects } from "../../rules/common/buffs.ts";
import type { Effect } from "../../rules/engine/pieces.ts";
import { pieces, type Subject, type Wiring } from "./subject.ts";

/** An action that takes another shape, and one that leaves it. */
export function shifting({ account, nature = "su" }: Subject, effect: Effect): Wiring {
  const own = { nature, range: { type: "personal" as const } };
  const name = { en: "Resume its own form", fr: "Reprendre sa forme" };
  const ending = pieces([endEffects.make({ names: ["polymorphed"] })]);
  return {
    actions: [
      { ...own, usesPerDay: account.take("usesPerDay")?.value, effects: pieces([effect]) },
      { ...own, id: "resume", name, when: ["self:polymorphed"], effects: ending },
    ],
  };
}
