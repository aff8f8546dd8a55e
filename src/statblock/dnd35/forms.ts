import type { ActionInput } from "../../rules/engine/action.ts";
import { endEffects, inflictCondition } from "../../rules/common/buffs.ts";
import { fold } from "../vocabulary.ts";
import type { Paragraph } from "./paragraphs.ts";

/** The ways into and out of a gaseous form that a creature has by nature. */
export function formActions(paragraph: Paragraph | undefined): ActionInput[] {
  if (!paragraph || fold(paragraph.name) !== "gaseous form") return [];
  const own = { nature: paragraph.nature ?? "su", range: { type: "personal" as const } };
  return [
    { ...own, when: ["!self:gaseous"], effects: [inflictCondition.make({ id: "gaseous" })] },
    {
      ...own,
      id: "resume",
      name: { en: "Resume solid form", fr: "Reprendre une forme solide" },
      when: ["self:gaseous"],
      effects: [endEffects.make({ names: ["gaseous"] })],
    },
  ];
}
