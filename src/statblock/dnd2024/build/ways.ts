import type { Context } from "./context.ts";
import { type ActionDraft, type Draft, knack } from "./piece.ts";
import { Script } from "./script.ts";

/** What an ability of one fixed pattern becomes. */
export interface Way {
  traits?: Draft[];
  actions?: ActionDraft[];
}

const PERSONAL = { range: { type: "personal" } } as const;

function returning(script: Script): Way | undefined {
  const clause = script.take("returns");
  const unless = clause && (clause.remedy ?? script.take("onlyRemedy")?.remedy);
  return clause && { traits: [{ kind: "returns", time: clause.time, ...(unless && { unless }) }] };
}

function heads(script: Script): Way | undefined {
  if (!(["heads", "headDies", "diesHeadless", "headsGrow"] as const).every((id) => script.has(id))) return undefined;
  const [count, threshold, growth] = [script.take("heads")?.n, script.take("headDies")?.n, script.take("headsGrow")];
  const amount = script.take("headsHeal")?.n ?? 0;
  script.take("diesHeadless");
  return { traits: [{ kind: "heads", count, threshold, amount, regrows: growth?.n, stoppedBy: growth?.type }] };
}

function attackPerHead(script: Script, context: Context): Way | undefined {
  const feature = context.keys.get(script.take("attackPerHead")?.name ?? "\n");
  if (feature === undefined) return undefined;
  return { traits: [knack("attackPerHead")], actions: [{ activation: "attack", routine: [{ feature }] }] };
}

function berserk(script: Script): Way | undefined {
  const face = script.has("rollsBloodied") ? script.take("goesBerserk")?.n : undefined;
  if (face === undefined || face < 1 || face > 6) return undefined;
  script.take("rollsBloodied");
  const calmed = script.take("calmed");
  const calm: ActionDraft | undefined = calmed && {
    ...{ name: { en: "Calmed by its creator", fr: "Calmé par son créateur" }, maxTargets: 1 },
    ...{ when: ["self:running:berserk", "!self:deafened"], range: { type: "fixed", feet: calmed.feet } },
    effects: [{ kind: "calm", dc: calmed.dc }],
  };
  return { traits: [{ kind: "berserk", face }], actions: calm ? [calm] : [] };
}

/** The rules cannot tell where a blow was aimed, so the GM is asked. */
function stake(script: Script): Way | undefined {
  const [destroys, holds] = [script.take("stakeDestroys"), script.take("stakeHolds")];
  const type = (destroys ?? holds)?.type;
  if (type === undefined) return undefined;
  const when = ["kind:weapon", `damage:${type}`, "self:incapacitated", ...(holds ? ["self:inRestingPlace"] : [])];
  const effect = holds ? { kind: "condition", id: "paralyzed", traits: [{ kind: "relief" }] } : { kind: "death" };
  return {
    actions: [{ ...PERSONAL, trigger: { on: "isDamaged", aim: "subject", when, ask: true }, effects: [effect] }],
  };
}

function training(script: Script): Way | undefined {
  return script.take("trained") && { actions: [{ ...PERSONAL, when: ["!running"], effects: [{ kind: "train" }] }] };
}

function rider(script: Script): Way | undefined {
  const to = script.take("shieldsRider")?.types;
  const effects = [{ kind: "buff", traits: [{ kind: "resistance", to }, knack("whileAdjacent")] }];
  return to && { actions: [{ range: { type: "reach" }, maxTargets: 1, effects }] };
}

function quenched(script: Script): Way | undefined {
  const { amount = "", type } = script.take("quenched")?.damage ?? {};
  const [, dice, sides] = /^(\d+)d(\d+)$/.exec(amount) ?? [];
  if (amount !== "" && dice === undefined) script.doubt(script.lines[0]);
  if (dice === undefined || sides === undefined) return undefined;
  const splash: ActionDraft = {
    ...{ ...PERSONAL, name: { en: "Splashed with water", fr: "Aspergé d’eau" } },
    inputs: [{ id: "gallons", name: { en: "Gallons", fr: "Tranches de 4 litres" }, initial: 1, max: 100 }],
    effects: [{ kind: "damage", amount: `(${dice}*@input.gallons)d${sides}`, type }],
  };
  return { traits: [{ kind: "quenched", dice: Number(dice), sides: Number(sides), type }], actions: [splash] };
}

/** It drops its prey on a click or, at the latest, as its turn ends. */
function swoop(script: Script): Way | undefined {
  const clause = script.take("swoops");
  if (!clause) return undefined;
  const move = { kind: "extraMove", share: clause.half ? 0.5 : 1, safely: clause.safely !== undefined };
  const effects = [move, { kind: "procedure", id: "drag" }, { kind: "sequel", action: "drop" }];
  const drop: ActionDraft = {
    ...{ ...PERSONAL, id: "drop", name: { en: "Drop its prey", fr: "Lâcher sa proie" }, activation: "free" },
    ...{ when: ["running"], trigger: { on: "endsTurn" }, effects: [{ kind: "letFall" }] },
  };
  return { actions: [{ ...PERSONAL, when: ["self:state:holding"], effects }, drop] };
}

function standIn(script: Script): Way | undefined {
  const ally = script.has("isTargeted") && script.has("swaps") ? script.take("picksAlly") : undefined;
  if (!ally) return undefined;
  script.take("isTargeted");
  script.take("swaps");
  const effects = [{ kind: "standIn", sizes: [ally.size, ally.other] }];
  return { actions: [{ trigger: { on: "isTargeted", aim: "subject", when: ["seesFoe"] }, effects }] };
}

function split(script: Script): Way | undefined {
  const clause = script.has("splits") ? script.take("splitsWhen") : undefined;
  if (!clause) return undefined;
  script.take("splits");
  const causes = ["newlyBloodied", ...clause.types.map((type) => `damage:${type}`)];
  const when = [`self:size:${clause.size}|self:size:${clause.other}`, `@hp>=${clause.n}`, causes.join("|")];
  return {
    actions: [{ ...PERSONAL, trigger: { on: "isSubjected", aim: "subject", when }, effects: [{ kind: "split" }] }],
  };
}

const READERS = [returning, heads, attackPerHead, berserk, stake, training, rider, quenched, swoop, standIn, split];

/** `base` goes to its first action. */
export function readWay(script: Script, base: ActionDraft, context: Context): Way | undefined {
  for (const read of READERS) {
    const way = read(script, context);
    if (way)
      return { ...way, actions: (way.actions ?? []).map((each, index) => (index === 0 ? { ...base, ...each } : each)) };
  }
  return undefined;
}

/** The traits that a sentence anywhere in an ability gives the ability itself. */
export function readSideTraits(script: Script, context: Context): Draft[] {
  const knacks = (["mirrored", "reborn", "fadesInLight", "seenAcrossPlanes"] as const).filter((id) => script.take(id));
  const name = script.take("enthralls")?.name;
  const bySight =
    script.has("seen") && (script.has("fromPoint") || script.has("atPoint")) ? [knack("aimsBySight")] : [];
  return [
    ...knacks.map(knack),
    ...bySight,
    ...(name ? [{ kind: "enthralls", feature: context.keys.get(name), name }] : []),
  ];
}
