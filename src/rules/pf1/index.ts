import { thirdRuleSet } from "../third/rule-set.ts";
import { installSpells } from "./spells/install.ts";
import { CONDITIONS, installBlindMoves } from "./conditions.ts";
import { CREATURE_TYPES } from "./creature-types.ts";
import { display } from "./display.ts";
import { EDITION } from "./edition.ts";
import { installExperience } from "./experience.ts";
import { installCombatFeats } from "./feats.ts";
import { installHarm } from "./harm.ts";
import { installManoeuvres } from "./manoeuvres/install.ts";
import { installMonsterRules } from "./monsters/install.ts";
import { SEEKING, SEEKING_CONTROLS } from "./noticing.ts";
import { SKILLS } from "./skills.ts";

/** Pathfinder's first edition. */
export const pf1 = thirdRuleSet({
  id: "pf1",
  options: [
    { id: "massiveDamage", initial: false },
    { id: "blindFightOnce", initial: false },
  ],
  skills: SKILLS,
  creatureTypes: CREATURE_TYPES,
  display,
  edition: EDITION,
  conditions: CONDITIONS,
  seeking: { ways: SEEKING, controls: SEEKING_CONTROLS },
});

installExperience(pf1);
installHarm(pf1);
installManoeuvres(pf1);
installCombatFeats(pf1);
installMonsterRules(pf1);
installBlindMoves(pf1);
installSpells(pf1);
