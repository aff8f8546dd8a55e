import type { Clause } from "../clauses.ts";
import { damageOf, modeTraits } from "./lasting.ts";
import { type ActionDraft, type Draft, knack, limited, quality } from "./piece.ts";
import type { Script } from "./script.ts";
import { predicateOf } from "./tests.ts";

/** What a clause makes true of the creature itself. */
function traitsOf(clause: Clause): Draft[] | undefined {
  switch (clause.is) {
    case "mode":
      return modeTraits(clause.mode, clause.rolls);
    case "alliesToo":
      return [
        {
          kind: "aura",
          nature: "ex",
          feet: clause.feet,
          affects: "allies",
          traits: modeTraits(clause.mode, clause.rolls),
        },
      ];
    case "absorbs":
      return [{ kind: "absorption", type: clause.type }];
    case "noOpportunity":
      // One that can fly is taken to, unless it lies Prone.
      return [limited(quality("neverProvokes"), clause.flying ? ["!self:prone"] : [])];
    case "evasion":
      return [quality("evasion")];
    case "sheds":
      return [{ kind: "light", bright: clause.feet, dim: clause.feet + clause.width }];
    case "gills":
      return [knack("gills"), limited(quality("breathless"), ["self:underwater"])];
    case "amphibious":
    case "breathesWater":
      return [limited(quality("breathless"), ["self:underwater"])];
    case "climbs":
      return [knack("sureClimber")];
    case "blurred":
      return [{ kind: clause.mode, to: ["attacked"] }];
    case "ownCondition":
      return clause.conditions.map((id) => ({ kind: "condition", id }));
    case "burdened":
      return [quality("powerfulBuild")];
    case "sharesSpace":
    case "swarm":
      return [];
    case "neverHeals":
      return [quality("noHealing"), knack("noTempHp")];
    case "holdsBreath":
      return [{ kind: "heldBreath", time: clause.time }];
    case "immutable":
      return [{ kind: "immunity", to: ["polymorph"] }];
    case "leaps":
      return [{ kind: "standingLeap", longJump: clause.feet, highJump: clause.width }];
    case "hurtByStreams":
      return [{ kind: "recurring", on: "turnEnd", effects: [damageOf(clause.damage)], when: ["self:inRunningWater"] }];
    case "hurtBySunlight":
      return [{ kind: "recurring", on: "turnStart", effects: [damageOf(clause.damage)], when: ["self:sunlit"] }];
    case "hurtInObjects":
      return [{ kind: "recurring", on: "turnEnd", effects: [damageOf(clause.damage)], when: ["self:insideObject"] }];
    case "affinity":
      return [{ kind: "affinity", types: clause.types }];
    case "undetectable":
      return [knack("unscryable"), knack("undetectable")];
    case "iceWalk":
    case "seeps":
    case "phasing":
    case "unscryable":
    case "inscrutable":
    case "reflectsSpells":
    case "corrosive":
    case "reactiveHeads":
    case "siege":
    case "reactive":
    case "dragsFreely":
    case "spellProof":
      return [knack(clause.is)];
    default:
      return undefined;
  }
}

function regeneration(script: Script): Draft[] {
  const amount = script.take("regeneration")?.n;
  if (amount === undefined) return [];
  const stoppedBy = script.take("regenerationStops")?.types;
  const survives = script.take("diesUnlessRegenerating");
  return [{ kind: "regeneration", amount, ...(stoppedBy && { stoppedBy }), ...(survives && { survives: true }) }];
}

/** The traits of the sentences that state nothing else, each limited by its sentence's tests. */
export function readTraits(script: Script): Draft[] {
  const traits = regeneration(script);
  for (const line of script.under("lead").filter(({ sentence }) => sentence.whole)) {
    const tests = line.clauses.flatMap((clause) => (clause.is === "if" ? clause.tests : []));
    const stated = line.clauses.filter(({ is }) => is !== "if" && is !== "unlessIncapacitated").map(traitsOf);
    const when = predicateOf(tests);
    // Light is known only where an attack is made.
    const isKnown =
      !when?.some((test) => test.endsWith("inBrightLight")) ||
      line.clauses.every((each) => each.is !== "mode" || each.rolls.join() === "attack");
    if (!when || !isKnown || stated.length === 0 || !stated.every((each) => each !== undefined)) continue;
    line.clauses = line.clauses.filter(({ is }) => is === "unlessIncapacitated");
    traits.push(...stated.flat().map((trait) => limited(trait, when)));
  }
  const ifAble = traits.length > 0 && script.take("unlessIncapacitated") ? ["!self:incapacitated"] : [];
  // Two sentences may state one trait.
  return [...new Map(traits.map((trait) => [JSON.stringify(trait), limited(trait, ifAble)])).values()];
}

function undying(script: Script): ActionDraft | undefined {
  const clause = script.has("staysUp") ? script.take("fortitude") : undefined;
  if (!clause) return undefined;
  script.take("staysUp");
  return {
    trigger: {
      on: "dropsToZero",
      aim: "subject",
      when: ["!critical", ...clause.types.map((type) => `!damage:${type}`)],
    },
    effects: [{ kind: "save", type: "con", dc: `${clause.dc}+@damage`, effects: [], otherwise: [{ kind: "endure" }] }],
  };
}

/** A trait that is an action which something sets off. What the action does may still be in the script. */
export function readOccasion(script: Script): ActionDraft | undefined {
  if (script.take("legendaryResistance"))
    return { trigger: { on: "failsSave", aim: "subject" }, effects: [{ kind: "succeed" }] };
  if (script.take("explodes")) return { trigger: { on: "dies" } };
  const thorns = script.take("hurtsAttackers");
  if (thorns) return { trigger: { on: "isHit", when: ["melee"] }, effects: [damageOf(thorns.damage)] };
  const burns = script.take("hurtsOnEntering");
  if (burns) return { trigger: { on: "entersSpace" }, effects: [damageOf(burns.damage)] };
  const wound = script.take("whenDamaged");
  if (wound)
    return {
      trigger: { on: "isDamaged", aim: "subject", when: [wound.types.map((type) => `damage:${type}`).join("|")] },
    };
  const edge = script.take("eachTurn")?.edge ?? (script.take("atTurnEnd") && "end");
  if (!edge) return undying(script);
  const barbs = script.take("hurtsGrapplers");
  return {
    trigger: {
      on: edge === "start" ? "startsTurn" : "endsTurn",
      ...(script.take("unlessIncapacitated") && { when: ["!self:incapacitated"] }),
    },
    ...(barbs && {
      range: { type: "personal" },
      when: ["self:state:holding|self:grappled"],
      effects: [damageOf(barbs.damage)],
    }),
  };
}

/** What sets a reaction off, and the answers that only a reaction has. */
export function readReaction(script: Script): ActionDraft | undefined {
  const [hit, near, parry] = [script.take("hitByAttack"), script.take("turnStartsNear"), script.take("parries")];
  if (near) {
    const seen = near.watching && { when: ["seenByFoe"] };
    return { trigger: { on: "startsTurn", subject: "enemy", within: near.feet, aim: "subject", ...seen } };
  }
  if (!hit && !parry) return undefined;
  const when = !hit || hit.melee || script.under("trigger").length === 0 ? { when: ["melee"] } : {};
  if (!parry) return { trigger: { on: "isHit", ...when } };
  return {
    trigger: { on: "isHit", aim: "subject", ...when },
    effects: [{ kind: "buff", endsOn: ["attacked"], traits: [{ kind: "modifier", to: "ac", value: parry.n }] }],
  };
}
