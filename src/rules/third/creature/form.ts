import { inTrueForm, isGear, isNaturalWeapon, withoutLostRoutines } from "../../common/body.ts";
import { ABILITIES, type Creature, type Form, type Profile } from "../../engine/creature.ts";
import { modifier } from "../../engine/modifiers.ts";
import type { Trait } from "../../engine/pieces.ts";
import type { Settings } from "../../engine/snapshot.ts";
import { isSuppressed } from "../magic/antimagic.ts";
import { keptLevels } from "./scores.ts";

export function isNaturalArmor(trait: Trait): boolean {
  return modifier.is(trait) && trait.to === "ac" && trait.type === "natural";
}

/** The form that a creature is in, unless a field suppresses it. */
export function formOf({ running }: Creature, settings: Settings): Form | undefined {
  const worn = running.findLast(({ form }) => form);
  if (!worn) return undefined;
  return isSuppressed(new Set(running.flatMap(({ conditions }) => conditions)), worn.nature, settings)
    ? undefined
    : worn.form;
}

function profileIn(own: Creature, form: Form): Profile {
  const profile = { ...own.profile, ...form.profile };
  if (form.whole) return profile;
  const abilities = { ...own.profile.abilities };
  for (const ability of ABILITIES.slice(0, 3)) {
    // The form's score replaces what levels added to the creature's own.
    const increases = keptLevels(own).filter(({ increase }) => increase === ability).length;
    const score = profile.abilities[ability];
    abilities[ability] = score === null ? null : score - increases;
  }
  const traits = [...own.profile.traits.filter((trait) => !isNaturalArmor(trait)), ...(form.profile.traits ?? [])];
  return { ...profile, abilities, traits };
}

/** 35-POLY-1, 35-POLY-2, 35-POLY-4: the creature in the body that it has now. Nothing stored is touched. */
export function shaped(creature: Creature, settings: Settings): Creature {
  const form = formOf(creature, settings);
  if (!form && !creature.trueForm) return creature;
  const own = inTrueForm(creature);
  if (!form) return own;
  const kept = own.features
    .filter((feature) => (form.whole ? isGear(feature) : !isNaturalWeapon(feature)))
    .filter((feature) => !form.features.some(({ id }) => id === feature.id))
    .map((feature) =>
      form.melds && isGear(feature) && !(form.keepsWorn && feature.type === "gear")
        ? { ...feature, active: false }
        : feature,
    );
  const trueForm = { profile: own.profile, features: own.features };
  return {
    ...own,
    profile: profileIn(own, form),
    features: withoutLostRoutines([...kept, ...form.features]),
    trueForm,
  };
}
