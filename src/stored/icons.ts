import type { FeatureType } from "../rules/engine/feature.ts";
import { SYSTEM_ID } from "./format.ts";

// Names are those of game-icons.net. The build draws each one that is named here or in a pack.

/** A square picture for an item or a status. */
export function iconPath(name: string): string {
  return `systems/${SYSTEM_ID}/icons/${name}.svg`;
}

/** A round picture for a token. */
export function tokenPath(name: string): string {
  return `systems/${SYSTEM_ID}/tokens/${name}.svg`;
}

export const FEATURE_ICONS: Record<FeatureType, string> = {
  weapon: "broadsword",
  armor: "breastplate",
  gear: "knapsack",
  ability: "star-swirl",
  spell: "spell-book",
  power: "psychic-waves",
  feat: "medal",
  class: "black-book",
  race: "person",
  background: "scroll-unfurled",
  buff: "upgrade",
};

export const CREATURE_ICONS: Record<string, string> = {
  aberration: "spiked-tentacle",
  animal: "wolf-head",
  construct: "rock-golem",
  dragon: "dragon-head",
  elemental: "whirlwind",
  fey: "fairy",
  giant: "ogre",
  humanoid: "barbute",
  magicalBeast: "griffin-symbol",
  monstrousHumanoid: "minotaur",
  ooze: "slime",
  outsider: "daemon-skull",
  plant: "carnivorous-plant",
  undead: "skeleton",
  vermin: "scorpion",
};

export const CONDITION_ICONS: Record<string, string> = {
  abilityDamaged: "broken-bone",
  abilityDrained: "broken-heart",
  antimagic: "cancel",
  asleep: "night-sleep",
  bleed: "blood",
  broken: "broken-shield",
  sunlit: "sunbeams",
  blinded: "blindfold",
  blownAway: "tornado",
  dominated: "puppet",
  polymorphed: "transform",
  charging: "charging-bull",
  charmed: "charm",
  checked: "halt",
  commanded: "puppet",
  confused: "misdirection",
  cowering: "despair",
  dazed: "star-swirl",
  dazzled: "sun",
  dead: "death-skull",
  deafened: "hearing-disabled",
  delaying: "sands-of-time",
  disabled: "arm-sling",
  dismissed: "magic-swirl",
  dying: "bleeding-wound",
  energyDrained: "life-tap",
  entangled: "spider-web",
  ethereal: "magic-portal",
  exhausted: "tired-eye",
  fascinated: "spiral-bloom",
  fatigued: "sleepy",
  fightingDefensively: "sword-clash",
  flatFooted: "surprised",
  frightened: "terror",
  gaseous: "fog",
  grappled: "grab",
  grappling: "grab",
  helpless: "handcuffed",
  incorporeal: "ghost",
  invisible: "invisible",
  knockedDown: "foot-trip",
  manifested: "floating-ghost",
  nauseated: "vomiting",
  eyesAverted: "semi-closed-eye",
  eyesClosed: "sight-disabled",
  gazeVeiled: "hooded-figure",
  squeezing: "contract",
  bound: "handcuffs",
  nullPsionics: "brain-freeze",
  panicked: "screaming",
  paralyzed: "frozen-body",
  petrified: "stone-bust",
  pinned: "imprisoned",
  psionicFocus: "third-eye",
  prone: "falling",
  readied: "on-sight",
  shaken: "worried-eyes",
  sickened: "stomach",
  stable: "bandaged",
  staggered: "knee-cap",
  stunned: "knocked-out-stars",
  summoned: "pentacle",
  surprised: "hazard-sign",
  totalDefence: "shield-reflect",
  turned: "holy-symbol",
  unconscious: "coma",
  withdrawing: "run",
};

/** For running effects that are no condition. */
export const RUNNING_ICONS = {
  poison: "poison-bottle",
  disease: "virus",
  tempHp: "heart-shield",
  timer: "hourglass",
  other: "aura",
};
