import { buff, inflictCondition } from "../../rules/common/buffs.ts";
import { modifier } from "../../rules/engine/modifiers.ts";
import type { Effect } from "../../rules/engine/pieces.ts";
import { cursedWound } from "../../rules/third/monsters/cursed-wound.ts";
import { onSight } from "../../rules/third/monsters/on-sight.ts";
import { berserk, ONCE_PROVOKED, rage } from "../../rules/third/monsters/rage.ts";
import { shadowBlend } from "../../rules/third/monsters/shadows.ts";
import { signed } from "../grammar/measures.ts";
import { alt, as, findAll, many, seq } from "../grammar/parser.ts";
import { PENALISED } from "../words/abilities.ts";
import { ABILITY } from "../words/common.ts";
import { POWER } from "../words/powers.ts";
import { harmOf } from "./harm.ts";
import { actionOf, threatOf, wireHarm } from "./special-attacks.ts";
import { pieces, type Wire } from "./subject.ts";

const change = seq(signed, many(alt(ABILITY, PENALISED, as(POWER.bonusTo, "")), 8));

/** A rage that a wound sets off. */
export const wireRage: Wire = (subject) => {
  const { account } = subject;
  if (!account.says(POWER.hurtInCombat)) return wireHarm(subject);
  const traits = account.sentences
    .flatMap((sentence) => findAll(change, sentence))
    .flatMap(([value, figures]) => figures.filter(Boolean).map((to) => modifier.make({ to, value })));
  const duration = account.says(POWER.forTheFight) ? account.peek("lasting")?.duration : undefined;
  if (traits.length === 0 || (!duration && !account.says(POWER.toTheDeath))) return undefined;
  account.settleWith(POWER.hurtInCombat, POWER.toTheDeath, POWER.forTheFight, POWER.cannotStop, change);
  const usesPerDay = account.take("usesPerDay")?.value;
  const effects = pieces([rage.make({ traits: pieces(traits), duration })]);
  return {
    traits: [berserk.make({ optional: usesPerDay !== undefined || account.says(POWER.mayChoose) })],
    actions: [
      { nature: "ex", activation: "free", range: { type: "personal" }, when: ONCE_PROVOKED, usesPerDay, effects },
    ],
  };
};

/** What befalls whoever sees the creature, once in a while. */
export const wireSight: Wire = (subject) => {
  const { account, dialect } = subject;
  const immunity = account.peek("immunity");
  const harm = immunity && account.says(POWER.atSight) && account.says(POWER.saveOrNot) && harmOf(account, dialect);
  if (!harm) return wireHarm(subject);
  // Its line and its paragraph may each give the range, in other words.
  const reaches = [...account.all("range"), ...account.all("area"), ...account.all("distance")];
  const feet = reaches[0]?.value;
  account.use(...reaches.filter(({ value }) => value === feet));
  const action = actionOf(subject, threatOf(subject, harm));
  account.take("kin");
  account.settleWith(POWER.saveOrNot, POWER.floorAtZero);
  const range = feet === undefined ? { type: "unlimited" as const } : { type: "fixed" as const, feet };
  return {
    traits: [onSight.make({})],
    actions: [{ ...action, activation: "free", area: undefined, range }],
    partial: harm.isOpenEnded,
  };
};

export const wireCursedWound: Wire = ({ account }) => {
  const check = account.says(POWER.levelCheck) && account.says(POWER.neverHeals) && account.take("dc")?.value;
  if (!check) return undefined;
  account.settleWith(POWER.levelCheck, POWER.neverHeals);
  return { rider: [cursedWound.make({ check })], carriers: ["melee"] };
};

export const wireShadowBlend: Wire = ({ account, nature = "su" }) => {
  if (!account.says(POWER.intoShadows)) return undefined;
  const isInvisible = account.says(POWER.invisible);
  const traits = pieces([shadowBlend.make({ hides: !isInvisible })]);
  const effect: Effect = isInvisible ? inflictCondition.make({ id: "invisible", traits }) : buff.make({ traits });
  const activation = account.peek("activation")?.id ?? "standard";
  account.settleWith(POWER.intoShadows, POWER.ofShadows);
  return { actions: [{ nature, activation, range: { type: "personal" }, effects: pieces([effect]) }] };
};
