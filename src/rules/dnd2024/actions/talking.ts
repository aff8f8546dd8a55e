import * as v from "valibot";
import type { Control } from "../../common/procedure.ts";
import { hasQuality } from "../../common/qualities.ts";
import type { Running } from "../../engine/creature.ts";
import { DAY } from "../../engine/duration.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { NOBODY, type Run } from "../../engine/run.ts";
import { feetSchema, textSchema } from "../../engine/schema.ts";
import type { Strike } from "../../engine/use.ts";
import { endWhere } from "../lasting/running.ts";
import { choose } from "../questions.ts";
import { makeCheck } from "../rolls/checks.ts";
import type { Edge } from "../rolls/edges.ts";
import { SOCIAL_SKILLS } from "../tables.ts";

const RULE = "24-INFL-1";
const LEAST_DC = 15;
const LINK = "telepathicLink";

/** 24-INFL-1, 24-INFL-2. The GM says how the creature takes the request, and how it sees whoever makes it. */
function influence({ run, use: { userId }, targetId }: Strike): void {
  const name = { creature: targetId };
  const skill = choose(run, userId, msg("Fifth.Ask.skill"), "Skill", SOCIAL_SKILLS) ?? "";
  const key = `unmoved:${skill}`;
  if (run.creature(targetId).running.some((each) => each.key === key && each.by === userId))
    run.refuse(msg("Fifth.Refusal.askedAlready", { name }), RULE);
  const stance = choose(run, NOBODY, msg("Fifth.Ask.willing", { name }), "Willingness", [
    "hesitant",
    "willing",
    "unwilling",
  ]);
  if (stance !== "hesitant")
    return run.note(targetId, msg(stance === "willing" ? "Fifth.complies" : "Fifth.declines"), { rule: RULE });
  const attitude = choose(run, NOBODY, msg("Fifth.Ask.attitude", { name }), "Attitude", [
    "indifferent",
    "friendly",
    "hostile",
  ]);
  const mode = attitude === "friendly" ? "advantage" : "disadvantage";
  const edges: Edge[] = attitude === "indifferent" ? [] : [{ mode, label: term("Attitude", attitude ?? "") }];
  const dc = Math.max(LEAST_DC, run.figures(targetId).scores.int ?? 0);
  const { passed } = makeCheck(run, { by: userId, figure: `skill.${skill}`, dc, about: targetId, edges, rule: RULE });
  run.note(targetId, msg(passed ? "Fifth.complies" : "Fifth.declines"), { rule: RULE });
  const unmoved = msg("Fifth.unmoved", { name: { creature: userId }, skill: term("Skill", skill) });
  if (!passed) run.start(targetId, { key, name: unmoved, by: userId, ends: { at: run.now + DAY }, discreet: true });
}

export const telepathy = defineTrait({
  kind: "telepathy",
  rule: "24-MAGIC-3",
  fields: { feet: feetSchema },
  describe: ({ feet }) => msg("Describe.sense", { name: msg("Field.Trait.telepathy"), range: { feet } }),
});

/** Languages that it knows, as they are written. With `mute`, it only understands them. */
export const languages = defineTrait({
  kind: "languages",
  fields: { name: textSchema, mute: v.optional(v.boolean(), false) },
  describe: ({ name, mute }) => msg(mute ? "Monsters24.understands" : "Monsters24.speaks", { name }),
});

function reaches(run: Run, creatureId: string, otherId: string): boolean {
  const range = Math.max(-1, ...traitsOf(run.figures(creatureId), telepathy).map(({ trait }) => trait.feet));
  const isAwake = (id: string): boolean => !hasQuality(run.figures(id), "noActions");
  return run.distance(creatureId, otherId) <= range && isAwake(creatureId) && isAwake(otherId);
}

/** 24-MAGIC-3: each of the two bears the link, so that either one's state or place can break it. */
function contact({ run, use: { userId }, targetId }: Strike): void {
  if (!reaches(run, userId, targetId))
    run.refuse(msg("Fifth.Refusal.noContact", { name: { creature: targetId } }), "24-MAGIC-3");
  breakLinks(run, userId, ({ by }) => by === userId);
  for (const [id, other] of [
    [userId, targetId],
    [targetId, userId],
  ] as const)
    run.start(id, {
      key: LINK,
      name: msg("Fifth.linked", { name: { creature: other } }),
      by: userId,
      memo: { other },
      discreet: true,
    });
  run.note(userId, msg("Reason.gains", { what: msg("Fifth.linked", { name: { creature: targetId } }) }), {
    rule: "24-MAGIC-3",
  });
}

function breakLinks(run: Run, creatureId: string, isBroken: (link: Running, otherId: string) => boolean): void {
  for (const link of run.creature(creatureId).running.filter(({ key }) => key === LINK)) {
    const otherId = String(link.memo?.other);
    const isThere = run.snapshot.creatures.has(otherId);
    if (isThere && !isBroken(link, otherId)) continue;
    run.end(creatureId, link, msg("Reason.ended", { name: link.name }), "24-MAGIC-3");
    if (isThere)
      endWhere(run, otherId, ({ key, by, memo }) => key === LINK && by === link.by && memo?.other === creatureId);
  }
}

export function settleTelepathy(run: Run, creatureId: string): void {
  breakLinks(
    run,
    creatureId,
    ({ by }, otherId) => !(by === creatureId ? reaches(run, creatureId, otherId) : reaches(run, otherId, creatureId)),
  );
}

export const TALKING_CONTROLS: Control[] = [
  {
    key: "influence",
    name: { en: "Influence", fr: "Influence" },
    notes: "",
    act: { activation: "action", maxTargets: 1 },
    perform: influence,
  },
  {
    key: "contact",
    name: { en: "Speak by telepathy", fr: "Parler par télépathie" },
    notes: {
      en: "The other creature must know a language, or be telepathic. It can answer.",
      fr: "L’autre créature doit connaître une langue ou être télépathe. Elle peut répondre.",
    },
    when: ["self:has:telepathy"],
    act: { activation: "free", maxTargets: 1, descriptors: ["mental"] },
    perform: contact,
  },
];
