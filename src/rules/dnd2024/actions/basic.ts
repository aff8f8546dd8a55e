import { type Control, pick } from "../../common/procedure.ts";
import { SQUARE } from "../../engine/geometry.ts";
import { msg, term } from "../../engine/message.ts";
import { figureName } from "../../engine/modifiers.ts";
import type { Strike } from "../../engine/use.ts";
import { dash } from "../combat/movement.ts";
import { rankIn } from "../creature/proficiency.ts";
import { bestOfSpeeds } from "../creature/speed.ts";
import { endWhere, untilTurn } from "../lasting/running.ts";
import { choose } from "../questions.ts";
import { makeCheck } from "../rolls/checks.ts";
import { advantage } from "../rolls/traits.ts";
import { SKILLS, TOOLS } from "../tables.ts";

export const AS_ACTION = { activation: "action", range: { type: "personal" } } as const;

/** A state that lasts until the creature's next turn starts or, with no `edge`, for this turn. */
function takeStance({ run, targetId }: Strike, id: string, edge?: "start"): void {
  const name = term("Condition", id);
  run.start(targetId, {
    key: id,
    name,
    conditions: [id],
    ...(edge ? untilTurn(run, edge, targetId) : untilTurn(run, "end")),
  });
  const rule = run.rules.conditions.get(id)?.rule;
  const until = term("Until", edge ? "targetTurnStart" : "thisTurn");
  run.note(targetId, msg("Reason.gains", { what: msg("Fifth.Describe.until", { what: name, until }) }), {
    ...(rule && { rule }),
  });
}

/** 24-HELP-1. It goes on the enemy, so that whoever attacks it next has the Advantage. */
function helpAttack({ run, use, targetId }: Strike): void {
  const traits = [advantage.make({ to: ["attacked"], when: ["!foeIsSource"] })];
  const name = msg("Fifth.distracted", { name: { creature: use.userId } });
  run.start(targetId, {
    key: "help",
    name,
    by: use.userId,
    traits,
    endsOn: ["attacked"],
    ...untilTurn(run, "start", use.userId),
  });
  run.note(targetId, msg("Reason.gains", { what: name }), { rule: "24-HELP-1" });
}

/** 24-HELP-1: with a skill or a tool that the helper is proficient in. A stat block's listed skills count. */
function helpCheck({ run, use, targetId }: Strike): void {
  const helper = run.figures(use.userId);
  const isKnown = (id: string): boolean =>
    ["full", "expert"].includes(rankIn(helper, [id]) ?? "") ||
    (helper.creature.profile.skills[id.replace("skill.", "")] ?? 0) > 0;
  const all = [...[...SKILLS.keys()].map((id) => `skill.${id}`), ...[...TOOLS.keys()].map((id) => `tool.${id}`)];
  const options = all.filter(isKnown).map((id) => ({ id, label: figureName(id) }));
  const { id, label } =
    pick(run, use.userId, msg("Fifth.Ask.skill"), options) ?? run.refuse(msg("Fifth.Refusal.noSkill"), "24-HELP-1");
  const name = msg("Fifth.helped", { name: { creature: use.userId }, what: label });
  const traits = [advantage.make({ to: [id] })];
  run.start(targetId, {
    key: "help",
    name,
    by: use.userId,
    traits,
    endsOn: ["check"],
    ...untilTurn(run, "start", use.userId),
  });
  run.note(targetId, msg("Reason.gains", { what: name }), { rule: "24-HELP-1" });
}

const STUDIES = ["arcana", "history", "investigation", "nature", "religion"];

export const BASIC_ACTIONS: Control[] = [
  {
    key: "dash",
    name: { en: "Dash", fr: "Pointe" },
    notes: "",
    group: "combat",
    act: AS_ACTION,
    perform({ run, targetId }) {
      dash(run, targetId);
      run.note(targetId, msg("Fifth.dashes", { distance: { feet: bestOfSpeeds(run.figures(targetId)) } }), {
        rule: "24-ACT-3",
      });
    },
  },
  {
    key: "disengage",
    name: { en: "Disengage", fr: "Désengagement" },
    notes: "",
    group: "combat",
    act: AS_ACTION,
    perform: (strike) => takeStance(strike, "disengaging"),
  },
  {
    key: "dodge",
    name: { en: "Dodge", fr: "Esquive" },
    notes: "",
    group: "combat",
    act: AS_ACTION,
    perform: (strike) => takeStance(strike, "dodging", "start"),
  },
  {
    key: "ready",
    name: { en: "Ready", fr: "Intention" },
    notes: {
      en: "Tell the GM the trigger. What the creature then does out of turn takes its Reaction. To ready a spell, tick Ready as you cast it.",
      fr: "Annoncez le déclencheur au MJ. Ce que la créature fait ensuite hors de son tour prend sa Réaction. Pour un sort, cochez Intention en le lançant.",
    },
    group: "combat",
    act: AS_ACTION,
    perform: (strike) => takeStance(strike, "readied", "start"),
  },
  {
    key: "helpAttack",
    name: { en: "Help against an enemy", fr: "Soutien contre un ennemi" },
    notes: "",
    group: "combat",
    act: { activation: "action", range: { type: "fixed", feet: SQUARE }, maxTargets: 1 },
    perform: helpAttack,
  },
  {
    key: "helpCheck",
    name: { en: "Help with a check", fr: "Soutien pour un test" },
    notes: "",
    group: "other",
    act: { activation: "action", maxTargets: 1 },
    perform: helpCheck,
  },
  {
    key: "study",
    name: { en: "Study", fr: "Étude" },
    notes: {
      en: "Arcana for magic and the planes, History for the past, Investigation for traps and riddles, Nature for land and weather, Religion for gods and rites.",
      fr: "Arcanes pour la magie et les plans, Histoire pour le passé, Investigation pour les pièges et les énigmes, Nature pour le terrain et le climat, Religion pour les dieux et les rites.",
    },
    act: AS_ACTION,
    perform({ run, targetId }) {
      const skill = choose(run, targetId, msg("Fifth.Ask.skill"), "Skill", STUDIES);
      makeCheck(run, { by: targetId, figure: `skill.${skill ?? ""}`, rule: "24-ACT-8" });
    },
  },
  {
    key: "utilize",
    name: { en: "Utilize", fr: "Utilisation" },
    notes: { en: "Work an object that takes an action.", fr: "Manipuler un objet qui demande une action." },
    act: AS_ACTION,
    perform: ({ run, targetId }) => run.note(targetId, msg("Fifth.utilizes"), { rule: "24-ACT-9" }),
  },
  {
    key: "pickUp",
    name: { en: "Pick up one’s weapons", fr: "Ramasser ses armes" },
    notes: "",
    when: ["self:running:dropped"],
    group: "combat",
    act: { ...AS_ACTION, activation: "free" },
    perform({ run, targetId }) {
      endWhere(run, targetId, ({ key }) => key === "dropped");
      run.note(targetId, msg("Fifth.picksUp"), { rule: "24-ACT-2" });
    },
  },
];
