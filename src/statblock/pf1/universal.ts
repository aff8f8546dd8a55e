import { grantedSpeed } from "../../rules/common/granted-speed.ts";
import { sense } from "../../rules/common/senses.ts";
import { SIZE_TABLE } from "../../rules/common/sizes.ts";
import type { ActionInput } from "../../rules/engine/action.ts";
import { shove } from "../../rules/pf1/manoeuvres/shove.ts";
import { burn, rend, retaliation } from "../../rules/pf1/monsters/blows.ts";
import { attach, whileHolding } from "../../rules/pf1/monsters/holding.ts";
import { snare, sunWeakness } from "../../rules/pf1/monsters/snares.ts";
import { assumeForm } from "../../rules/pf1/spells/forms.ts";
import { damage, heal } from "../../rules/third/injury/damage.ts";
import { swallow } from "../../rules/third/monsters/swallow.ts";
import { count } from "../grammar/measures.ts";
import { after, alt, before, digits, find, findAll, many, mark, parseAll, seq } from "../grammar/parser.ts";
import { shifting } from "../third/shapes.ts";
import { DESCRIPTOR } from "../words/abilities.ts";
import { FIGURE } from "../words/figures.ts";
import type { Dialect } from "../third/dialect.ts";
import { effectsOf } from "../third/harm.ts";
import { blowOf, gulletAc } from "../third/manoeuvres.ts";
import { attacksWith, carriersIn, dcOf, pieces, type Subject, type Wire } from "../third/subject.ts";
import { webAction } from "../third/universal.ts";
import { weaponKey } from "../third/weapon-facts.ts";
import { POWER } from "../words/powers.ts";
import { WEAPON } from "../words/weapons.ts";

const gulletHp = alt(before(digits, FIGURE.hp), after(FIGURE.hp, digits));

function settled({ account }: Subject): void {
  for (const [index] of account.sentences.entries()) account.settle(index);
}

const wireRend: Wire = (subject) => {
  const effects = pieces(blowOf(subject, "slashing", 1.5));
  const [figures] = subject.account.sentences;
  const [hits = 2, weapon = "claw"] = (figures && find(seq(count, WEAPON), figures)) ?? [];
  const [attack] = attacksWith(subject, [weapon]);
  subject.account.settle(0);
  if (effects.length === 0) return undefined;
  return { traits: [rend.make({ effects, hits, feature: attack && weaponKey(attack) })], partial: !attack };
};

const wireSwallow: Wire = (subject) => {
  const [figures] = subject.account.sentences;
  const effects = pieces(blowOf(subject, "bludgeoning"));
  if (!figures) return undefined;
  subject.account.settle(0);
  const effect = swallow.make({ effects, ac: find(gulletAc, figures), hitPoints: find(gulletHp, figures) });
  return { actions: [{ nature: "ex", when: ["self:grappled"], maxTargets: 1, effects: pieces([effect]) }] };
};

const wireBurn: Wire = (subject) => {
  const [fire] = blowOf(subject, "fire").filter(damage.is);
  const effect = fire && burn.make({ amount: fire.amount, dc: dcOf(subject, "con") });
  return effect && { rider: [effect], carriers: ["melee"], traits: [retaliation.make({ effects: pieces([effect]) })] };
};

const wireBloodDrain: Wire = ({ account, dialect }) => {
  const loss = account.peek("abilityLoss");
  if (!loss) return undefined;
  account.settle(loss.sentence);
  return { traits: [whileHolding.make({ effects: pieces(effectsOf(account, [loss], dialect)) })] };
};

/** Cutting the web, and the penalty on bursting it, are left to the GM. */
const wireWeb: Wire = (subject) => {
  const dc = dcOf(subject, "con");
  subject.account.settle(0);
  return dc === undefined ? undefined : { actions: [webAction(subject, snare.make({ dc }))], partial: true };
};

function wireShove(pull: boolean): Wire {
  return (subject) => {
    const feet = subject.account.take("distance")?.value;
    return feet ? { rider: [shove.make({ feet, pull })], carriers: carriersIn(subject, 1) } : undefined;
  };
}

/** It heals one side and harms the other: the living, or the undead. */
const wireChannel: Wire = (subject) => {
  const { account, words } = subject;
  const [amount, usesPerDay] = [account.take("dice")?.amount, account.take("usesPerDay")?.value];
  const dc = dcOf(subject, "cha");
  if (!amount) return undefined;
  const energy = findAll(DESCRIPTOR, words).includes("negative") ? "negative" : "positive";
  const [undead, living] = [["foe:type:undead"], ["!foe:type:undead", "!foe:type:construct"]];
  const [healed, harmed] = energy === "positive" ? [living, undead] : [undead, living];
  const variants = [
    { id: "heal", name: { en: "Heal", fr: "Soigner" }, effects: pieces([heal.make({ amount, when: healed })]) },
    {
      ...{ id: "harm", name: { en: "Harm", fr: "Blesser" }, save: { type: "will", dc, onSuccess: "half" as const } },
      effects: pieces([damage.make({ amount, type: "untyped", when: harmed })]),
    },
  ];
  const area = { shape: "burst", feet: 30 } as const;
  const action: ActionInput = {
    nature: "su",
    descriptors: ["channel", energy],
    range: { type: "personal" },
    area,
    usesPerDay,
    variants,
  };
  return { actions: [action] };
};

const ofHumanoids = many(alt(POWER.ofHumanoids, mark(",;")), 12);
const byAlterSelf = seq(ofHumanoids, POWER.alterSelf, ofHumanoids);

/** A change of shape that works as alter self, with no change to its scores. Those by other spells stay as text. */
const wireChangeShape: Wire = (subject) => {
  const [figures] = subject.account.sentences;
  const own = SIZE_TABLE[subject.header.profile.size].step;
  if (!figures || !parseAll(byAlterSelf, figures) || own > 1 || own < -2) return undefined;
  subject.account.settle(0);
  const upTo = pieces([
    sense.make({ sense: "darkvision", feet: 60 }),
    ...(["lowLight", "scent"] as const).map((each) => sense.make({ sense: each })),
    grantedSpeed.make({ mode: "swim", feet: 30 }),
  ]);
  const sizes = { smallest: Math.max(-1, own - 1), largest: Math.min(0, own + 1) };
  return shifting(subject, assumeForm.make({ types: ["humanoid"], ...sizes, upTo }));
};

function inSun(level: "sensitivity" | "blindness" | "powerlessness"): Wire {
  return (subject) => {
    settled(subject);
    // The piece knows only the sun.
    const partial = level === "powerlessness" && subject.account.says(POWER.brightLight);
    return { traits: [sunWeakness.make({ level })], partial };
  };
}

/** The universal monster rules for which Pathfinder has pieces of its own. */
export const WIRES: Dialect["wires"] = {
  ...{
    rend: wireRend,
    swallow: wireSwallow,
    burn: wireBurn,
    bloodDrain: wireBloodDrain,
    web: wireWeb,
    channel: wireChannel,
  },
  ...{ push: wireShove(false), pull: wireShove(true) },
  attach: (subject) => {
    subject.account.settle(0);
    return { rider: [attach.make({})], carriers: carriersIn(subject, 1) };
  },
  changeShape: wireChangeShape,
  lightSensitivity: inSun("sensitivity"),
  lightBlindness: inSun("blindness"),
  sunlight: inSun("powerlessness"),
};
