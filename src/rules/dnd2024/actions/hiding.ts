import type { Control } from "../../common/procedure.ts";
import { enemiesOf } from "../../common/sides.ts";
import { msg, term } from "../../engine/message.ts";
import type { Strike } from "../../engine/use.ts";
import { isObject } from "../creature/objects.ts";
import { lightFor, sees } from "../creature/senses.ts";
import { reveal, runningWith } from "../lasting/running.ts";
import { choose } from "../questions.ts";
import { makeCheck } from "../rolls/checks.ts";
import { AS_ACTION } from "./basic.ts";

const HIDE_DC = 15;
const SEARCHES = ["perception", "insight", "medicine", "survival"];

/** 24-HIDE-1. With no enemy on the board, whether it is out of sight is the GM's word. */
function hide({ run, targetId }: Strike): void {
  const watcher = run.figures(targetId).conditions.has("threeQuartersCover")
    ? undefined
    : enemiesOf(run, targetId).find(
        (id) => sees(run, id, targetId) && !isObject(run.figures(id)) && !run.place(id)?.hidden,
      );
  if (watcher !== undefined) run.refuse(msg("Fifth.Refusal.watched", { name: { creature: watcher } }), "24-HIDE-1");
  const { passed, total } = makeCheck(run, { by: targetId, figure: "skill.stealth", dc: HIDE_DC, rule: "24-HIDE-1" });
  for (const running of runningWith(run, targetId, "hidden")) run.end(targetId, running);
  if (!passed) return;
  run.start(targetId, {
    key: "hidden",
    name: term("Condition", "hidden"),
    conditions: ["hidden"],
    memo: { dc: total },
  });
  run.note(targetId, msg("Fifth.hides", { dc: total }), { rule: "24-HIDE-1", tone: "success" });
}

/** 24-ACT-7: one Perception check is held against everyone who hides from the searcher. */
function search({ run, targetId }: Strike): void {
  const skill = choose(run, targetId, msg("Fifth.Ask.skill"), "Skill", SEARCHES);
  const isDark = run.figures(targetId).conditions.has("blinded") || lightFor(run, targetId, targetId) === "dark";
  const sense = skill === "perception" && isDark ? "hearing" : undefined;
  const { total } = makeCheck(run, { by: targetId, figure: `skill.${skill ?? ""}`, sense, rule: "24-ACT-7" });
  if (skill !== "perception") return;
  for (const id of enemiesOf(run, targetId)) {
    if (!runningWith(run, id, "hidden").some(({ memo }) => total >= Number(memo?.dc ?? HIDE_DC))) continue;
    run.note(targetId, msg("Fifth.finds", { name: { creature: id } }), { rule: "24-HIDE-2", tone: "success" });
    reveal(run, id);
  }
}

export const HIDING_CONTROLS: Control[] = [
  { key: "hide", name: { en: "Hide", fr: "Furtivité" }, notes: "", group: "combat", act: AS_ACTION, perform: hide },
  {
    key: "search",
    name: { en: "Search", fr: "Observation" },
    notes: {
      en: "Perception for what is concealed, Insight for a mood, Medicine for an ailment, Survival for tracks and food.",
      fr: "Perception pour ce qui est caché, Intuition pour un état d’esprit, Médecine pour un mal, Survie pour les traces et la nourriture.",
    },
    act: AS_ACTION,
    perform: search,
  },
];
