import { msg, term } from "../../../rules/engine/message.ts";
import type { StoredCreature } from "../../../stored/actor.ts";
import { say } from "../../i18n.ts";
import { rules } from "../../rules.ts";
import { COUNT, numberField } from "../fields.ts";
import type { RowSource } from "../row-cache.ts";
import { label, sentence, sortedByName } from "../words.ts";
import { deedsOf, favouritesOf } from "./combat.ts";
import { commonActionsOf } from "./common.ts";
import { conditionsOf, effectsOf } from "./effects.ts";
import { gearOf, possessionsOf, purseOf } from "./gear.ts";
import { growthOf, levelsOf } from "./levels.ts";
import { magicOf, spellbooksOf } from "./magic.ts";
import { traitsView } from "./pieces.ts";
import { profileOf } from "./profile.ts";
import { type ItemRow, itemRow, ownedOf, type Owner, ownerOf } from "./rows.ts";
import { otherChecksOf, skillsOf } from "./skills.ts";
import { stancesOf } from "./stances.ts";
import { statBlockOf } from "./stat-block.ts";
import { vitalsOf } from "./vitals.ts";

const ROWS_AT_A_GLANCE = 10;
const REST_ICONS: Record<string, string> = { short: "mug-hot", bed: "bed" };

export function storedOf(actor: Actor.Implementation): StoredCreature {
  return actor._source.system as object as StoredCreature;
}

function rowsOf(owner: Owner, ...types: string[]): ItemRow[] {
  return sortedByName(ownedOf(owner, ...types)).flatMap((feature) =>
    owner.listed(feature.id, () => [itemRow(feature, owner)]),
  );
}

function effectsPart(owner: Owner): object {
  const { actor, figures, listed } = owner;
  return {
    stances: stancesOf(figures),
    // Each of these two long folds is kept or drawn whole, like one row.
    common: listed("fold:common", () => [{ groups: commonActionsOf(figures) }])[0],
    tickable: listed("fold:conditions", () => [{ conditions: conditionsOf(figures) }])[0],
    effects: effectsOf(actor),
    buffs: rowsOf(owner, "buff"),
  };
}

function combatPart(owner: Owner): object {
  const deeds = deedsOf(owner);
  const rows = [...deeds.attacks, ...deeds.actions, ...deeds.groups.flatMap((group) => group.rows)];
  return { ...deeds, ...effectsPart(owner), crowded: rows.length > ROWS_AT_A_GLANCE };
}

function magicPart(owner: Owner): object {
  const prepares = spellbooksOf(owner).some((book) => book.prepares);
  return {
    magic: magicOf(owner),
    prepares,
    magicTypes: (["spell", "power"] as const).filter((type) => !rules().display.lacks.includes(type)),
  };
}

function traitsPart({ actor, figures }: Owner, editing: boolean): object {
  return { traits: traitsView(storedOf(actor).traits, editing ? undefined : figures.scope) };
}

function levelsPart(owner: Owner): object {
  const { actor, figures } = owner;
  const stored = storedOf(actor);
  return {
    classes: rowsOf(owner, "class").map((row) => ({ ...row, isClass: true })),
    xp:
      actor.type === "character" && numberField("system.tally.xp", say(msg("Lasting.xp")), stored.tally.xp ?? 0, COUNT),
    levels: levelsOf(figures, stored),
  };
}

function profilePart({ actor }: Owner, editing: boolean): object {
  return { profile: editing && profileOf(storedOf(actor)), statBlock: storedOf(actor).statBlock };
}

const TABS = {
  combat: combatPart,
  magic: magicPart,
  skills: ({ actor, figures, listed }: Owner) => ({
    skills: listed("skills", () => skillsOf(figures, storedOf(actor))),
    otherChecks: otherChecksOf(figures),
  }),
  features: (owner: Owner, editing: boolean) => ({
    origins: rowsOf(owner, "race", "background"),
    abilityRows: rowsOf(owner, "ability"),
    feats: rowsOf(owner, "feat"),
    ...traitsPart(owner, editing),
  }),
  gear: gearOf,
  levels: levelsPart,
  profile: profilePart,
};
export const TAB_IDS = Object.keys(TABS) as (keyof typeof TABS)[];

function frame({ figures }: Owner): object {
  const rests = [...rules().rests].map(([id, { seconds }]) => ({
    id,
    icon: REST_ICONS[id] ?? "moon",
    label: label("restFor", { name: sentence(term("Rest", id)), time: { seconds } }),
  }));
  return { rests, growth: growthOf(figures), training: rules().display.training };
}

/** Only the tab in view is worked out, so that a wound does not redraw a spellbook. */
export function characterView(
  actor: Actor.Implementation,
  editing: boolean,
  wanted: string | undefined,
  listed: RowSource,
): { tab: string } {
  const owner = ownerOf(actor, listed);
  const ids = TAB_IDS.filter((id) => id !== "magic" || editing || spellbooksOf(owner).length > 0);
  const tab = ids.find((id) => id === wanted) ?? "combat";
  return {
    ...frame(owner),
    ...vitalsOf(owner.figures, storedOf(actor), owner.pools),
    ...TABS[tab](owner, editing),
    ...{
      favourites: favouritesOf(owner),
      tabs: ids.map((id) => ({ id, label: label(`Tab.${id}`), active: id === tab })),
    },
    tab,
  };
}

export function npcView(actor: Actor.Implementation, editing: boolean): object {
  const owner = ownerOf(actor);
  const vitals = vitalsOf(owner.figures, storedOf(actor), owner.pools);
  const skills = skillsOf(owner.figures, storedOf(actor));
  const manual = actor.items.contents.map(({ feature }) => feature).filter(({ automated }) => !automated);
  return {
    ...{ ...frame(owner), ...vitals, ...effectsPart(owner), ...magicPart(owner), ...levelsPart(owner) },
    ...{ ...traitsPart(owner, editing), ...profilePart(owner, editing) },
    skills,
    block: statBlockOf(owner, vitals, skills, editing),
    feats: editing && rowsOf(owner, "feat"),
    possessions: possessionsOf(owner),
    purse: purseOf(owner),
    manual: manual.map(({ id, name }) => ({ itemId: id, label: say(name) })),
  };
}
