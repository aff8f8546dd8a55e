import { immunity } from "../common/immunity.ts";
import type { Condition } from "../engine/conditions.ts";
import { has, POWERLESS, SIGHTLESS, takes } from "../third/creature/conditions.ts";

export const CONDITIONS: readonly Condition[] = [
  { id: "blinded", rule: "35-COND-1", traits: [...SIGHTLESS, has("halfSpeed"), ...takes(-4, ["skill.search"])] },
  { id: "dazzled", rule: "35-COND-5", traits: takes(-1, ["attack", "skill.spot", "skill.search"]) },
  { id: "disabled", rule: "35-HP-1", traits: [has("singleAction"), has("halfSpeed")] },
  {
    id: "fascinated",
    stoppedBy: ["mindAffecting"],
    traits: [...POWERLESS, ...takes(-4, ["skill.spot", "skill.listen"])],
  },
  {
    id: "grappling",
    instantaneous: true,
    traits: [has("dexDenied", "attack", "!foe:grappling"), has("threatensNothing")],
  },
  {
    id: "incorporeal",
    rule: "35-INC-1",
    traits: [immunity.make({ to: ["critical", "prone", "grappling", "pinned"] })],
  },
  {
    id: "pinned",
    implies: ["grappling"],
    instantaneous: true,
    traits: [has("immobile"), ...takes(-4, ["ac"], "melee", "!foe:grappling")],
  },
  { id: "nullPsionics", rule: "PSI-TRAN-3", instantaneous: true },
];
