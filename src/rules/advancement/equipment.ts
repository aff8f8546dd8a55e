import { list, msg, type Phrase } from "../engine/message.ts";
import type { Draft } from "./draft.ts";
import type { Kit } from "./format.ts";
import { gainEntry } from "./gain.ts";
import { askList, conclude, headingOf, type Occasion } from "./occasion.ts";
import { grantedEntry } from "./picks.ts";

function describeKit(draft: Draft, { items, gold }: Kit): Phrase {
  const names = items
    .map((item) => grantedEntry(draft, item))
    .map(({ entry: { name }, quantity }) => (quantity > 1 ? msg("Build.several", { name, quantity }) : name));
  return list(gold > 0 ? [...names, msg("Build.gold", { gold })] : names);
}

/** Starting equipment: one of the kits, which are known as "a", "b" and so on. */
export function chooseKit(occasion: Occasion, kits: readonly Kit[]): void {
  const { draft, owner, step } = occasion;
  const options = kits.map((kit, index) => ({ id: (index + 10).toString(36), name: describeKit(draft, kit) }));
  const heading = { ...headingOf(occasion), step: "equipment", name: step.name ?? msg("Build.Step.equipment") };
  const question = askList(draft, { ...heading, count: 1, optional: true, options, obstacles: () => [] });
  const kit = kits[options.findIndex(({ id }) => question.chosen.includes(id))];
  for (const item of kit?.items ?? []) {
    const { quantity, ...gain } = grantedEntry(draft, item);
    draft.quantities.set(gainEntry(draft, { ...gain, step: step.id, owner }).id, quantity);
  }
  draft.editBuild(({ gold }) => ({ gold: gold + (kit?.gold ?? 0) }));
  conclude(draft, question, question.chosen);
}
