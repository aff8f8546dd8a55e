import { addAll } from "../../common/steps.ts";
import { consents } from "../../common/subjects.ts";
import type { Held } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { Run } from "../../engine/run.ts";
import { choiceSchema } from "../../engine/schema.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { sees } from "../creature/senses.ts";
import type { FifthRules } from "../hooks.ts";
import { agrees } from "../questions.ts";
import type { D20Test } from "../rolls/d20.ts";
import { type Knack, knackOf } from "./knacks.ts";

/** The descriptors of the magic that each knack shuts out. */
const VEILS: [Knack, string[]][] = [
  ["unscryable", ["scrying", "thoughts"]],
  ["undetectable", ["discerning"]],
];

function knacksAgainst({ action }: Use): Knack[] {
  return VEILS.filter(([, shut]) => action.descriptors.some((each) => shut.includes(each))).map(([id]) => id);
}

function veilOf(use: Use, creatureId: string): Held | undefined {
  if (creatureId === use.userId) return undefined;
  return knacksAgainst(use).flatMap((id) => knackOf(use.run.figures(creatureId), id) ?? [])[0];
}

function noteVeil(run: Run, creatureId: string, { source }: Held): void {
  run.note(creatureId, msg("Monsters24.veiled", { name: source.name }), {
    secret: { of: creatureId },
    tone: "failure",
  });
}

function reachPastVeil({ run, use, targetId }: Strike): boolean {
  const veil = veilOf(use, targetId);
  if (!veil || consents(use, targetId)) return true;
  noteVeil(run, targetId, veil);
  return false;
}

/** Such magic mostly runs on its caster, so the GM is told whom it will not find. */
function nameTheVeiled(use: Use): void {
  const { run, userId, targetIds } = use;
  if (targetIds[0] !== userId || knacksAgainst(use).length === 0) return;
  for (const id of run.snapshot.creatures.keys()) {
    const veil = veilOf(use, id);
    if (veil && !run.areAllies(id, userId)) noteVeil(run, id, veil);
  }
}

/** A check from a sheet does not say whom it is about, so the GM is asked where that matters. */
function hinderInsight({ run, by, foeId, kind, edges }: D20Test): void {
  if (!kind.names.includes("skill.insight")) return;
  for (const id of foeId === undefined ? run.snapshot.scene.places.keys() : [foeId]) {
    const mask = id !== by && run.snapshot.creatures.has(id) && knackOf(run.figures(id), "inscrutable");
    if (!mask) continue;
    const prompt = msg("Monsters24.askInsight", { who: { creature: by }, target: { creature: id } });
    if (id === foeId || (sees(run, by, id) && agrees(run, id, "insight", prompt)))
      edges.push({ mode: "disadvantage", label: mask.source.name });
  }
}

/** The card tells its user something of the target. */
export const learn = defineEffect({
  kind: "learn",
  order: 75,
  qualities: [],
  fields: { what: choiceSchema("Monsters24.Learnt", ["heart", "memories"]) },
  describe: ({ what }) => msg("Monsters24.learns", { what: term("Monsters24.Learnt", what) }),
  land({ run, use: { userId }, targetId }, effects) {
    for (const { what } of effects) {
      const { alignment } = run.creature(targetId).profile;
      const names = { who: { creature: userId }, what: term("Monsters24.Learnt", what) };
      run.note(targetId, msg("Monsters24.learnt", names));
      if (what === "heart" && alignment)
        run.note(targetId, msg("Monsters24.alignment", { alignment }), { secret: { of: userId } });
    }
  },
});

export function installVeils({ catalogue, use, fifth }: FifthRules): void {
  catalogue.effects.register(learn);
  addAll(use.reach, { veil: reachPastVeil }, "rightKind");
  addAll(use.finish, { veiled: nameTheVeiled });
  addAll(fifth.beforeRoll, { inscrutable: hinderInsight });
}
