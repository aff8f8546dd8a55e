import { ALIGNMENT_POLES, isAligned } from "../../common/alignment.ts";
import type { Figures } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { choiceSchema } from "../../engine/schema.ts";
import { STATES } from "../../common/procedure.ts";
import type { Strike } from "../../engine/use.ts";

const UNLIVING_TYPES = ["undead", "construct"];

/** It counts as having this alignment, as a celestial creature does. */
export const aligned = defineTrait({
  kind: "aligned",
  rule: "35-SPELL-26",
  fields: { pole: choiceSchema("Descriptor", ALIGNMENT_POLES) },
  describe: ({ pole }) => msg("Fact.alignment", { name: term("Descriptor", pole) }),
});

function hasAlignment({ creature, traits }: Figures, pole: string): boolean {
  const given = traits.get(aligned.kind)?.some(({ trait }) => aligned.is(trait) && trait.pole === pole);
  return given === true || isAligned(creature.profile, pole);
}

/** What spells ask about their subjects: "foe:alignment:evil", "foe:state:living". */
export function addSubjectFacts(): void {
  for (const pole of ALIGNMENT_POLES) STATES.set(`self:alignment:${pole}`, (figures) => hasAlignment(figures, pole));
  STATES.set("self:state:living", ({ creature }) => !UNLIVING_TYPES.includes(creature.profile.type));
  STATES.set("self:state:mindless", ({ creature }) => creature.profile.abilities.int === null);
  STATES.set("self:state:arcane", ({ traits }) =>
    (traits.get("spellcasting") ?? []).some(({ trait }) => "arcane" in trait && trait.arcane === true),
  );
}

/** How the target stands to the user: "isUser", "ally", "sameType", "longReach", "firstTarget". */
export function noteStanding({ run, use, targetId, facts }: Strike): boolean {
  const [user, target] = [run.figures(use.userId), run.figures(targetId)];
  if (targetId === use.userId) facts.add("isUser");
  if (run.areAllies(use.userId, targetId)) facts.add("ally");
  if (user.creature.profile.type === target.creature.profile.type) facts.add("sameType");
  if (use.action.range.type === "reach" && use.action.range.feet) facts.add("longReach");
  if (use.targetIds[0] === targetId) facts.add("firstTarget");
  return true;
}
