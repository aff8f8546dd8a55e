import { installBonds } from "../psionics/bonds/install.ts";
import { installPsionics } from "../psionics/install.ts";
import { installOrdeals } from "../psionics/ordeals/install.ts";
import { installPowerPieces } from "../psionics/pieces/install.ts";
import { installProtections } from "../psionics/protections/install.ts";
import { thirdRuleSet } from "../third/rule-set.ts";
import { installSpells } from "../third/spells/install.ts";
import { CONDITIONS } from "./conditions.ts";
import { CREATURE_TYPES } from "./creature-types.ts";
import { display } from "./display.ts";
import { EDITION } from "./edition.ts";
import { installExperience } from "./experience.ts";
import { installManoeuvres } from "./install-manoeuvres.ts";
import { installLosses } from "./lasting/index.ts";
import { SEEKING, SEEKING_CONTROLS } from "./noticing.ts";
import { SKILLS } from "./skills.ts";

/** The 3.5 SRD, with psionics. */
export const dnd35 = thirdRuleSet({
  id: "dnd35",
  options: [
    { id: "psionics", initial: "transparent", choices: ["transparent", "different"] },
    { id: "massiveDamage", initial: true },
  ],
  skills: SKILLS,
  creatureTypes: CREATURE_TYPES,
  display,
  edition: EDITION,
  conditions: CONDITIONS,
  seeking: { ways: SEEKING, controls: SEEKING_CONTROLS },
});
installPsionics(dnd35);
installManoeuvres(dnd35);
installLosses(dnd35);
installExperience(dnd35);
installProtections(dnd35);
installPowerPieces(dnd35);
installBonds(dnd35);
installOrdeals(dnd35);
installSpells(dnd35);
