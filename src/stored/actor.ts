import type { Ability, Creature, Size } from "../rules/engine/creature.ts";
import { english } from "../rules/engine/message.ts";
import { footprintOf } from "../rules/common/sizes.ts";
import { SQUARE } from "../rules/engine/geometry.ts";
import { FORMAT, keyed, type StoredText, storeText } from "./format.ts";
import { CREATURE_ICONS, tokenPath } from "./icons.ts";
import { type ItemData, type ItemExtras, toItemData } from "./item.ts";

export interface StoredLevel {
  classId: string;
  hitPoints: number;
  increase: Ability | "";
  skills: Record<string, number>;
  build?: Record<string, unknown> | undefined;
}

/** An Actor's `system`. */
export interface StoredCreature {
  format: number;
  ruleset: string;
  label: StoredText;
  creatureType: string;
  subtypes: string[];
  size: Size;
  alignment: string;
  abilities: Record<Ability, number | null>;
  hitDice: number;
  hitPoints: number;
  baseAttack: number;
  saves: Record<string, number>;
  skills: Record<string, number>;
  speeds: Record<string, number>;
  reach: number;
  challenge: number | null;
  levels: Record<string, StoredLevel>;
  traits: Record<string, unknown>;
  tally: Record<string, number>;
  /** The text that it was imported from. */
  statBlock: string;
}

export interface ActorData {
  name: string;
  type: "character" | "npc";
  img: string;
  system: StoredCreature;
  items: ItemData[];
  prototypeToken: ReturnType<typeof prototypeTokenOf>;
}

/** On a compendium's actor, since an index holds none of its items. */
export interface BestiaryFlags {
  abilities: StoredText[];
}

export interface ActorExtras {
  ruleset: string;
  icon?: string | undefined;
  alignment?: string | undefined;
  statBlock?: string | undefined;
  /** Its token has vision, as a character's always has. */
  sighted?: boolean;
  /** By feature id. */
  items?: Record<string, ItemExtras> | undefined;
}

// Foundry's token display modes and dispositions.
const HOVER = 30;
const OWNER = 40;
const ALWAYS = 50;
const FRIENDLY = 1;
const HOSTILE = -1;

/** How a token starts out. A monster's bars are for the GM alone. */
export function tokenDefaults(character: boolean): Record<string, unknown> {
  return {
    actorLink: character,
    disposition: character ? FRIENDLY : HOSTILE,
    displayName: HOVER,
    displayBars: character ? ALWAYS : OWNER,
    bar1: { attribute: "hp" },
    bar2: { attribute: "pp" },
    sight: { enabled: character },
  };
}

export function squaresOf(size: Size): number {
  return footprintOf(size) / SQUARE;
}

function prototypeTokenOf({ name, profile }: Creature, src: string): Record<string, unknown> {
  const side = squaresOf(profile.size);
  return { ...tokenDefaults(profile.character), name: english(name), texture: { src }, width: side, height: side };
}

/** The data from which Foundry creates or imports the Actor. Running effects are not part of it. */
export function toActorData(creature: Creature, extras: ActorExtras): ActorData {
  const { character, type, levels, traits, ...figures } = creature.profile;
  const img = tokenPath(extras.icon ?? CREATURE_ICONS[type] ?? "barbute");
  return {
    name: english(creature.name),
    type: character ? "character" : "npc",
    img,
    system: {
      ...figures,
      format: FORMAT,
      ruleset: extras.ruleset,
      label: storeText(creature.name),
      creatureType: type,
      alignment: extras.alignment ?? figures.alignment ?? "",
      levels: keyed(levels.map((level) => ({ ...level, increase: level.increase ?? "" }))),
      traits: keyed(traits),
      tally: { ...creature.tally },
      statBlock: extras.statBlock ?? "",
    },
    items: creature.features.map((feature) =>
      toItemData(feature, { ...extras.items?.[feature.id], ruleset: extras.ruleset }),
    ),
    prototypeToken: { ...prototypeTokenOf(creature, img), ...(extras.sighted && { sight: { enabled: true } }) },
  };
}
