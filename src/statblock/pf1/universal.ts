import type { ActionInput } from "../../rules/engine/action.ts";
import { shove } from "../../rules/pf1/manoeuvres/shove.ts";
import { burn, rend, retaliation } from "../../rules/pf1/monsters/blows.ts";
import { attach, swallow, whileHolding } from "../../rules/pf1/monsters/holding.ts";
import { snare, sunWeakness } from "../../rules/pf1/monsters/snares.ts";
import { damage, heal } from "../../rules/third/injury/damage.ts";
import { after, alt, before, digits, find, findAll } from "../grammar/parser.ts";
import { DESCRIPTOR } from "../words/abilities.ts";
import { FIGURE } from "../words/figures.ts";
import { LABEL } from "../words/labels.ts";
import type { Dialect } from "../third/dialect.ts";
import { effectsOf } from "../third/harm.ts";
import { blowOf } from "../third/manoeuvres.ts";
import { carriersIn, dcOf, pieces, type Subject, type Wire } from "../third/subject.ts";
import { webAction } from "../third/universal.ts";

const gulletAc = after((input, at) => (LABEL(input, at)?.value === "ac" ? LABEL(input, at) : undefined), digits);
const gulletHp = alt(before(digits, FIGURE.hp), after(FIGURE.hp, digits));

function settled({ account }: Subject): void {
  for (const [index] of account.sentences.entries()) account.settle(index);
}

const wireRend: Wire = (subject) => {
  const effects = pieces(blowOf(subject, "slashing", 1.5));
  subject.account.settle(0);
  return effects.length > 0 ? { traits: [rend.make({ effects })] } : undefined;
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

const wireWeb: Wire = (subject) => {
  const dc = dcOf(subject, "con");
  subject.account.settle(0);
  return dc === undefined ? undefined : { actions: [webAction(subject, snare.make({ dc }))] };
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

function inSun(level: "sensitivity" | "blindness" | "powerlessness"): Wire {
  return (subject) => {
    settled(subject);
    return { traits: [sunWeakness.make({ level })] };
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
  lightSensitivity: inSun("sensitivity"),
  lightBlindness: inSun("blindness"),
  sunlight: inSun("powerlessness"),
};
