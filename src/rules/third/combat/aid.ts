import { momentAfter } from "../../engine/duration.ts";
import { EMPTY_SCOPE } from "../../engine/formula.ts";
import { stableId } from "../../engine/ids.ts";
import { msg } from "../../engine/message.ts";
import type { Term } from "../../engine/modifiers.ts";
import { defineEffect } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import { choiceSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { attackBonus } from "./attack-bonus.ts";
import { usableAttacks } from "./nested-attack.ts";
import { threatens } from "./opportunity.ts";
import { armsInReach } from "./reach.ts";
import { rollD20, succeeds } from "../tests.ts";

const RULE = "35-CBT-AID";
const AID_AC = 10;
const BONUS = 2;

type Aided = "attack" | "ac";

function keyOf(figure: Aided, foeId: string): string {
  return `aid:${figure}:${stableId(foeId)}`;
}

function friendAndFoe({ run, userId, targetIds }: Use): [friendId: string, foeId: string] {
  const friendId = targetIds.find((id) => id !== userId && run.areAllies(userId, id));
  const foeId = targetIds.find((id) => !run.areAllies(userId, id));
  if (friendId === undefined || foeId === undefined) return run.refuse(msg("Combat.aidTargets"), RULE);
  return [friendId, foeId];
}

/** 35-CBT-AID. The action's targets are the friend and the foe. */
export const aid = defineEffect({
  kind: "aid",
  order: 40,
  qualities: [],
  fields: { to: choiceSchema("Figure", ["attack", "ac"]) },
  describe: ({ to }) => msg(`Combat.aid.${to}`),
  land({ run, use, targetId }, [effect]) {
    const { userId } = use;
    const [friendId, foeId] = friendAndFoe(use);
    if (targetId !== friendId || !effect) return;
    const [bonus] = usableAttacks(run, userId, foeId, armsInReach(run, userId, foeId))
      .flatMap(({ use: each }) => (each.action.attack ? attackBonus(each, each.action.attack) : []))
      .sort((a, b) => b.total - a.total);
    if (!bonus || !(threatens(run, foeId, friendId) || threatens(run, friendId, foeId)))
      return run.refuse(msg("Combat.aidOutOfReach", { name: { creature: foeId } }), RULE);
    const d20 = rollD20(run, { of: friendId, by: userId }, "attack", bonus);
    const ruling = run.ruling(friendId, "hit", succeeds(d20, AID_AC));
    const name = msg(`Combat.aid.${effect.to}`);
    run.note(friendId, ruling.value ? msg("Reason.gains", { what: name }) : msg("Combat.aidFails"), {
      rule: RULE,
      ruling,
      roll: d20.roll,
      tone: ruling.value ? "success" : "failure",
      against: { of: userId, label: msg("Figure.ac"), total: AID_AC, terms: [] },
    });
    const ends = momentAfter("1 round", EMPTY_SCOPE, run.now, run.turnOf);
    if (ruling.value) run.start(friendId, { key: keyOf(effect.to, foeId), name, by: userId, ends });
  },
});

/** Uses up the aid that a creature has against this foe. Several helpers add up. */
export function spendAid(run: Run, creatureId: string, figure: Aided, foeId: string): Term[] {
  const given = run.creature(creatureId).running.filter(({ key }) => key === keyOf(figure, foeId));
  for (const running of given) run.end(creatureId, running);
  return given.map(() => ({ label: msg("Combat.Term.aid"), value: BONUS }));
}
