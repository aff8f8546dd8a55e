import { parseFeature } from "../engine/feature.ts";
import { addStep, type RuleSet } from "../engine/rule-set.ts";
import {
  beginCasting,
  lowerResistance,
  raiseResistance,
  recallZoneContact,
  rememberContacts,
  rememberZoneContacts,
  RESISTANCE_RETURNS,
  restoreResistance,
} from "../third/magic/lasting-resistance.ts";
import { resistanceCap } from "../third/magic/spell-resistance.ts";
import { willingness } from "../common/willing.ts";
import { COMMON_MANOEUVRES } from "./common-manoeuvres.ts";
import { damageSteps } from "../third/injury/damage.ts";
import { disjoinFields, DISMISSED, dispel, reachUnlessDismissed } from "../third/magic/dispelling.ts";
import { installSpecialAttacks } from "../third/manoeuvres/install.ts";
import { applySwarm, reachSwarm } from "../third/combat/swarms.ts";
import { beginTurning, COMMANDED, planTurning, turn, turning, turningPool } from "./turning.ts";

function installDispelling({ catalogue, conditions, use }: RuleSet): void {
  catalogue.effects.register(dispel);
  conditions.set(DISMISSED.id, DISMISSED);
  addStep(use.begin, "disjunction", disjoinFields);
  addStep(use.reach, "dismissed", reachUnlessDismissed, "field");
}

function installResistance({ catalogue, use, processes }: RuleSet): void {
  catalogue.traits.register(resistanceCap);
  catalogue.effects.register(lowerResistance, raiseResistance, willingness);
  addStep(use.begin, "casting", beginCasting);
  addStep(use.reach, "zoneContact", recallZoneContact, "resistance");
  addStep(use.afterPassive, "contacts", rememberZoneContacts);
  addStep(use.finish, "contacts", rememberContacts);
  addStep(processes, RESISTANCE_RETURNS, restoreResistance);
}

function installTurning(rules: RuleSet): void {
  const { catalogue, conditions, use, pools } = rules;
  catalogue.traits.register(turning);
  catalogue.effects.register(turn);
  conditions.set(COMMANDED.id, COMMANDED);
  addStep(use.plan, "turning", planTurning);
  addStep(use.begin, "turning", beginTurning);
  rules.pools = (figures) => [...pools(figures), ...[turningPool(figures)].filter(({ max }) => max > 0)];
}

/** Dispelling, spell resistance, turning, combat manoeuvres and swarms. */
export function installManoeuvres(rules: RuleSet): void {
  installDispelling(rules);
  installResistance(rules);
  installTurning(rules);
  installSpecialAttacks(rules);
  addStep(rules.use.reach, "swarm", reachSwarm, "attack");
  addStep(damageSteps, "swarm", applySwarm, "damageReduction");
  for (const input of COMMON_MANOEUVRES) {
    const feature = parseFeature(rules.catalogue, input);
    rules.commonFeatures.set(feature.id, feature);
  }
}
