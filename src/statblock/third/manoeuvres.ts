import { quality } from "../../rules/common/qualities.ts";
import { SIZE_TABLE } from "../../rules/common/sizes.ts";
import { PHYSICAL_TYPES } from "../../rules/common/damage-types.ts";
import type { ActionInput } from "../../rules/engine/action.ts";
import { modifierOf } from "../../rules/engine/creature.ts";
import { modifier } from "../../rules/engine/modifiers.ts";
import type { Effect } from "../../rules/engine/pieces.ts";
import { damage } from "../../rules/third/injury/damage.ts";
import { constrict, improvedGrab } from "../../rules/third/manoeuvres/grab.ts";
import { tripOnHit } from "../../rules/third/manoeuvres/trip.ts";
import { afterHits } from "../../rules/third/monsters/after-hits.ts";
import { count } from "../grammar/measures.ts";
import { after, before, digits, find, findAll } from "../grammar/parser.ts";
import { LABEL } from "../words/labels.ts";
import { POWER } from "../words/powers.ts";
import { WEAPON } from "../words/weapons.ts";
import { effectsOf } from "./harm.ts";
import { attacksWith, carriersIn, dcOf, largestOf, pieces, type Subject, type Wiring } from "./subject.ts";
import { weaponKey } from "./weapon-facts.ts";

const CHARGE_BONUS = 2;

export const gulletAc = after((input, at) => (LABEL(input, at)?.value === "ac" ? LABEL(input, at) : undefined), digits);

function holding({ dialect }: Subject): ActionInput {
  return { nature: "ex", when: [dialect.holding], maxTargets: 1 };
}

/** The damage of its first sentence that has any, which is of this type unless it says. Strength is in the figure. */
export function blowOf({ account, dialect, header, kind }: Subject, usual: string, strength = 0): Effect[] {
  const all = account.facts
    .filter((each) => each.is === "damage" || each.is === "dice")
    .filter(({ sentence }) => kind !== "swallow" || !account.isSettled(sentence));
  const blows = all.filter(({ sentence }) => sentence === all[0]?.sentence);
  // A paragraph tells again what the line's parenthesis gave.
  const again = all.filter((each) => blows.some(({ amount }) => amount === each.amount));
  if (blows[0]) account.use(...account.facts.filter(({ is }) => is === "trigger" || is === "eachRound"));
  for (const { sentence } of again) account.settle(sentence);
  const bonus = modifierOf(header.profile.abilities.str);
  return blows.flatMap((each, index) => {
    const told = again.find(
      (other) => other.is === "damage" && other.amount === each.amount && other.type !== undefined,
    );
    const physical = PHYSICAL_TYPES.find((id) => told?.is === "damage" && told.type === id);
    if (!physical && each.is === "damage" && each.type !== undefined && each.type !== usual)
      return effectsOf(account, [each], dialect);
    const type = physical ?? usual;
    const [dice = "", printed = "0"] = each.amount.split(/(?=[+-])/);
    const share = [strength, 1, 1.5, 0.5].find((part) => Math.floor(bonus * part) === Number(printed));
    const follows = index === 0 && strength > 0 && bonus > 0 && share !== undefined;
    return [damage.make(follows ? { amount: dice, type, strength: share } : { amount: each.amount, type })];
  });
}

function triggered({ account }: Subject, id: string): boolean {
  return account.all("trigger").some((each) => each.id === id);
}

export function wireGrab(subject: Subject): Wiring {
  const { account, kind } = subject;
  // The largest creature that it can tow is not the largest that it can grab.
  account.disregard(POWER.tows);
  const largest = largestOf(subject) ?? (kind === "attach" ? "colossal" : undefined);
  const grab = improvedGrab.make({ ...(largest && { largest }), ...(kind === "attach" && { certain: true }) });
  account.use(...account.all("trigger"));
  const rider = triggered(subject, "twoHits") ? afterHits.make({ effects: pieces([grab]) }) : grab;
  const [hit] = account.all("trigger");
  if (hit) account.settle(hit.sentence);
  return { rider: [rider], carriers: carriersIn(subject, (hit?.sentence ?? 0) + 1) };
}

export function wireTrip(subject: Subject): Wiring {
  const { abilities, size } = subject.header.profile;
  const own = modifierOf(abilities.str) + 4 * SIZE_TABLE[size].step;
  const bonus = (subject.account.take("checkModifier")?.value ?? own) - own;
  subject.account.settle(0);
  return { rider: [tripOnHit.make({ bonus })], carriers: carriersIn(subject, 1) };
}

export function wireConstrict(subject: Subject): Wiring {
  const effects = pieces(blowOf(subject, find(POWER.impale, subject.words) ? "piercing" : "bludgeoning", 1));
  for (const { sentence } of subject.account.all("trigger")) if (sentence < 2) subject.account.settle(sentence);
  return { actions: [{ ...holding(subject), activation: "attack", effects: pieces([constrict.make({ effects })]) }] };
}

export function wireRend(subject: Subject): Wiring | undefined {
  const effects = pieces(blowOf(subject, "slashing", 1.5));
  const carriers = carriersIn(subject);
  if (effects.length === 0) return undefined;
  for (const { id, sentence } of subject.account.all("trigger")) if (id === "twoHits") subject.account.settle(sentence);
  // One that follows a won grapple check is a constriction by another name.
  if (triggered(subject, "special")) return wireConstrict(subject);
  return { rider: [afterHits.make({ effects })], carriers: carriers.length > 0 ? carriers : ["claw"] };
}

/** Two more claws against a foe that it holds. */
export function wireRake(subject: Subject): Wiring | undefined {
  const { account, header } = subject;
  const [effects, total] = [pieces(blowOf(subject, "slashing", 1)), account.take("attackBonus")?.value];
  const shots = account.sentences.flatMap((each) => findAll(before(count, WEAPON), each))[0] ?? 2;
  if (effects.length === 0 || total === undefined) return undefined;
  const { baseAttack = 0, abilities, size } = header.profile;
  const bonus = total - baseAttack - modifierOf(abilities.str) - SIZE_TABLE[size].modifier;
  account.settle(0);
  return {
    traits: [quality.make({ id: "rake" })],
    actions: [
      {
        ...holding(subject),
        nature: "weapon",
        activation: "free",
        range: { type: "reach" },
        shots,
        attack: { ability: "str", bonus },
        effects,
      },
    ],
  };
}

/** Trample, crush and tail sweep: a blow on smaller creatures, who may dodge it. */
export function wireOverrun(subject: Subject): Wiring | undefined {
  if (subject.kind === "crush" && triggered(subject, "special")) return wireConstrict(subject);
  const { account, kind, header } = subject;
  const { str } = header.profile.abilities;
  const printed = blowOf(subject, "bludgeoning", 1.5);
  const [dice, sweep] =
    kind === "trample" ? [subject.slam] : (subject.dialect.byDragonSize[`${kind ?? ""} ${header.profile.size}`] ?? []);
  const usual = dice && str !== null ? [damage.make({ amount: dice, type: "bludgeoning", strength: 1.5 })] : [];
  const effects = printed.length > 0 ? printed : usual;
  const dc = effects.length > 0 ? dcOf(subject, kind === "trample" ? "str" : "con") : undefined;
  if (dc === undefined) return undefined;
  const largest = largestOf(subject);
  const smaller = { trample: 1, crush: 3, tailSweep: 4 }[kind as string] ?? 1;
  const feet = account.take("area")?.value ?? account.take("distance")?.value ?? sweep;
  account.take("save");
  account.take("result");
  const action: ActionInput = {
    ...{ nature: "ex", activation: kind === "trample" ? "full" : "standard", effects: pieces(effects) },
    ...(feet && { range: { type: "personal" }, area: { shape: kind === "tailSweep" ? "halfCircle" : "burst", feet } }),
    affects: [largest ? `@foe.size<=${SIZE_TABLE[largest].step}` : `@foe.size<=@size-${smaller}`],
    save: { type: "ref", dc, onSuccess: kind === "crush" ? "negates" : "half" },
  };
  // The GM tracks those whom a crush pins.
  return { actions: [action], partial: kind === "crush" || (kind === "tailSweep" && !feet) };
}

/** Its damage takes the place of the weapon's own on a charge. */
export function wireCharge(subject: Subject): Wiring | undefined {
  const rider = blowOf(subject, "piercing").map((effect) => ({ ...effect, when: ["charge"] }));
  if (rider.length === 0) return undefined;
  const named = carriersIn(subject);
  const carriers = named.length > 0 ? named : ["gore"];
  return { rider, carriers, replacesOnCharge: true, ...chargeBonus(subject, carriers) };
}

/** A weapon that the attack lines print only as a secondary one charges at the better bonus that the ability gives. */
function chargeBonus(subject: Subject, carriers: readonly string[]): Wiring {
  const total = subject.account.take("attackBonus")?.value;
  const attacks = total === undefined ? [] : attacksWith(subject, carriers);
  const [first] = attacks;
  // Pathfinder's figure counts what any charge gives.
  const usual =
    Math.max(...attacks.flatMap(({ bonuses }) => bonuses)) + (subject.dialect.hasUniversalRules ? CHARGE_BONUS : 0);
  const value = (total ?? 0) - usual;
  if (!first || !Number.isFinite(value) || value <= 0) return {};
  return { traits: [modifier.make({ to: "attack", value, when: ["charge", `feature:${weaponKey(first)}`] })] };
}

export function wirePowerfulBite({ account }: Subject): Wiring | undefined {
  if (!account.says(POWER.twiceStrength)) return undefined;
  account.settleWith(POWER.twiceStrength);
  return { rider: [], carriers: ["bite"], strength: 2 };
}

/** What it takes each round from a foe that it holds. */
export function wireBloodDrain(subject: Subject): Wiring | undefined {
  const { account, dialect } = subject;
  const loss = account.peek("abilityLoss");
  if (!loss) return undefined;
  account.use(...account.facts.filter(({ is }) => is === "trigger" || is === "eachRound"));
  return {
    actions: [{ ...holding(subject), activation: "free", effects: pieces(effectsOf(account, [loss], dialect)) }],
  };
}
