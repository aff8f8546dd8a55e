import type { Intent } from "../rules/engine/intent.ts";

/** The intent with each creature that it names passed through `change`. */
export function withCreatures(intent: Intent, change: (creature: string) => string): Intent {
  const changed = {
    ...intent,
    ...("by" in intent && intent.by && { by: change(intent.by) }),
    ...("on" in intent && { on: intent.on.map(change) }),
  };
  switch (changed.kind) {
    case "use": {
      const lender = changed.choices?.lender;
      return lender === undefined ? changed : { ...changed, choices: { ...changed.choices, lender: change(lender) } };
    }
    case "check":
      return changed.about === undefined ? changed : { ...changed, about: change(changed.about) };
    case "award":
      return { ...changed, foes: changed.foes.map(change) };
    case "opportunity":
      return { ...changed, openings: changed.openings.map(({ foe, at }) => ({ foe: change(foe), at })) };
    default:
      return changed;
  }
}
