import { startingGold } from "../../rules/advancement/record.ts";
import { inTrueForm } from "../../rules/common/body.ts";
import { counted, type Creature, type Profile } from "../../rules/engine/creature.ts";
import { type Feature, parseProfile } from "../../rules/engine/feature.ts";
import { coinCounter } from "../../rules/engine/possessions.ts";
import type { StoredCreature } from "../../stored/actor.ts";
import { keyed } from "../../stored/format.ts";
import { type ItemData, toItemData } from "../../stored/item.ts";
import { noCount } from "../documents/erased.ts";
import { replace } from "../platform/v14.ts";
import { rules } from "../rules.ts";
import { update } from "../sheets/bases.ts";
import type { Library } from "./library.ts";

const GOLD = coinCounter("gp");

/** The creature as it is stored: in its own body, with no effect on it, and with the features of lost levels. */
export function storedCreature(actor: Actor.Implementation): Creature {
  const stored = actor._source.system as unknown as StoredCreature;
  const { creatureType, subtypes, size, abilities, hitDice, hitPoints, baseAttack, saves, skills, speeds } = stored;
  const profile = parseProfile(rules().catalogue, {
    ...{ character: actor.type === "character", type: creatureType, subtypes, size, abilities, speeds },
    ...{ hitDice, hitPoints, baseAttack, saves, skills },
    levels: Object.values(stored.levels).map(({ increase, ...level }) => ({ ...level, ...(increase && { increase }) })),
    // Those of a module that is switched off are left out here.
    traits: inTrueForm(actor.creature).profile.traits,
  });
  const features = actor.items.contents.map(({ feature }) => feature);
  return { id: actor.uuid, name: actor.creature.name, profile, features, tally: stored.tally, running: [] };
}

export interface Extras {
  library?: Library;
  /** By feature id. */
  quantities?: ReadonlyMap<string, number>;
}

/** What a choice became has no entry, and takes the picture of the feature that asked for it. */
export function pictureOf(feature: Feature, { features }: Creature, library: Library | undefined): string {
  const giver = features.find(({ id }) => id === feature.origin?.by);
  return (library?.itemOf(feature) ?? (giver && library?.itemOf(giver)))?.img ?? toItemData(feature).img;
}

function itemDataOf(feature: Feature, creature: Creature, { library, quantities }: Extras): object {
  const entry = library?.itemOf(feature)?.toObject().system as Partial<ItemData["system"]> | undefined;
  const data = toItemData(feature, { quantity: quantities?.get(feature.id), price: entry?.price });
  return { ...data, img: pictureOf(feature, creature, library), system: { ...entry, ...data.system } };
}

/** Only what differs. */
function changesTo(actor: Actor.Implementation, before: Creature, after: Creature): Record<string, unknown> {
  const { levels, type, subtypes, size, speeds, abilities, hitPoints } = after.profile;
  const field = (name: keyof Profile, value: unknown, path: string = name): object =>
    JSON.stringify(before.profile[name]) === JSON.stringify(after.profile[name]) ? {} : { [`system.${path}`]: value };
  const counter = (name: string, value: number): object =>
    value === counted(before, name) ? {} : { [`system.tally.${name}`]: value > 0 ? value : noCount(actor) };
  return {
    ...field("levels", replace(keyed(levels.map((level) => ({ ...level, increase: level.increase ?? "" }))))),
    ...field("speeds", replace(speeds)),
    ...field("type", type, "creatureType"),
    ...field("subtypes", subtypes),
    ...field("abilities", abilities),
    ...field("hitPoints", hitPoints),
    ...field("size", size),
    ...counter("lostLevels", counted(after, "lostLevels")),
    ...counter(GOLD, counted(before, GOLD) + startingGold(after) - startingGold(before)),
  };
}

/** Makes the actor what `after` is. `before` is what `after` was worked out from. */
export async function storeCreature(
  actor: Actor.Implementation,
  before: Creature,
  after: Creature,
  extras: Extras = {},
): Promise<void> {
  const gone = before.features.filter((each) => !after.features.includes(each)).map(({ id }) => id);
  const gained = after.features.filter((each) => !before.features.includes(each));
  const unnamed = actor.items.filter(
    ({ type, model, id }) => type === "class" && !model.data.key && !gone.includes(id ?? ""),
  );
  // Records name their class by its key, which would otherwise follow its name.
  for (const item of unnamed) await update(item, { "system.key": item.feature.key });
  if (gone.length > 0) await actor.deleteEmbeddedDocuments("Item", gone);
  if (gained.length > 0) {
    const items = gained.map((feature) => itemDataOf(feature, after, extras));
    await actor.createEmbeddedDocuments("Item", items as never[], { keepId: true });
  }
  await update(actor, changesTo(actor, before, after));
}
