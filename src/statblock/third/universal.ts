import { aura } from "../../rules/common/auras.ts";
import { buff, endEffects, inflictCondition } from "../../rules/common/buffs.ts";
import { quality } from "../../rules/common/qualities.ts";
import { SIZE_TABLE } from "../../rules/common/sizes.ts";
import { hasCondition } from "../../rules/engine/conditions.ts";
import { modifier } from "../../rules/engine/modifiers.ts";
import type { Effect } from "../../rules/engine/pieces.ts";
import { damage } from "../../rules/third/injury/damage.ts";
import { energyDrain } from "../../rules/third/injury/negative-levels.ts";
import { recurringDamage } from "../../rules/third/injury/recurring.ts";
import { savedEffects } from "../../rules/third/magic/saving-throw.ts";
import { innateInvisibility } from "../../rules/third/monsters/invisibility.ts";
import { escapable } from "../../rules/third/spells/contests.ts";
import { revealed } from "../../rules/third/spells/fog.ts";
import { toId } from "../../rules/engine/ids.ts";
import type { ActionInput } from "../../rules/engine/action.ts";
import { onAttack } from "../../rules/third/monsters/on-attack.ts";
import { amount } from "../grammar/measures.ts";
import { find } from "../grammar/parser.ts";
import { FIGURE } from "../words/figures.ts";
import { POWER } from "../words/powers.ts";
import { Account } from "./account.ts";
import { wireAffliction } from "./afflictions.ts";
import { onContact } from "./contact.ts";
import { type Harm, harmOf, type SaveType } from "./harm.ts";
import {
  wireBloodDrain,
  wireCharge,
  wireConstrict,
  wireGrab,
  wireOverrun,
  wirePowerfulBite,
  wireRake,
  wireRend,
  wireTrip,
} from "./manoeuvres.ts";
import { IN_SWARM, wireInSwarm, wireUnnaturalAura } from "./nearness.ts";
import { wireCursedWound, wireRage, wireShadowBlend, wireSight } from "./powers.ts";
import { actionOf, wireHarm } from "./special-attacks.ts";
import {
  type AbilityKind,
  carriersIn,
  dcOf,
  guess,
  largestOf,
  pieces,
  type Subject,
  type Wire,
  type Wiring,
} from "./subject.ts";

const FEAR = ["mindAffecting", "fear"];
const DAY = "24 hours";

/** The harm that the rules give an ability of this name, for a block that prints only its figures. */
function usualHarm(
  { account }: Subject,
  save: SaveType,
  failed: Effect[],
  descriptors: string[] = [],
): Harm | undefined {
  const [from] = account.facts;
  const type = account.take("save")?.type ?? save;
  account.take("result");
  return from && { save: type, half: false, always: [], failed, saved: [], descriptors, from, isOpenEnded: false };
}

function orUsually(save: SaveType, id: string, time?: string, descriptors?: string[]): Wire {
  return (subject) => {
    const { account, dialect } = subject;
    const told = harmOf(account, dialect);
    if (told) return wireHarm(subject, told);
    const duration = account.take("lasting")?.duration ?? time;
    const harm = duration
      ? usualHarm(subject, save, [inflictCondition.make({ id, duration })], descriptors)
      : undefined;
    return harm && account.peek("dc") && wireHarm(subject, harm);
  };
}

const wireBreath: Wire = (subject) => {
  const { account, dialect } = subject;
  const harm = harmOf(account, dialect);
  const isBare = harm && !harm.save && account.peek("dc") && harm.always.every(damage.is);
  return (
    harm && wireHarm(subject, isBare ? { ...harm, save: "ref", half: true, always: [], failed: harm.always } : harm)
  );
};

const wirePresence: Wire = (subject) => {
  const { account, dialect } = subject;
  if (!account.peek("dc")) return undefined;
  const limit = account.take("hitDice")?.value;
  const weaker = limit === undefined ? "@foe.level<=@level-1" : `@foe.level<=${limit}`;
  const told = harmOf(account, dialect);
  if (!told) guess(subject, "Import.guessedPresence");
  const duration = dialect.presenceLasts;
  const usual = [
    inflictCondition.make({ id: "panicked", duration, when: ["@foe.level<=4"] }),
    inflictCondition.make({ id: "shaken", duration, when: ["@foe.level>=5"] }),
  ];
  const harm = told ?? usualHarm(subject, "will", usual, FEAR);
  if (!harm) return undefined;
  const action = actionOf(subject, { ...harm, dc: dcOf(subject, "cha") });
  const area = action.area && { ...action.area, affects: "enemies" as const };
  const affects = account.says(POWER.sparesDragons) ? [weaker, "!foe:type:dragon"] : [weaker];
  account.settleWith(POWER.sparesDragons);
  const traits = area ? [onAttack.make({})] : [];
  return { traits, actions: [{ immunity: DAY, ...action, area, activation: "free", affects }], partial: !area };
};

const wireMenace: Wire = (subject) => {
  const dc = dcOf(subject, "cha");
  if (dc === undefined) return undefined;
  const traits = pieces(["attack", "ac", "save"].map((to) => modifier.make({ to, value: -2 })));
  const effects = pieces([buff.make({ traits, duration: DAY })]);
  subject.account.take("save");
  subject.account.take("result");
  // The penalty ends early once its victim hits the archon.
  return {
    traits: [aura.make({ feet: 20, affects: "enemies", trigger: "enter", save: "will", dc, immunity: DAY, effects })],
    partial: true,
  };
};

const wireEnergyDrain: Wire = (subject) => {
  const { account, nature = "su" } = subject;
  const levels = account.take("negativeLevels")?.amount ?? account.take("levels")?.value;
  if (levels === undefined) return undefined;
  const dc = account.peek("dc") && dcOf(subject, "cha");
  const drain = energyDrain.make({
    amount: levels,
    dc,
    ...(nature === "su" && { when: ["!self:antimagic", "!foe:antimagic"] }),
  });
  for (const each of account.facts) if (each.is === "save" || each.is === "dc") account.settle(each.sentence);
  account.take("touchAttack");
  const isSpecial = account.all("trigger").some(({ id, sentence }) => id === "special" && sentence === 0);
  return isSpecial ? undefined : { rider: [drain], carriers: carriersIn(subject, 1) };
};

/** A foe that it hits may catch fire. So may one that strikes it bare-handed, which takes the fire of its blows too. */
const wireBurn: Wire = (subject) => {
  const dc = dcOf(subject, "con");
  if (dc === undefined) return undefined;
  const flames = recurringDamage.make({ amount: "1d6", type: "fire", rounds: "1d4" });
  const rider = [savedEffects.make({ type: "ref", dc, effects: pieces([flames]) })];
  const fire = new Account(...(subject.attacks[0]?.parts ?? [])).all("damage").filter(({ type }) => type === "fire");
  const heat = fire.map(({ amount: size }) => damage.make({ amount: size, type: "fire" }));
  const contact = onContact(subject.account, [...heat, ...rider]);
  // A victim may put the flames out, which is left to the GM.
  return { rider, carriers: ["melee"], partial: true, ...(contact && { traits: [contact] }) };
};

const wireDistraction: Wire = (subject) => {
  const dc = dcOf(subject, "con");
  const effects = pieces([inflictCondition.make({ id: "nauseated", duration: "1 round" })]);
  subject.account.settle(0);
  if (dc === undefined) return undefined;
  // In Pathfinder it comes with the swarm's damage, and in 3.5 as a turn starts inside the swarm.
  return subject.dialect.hasUniversalRules
    ? { rider: [savedEffects.make({ type: "fort", dc, effects })], carriers: ["swarm"] }
    : { traits: [aura.make({ ...IN_SWARM, nature: "ex", save: "fort", dc, effects })] };
};

/** It is thrown as a net is. */
export function webAction(subject: Subject, caught: Effect): ActionInput {
  const { account } = subject;
  const largest = largestOf(subject);
  const total = account.take("attackBonus")?.value;
  const usesPerDay = account.take("usesPerDay")?.value ?? 8;
  const attack = { ranged: true, touch: true, ...(total !== undefined && { total }) };
  return {
    nature: "ex",
    range: { type: "fixed", feet: 50, increment: 10 },
    affects: [largest ? `@foe.size<=${SIZE_TABLE[largest].step}` : "@foe.size<=@size+1"],
    usesPerDay,
    attack,
    effects: pieces([caught]),
  };
}

const wireWeb: Wire = (subject) => {
  subject.account.disregard(POWER.notice);
  const dc = dcOf(subject, "con");
  const traits = dc === undefined ? [] : [escapable.make({ figures: ["skill.escapeArtist"], dc })];
  return {
    actions: [webAction(subject, inflictCondition.make({ id: "entangled", traits: pieces(traits) }))],
    partial: true,
  };
};

const wireBleed: Wire = (subject) => {
  const { account, dialect } = subject;
  const [first] = account.sentences;
  const stated = account.take("bleed")?.amount ?? account.take("damage")?.amount;
  const size = stated ?? (first?.tokens.length === 1 ? find(amount, first) : undefined);
  const effect = size === undefined ? undefined : dialect.bleed(size);
  if (stated === undefined) account.settle(0);
  return effect && { rider: [effect], carriers: carriersIn(subject) };
};

const wireGaseousForm: Wire = ({ nature = "su" }) => {
  const own = { nature, range: { type: "personal" as const } };
  const name = { en: "Resume solid form", fr: "Reprendre une forme solide" };
  return {
    actions: [
      { ...own, when: ["!self:gaseous"], effects: pieces([inflictCondition.make({ id: "gaseous" })]) },
      {
        ...own,
        id: "resume",
        name,
        when: ["self:gaseous"],
        effects: pieces([endEffects.make({ names: ["gaseous"] })]),
      },
    ],
  };
};

/** For one that can suppress its invisibility and resume it. */
function showing({ name, nature = "su" }: Subject): ActionInput[] {
  const own = { nature, activation: "free" as const, range: { type: "personal" as const } };
  return [
    {
      ...{ ...own, name: { en: "Show itself", fr: "Se montrer" }, when: ["!running"] },
      effects: pieces([buff.make({ traits: pieces([revealed.make({})]) })]),
    },
    {
      ...{
        ...own,
        id: "resume",
        name: { en: "Vanish again", fr: "Disparaître de nouveau" },
        when: ["self:has:revealed"],
      },
      effects: pieces([endEffects.make({ names: [toId(name).slice(0, 64)] })]),
    },
  ];
}

const wireInvisibility: Wire = (subject) => {
  const { account } = subject;
  if (!account.says(FIGURE.staysInvisible)) return undefined;
  const invisible = hasCondition.make({ id: "invisible" });
  const chosen = account.says(POWER.suppresses) && { actions: showing(subject) };
  if (chosen) account.settleWith(FIGURE.staysInvisible);
  if (!account.says(POWER.purge)) return { traits: [invisible], ...chosen };
  const last = account.sentences.findIndex((each) => find(POWER.showsWhenDead, each));
  const lingers = account.all("lasting").find(({ sentence }) => sentence === last)?.duration;
  account.settleWith(POWER.purge, POWER.asInvisibility, FIGURE.staysInvisible);
  if (lingers) account.settle(last);
  return { traits: [invisible, innateInvisibility.make({ lingers })], ...chosen };
};

const WIRES: Partial<Record<AbilityKind, Wire>> = {
  ...{ grab: wireGrab, attach: wireGrab, trip: wireTrip, constrict: wireConstrict, rend: wireRend, rake: wireRake },
  ...{ trample: wireOverrun, crush: wireOverrun, tailSweep: wireOverrun, charge: wireCharge },
  ...{ breath: wireBreath, presence: wirePresence, menace: wireMenace, energyDrain: wireEnergyDrain, burn: wireBurn },
  ...{
    distraction: wireDistraction,
    web: wireWeb,
    bleed: wireBleed,
    bloodDrain: wireBloodDrain,
    gaseousForm: wireGaseousForm,
  },
  ...{ rage: wireRage, sight: wireSight, cursedWound: wireCursedWound, shadowBlend: wireShadowBlend },
  powerfulBite: wirePowerfulBite,
  paralysis: orUsually("fort", "paralyzed"),
  stench: (subject) => {
    const { account } = subject;
    if (!account.peek("distance") && !account.peek("range") && !account.peek("area"))
      account.assume({ is: "range", value: 30 });
    if (subject.dialect.hasUniversalRules) account.assume({ is: "immunity", duration: DAY }, { is: "living" });
    return orUsually("fort", "sickened")(subject);
  },
  fearAura: orUsually("will", "panicked", "@level rounds", FEAR),
  ferocity: ({ account }) => {
    account.settle(0);
    return { traits: [quality.make({ id: "ferocity" })] };
  },
  ethereal: ({ account }) => {
    for (const { sentence } of account.all("activation")) account.settle(sentence);
    for (const { sentence } of account.all("casterLevel")) account.settle(sentence);
    return { traits: [quality.make({ id: "phasing" })] };
  },
  invisibility: wireInvisibility,
  unnaturalAura: (subject) => wireUnnaturalAura(subject) ?? wireHarm({ ...subject, kind: "aura" }),
  holdBreath: () => undefined,
  poisonUse: () => undefined,
};

/** What the pieces can say of an ability: by the rules of its name, or else by what its text tells. */
export function wire(subject: Subject): Wiring | undefined {
  const { kind, dialect } = subject;
  return (
    wireAffliction(subject) ??
    wireInSwarm(subject) ??
    ((kind && (dialect.wires[kind] ?? WIRES[kind])) ?? wireHarm)(subject)
  );
}
