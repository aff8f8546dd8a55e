import * as v from "valibot";
import { tagSchema } from "./damage-types.ts";
import type { Feature } from "../engine/feature.ts";
import { english, InputError, list, msg, term, type Text } from "../engine/message.ts";
import { defineTrait, type Trait } from "../engine/pieces.ts";
import { choiceSchema, countSchema, idSchema, textSchema, traitListSchema } from "../engine/schema.ts";
import type { Use } from "../engine/use.ts";

const MOST_WORTH = 10;
/** In gold: for the square of an item's worth, and for the fine make that magic needs. */
const PRICES = { weapon: { magic: 2000, make: 300 }, armor: { magic: 1000, make: 150 } };

/** A bonus or a special ability, as an entry of its own. It does nothing until it is put on a weapon or on armour. */
export const enchantment = defineTrait({
  kind: "enchantment",
  fields: {
    on: choiceSchema("Enchanting.On", ["weapon", "armor"]),
    enhancement: v.optional(countSchema, 0),
    /** The enhancement bonus that it is priced as, or else its own price. */
    worth: v.optional(countSchema, 0),
    gold: v.optional(countSchema, 0),
    tags: v.optional(v.array(tagSchema), []),
    traits: v.optional(traitListSchema, []),
  },
  describe: ({ on, enhancement, tags, traits }, scope, catalogue) =>
    msg("Enchanting.describe", {
      on: term("Enchanting.On", on),
      what: list([
        ...(enhancement > 0 ? [msg("Enchanting.bonus", { bonus: { signed: enhancement } })] : []),
        ...tags.map((tag) => term("Tag", tag)),
        ...traits.map((trait) => catalogue.traits.describe(trait, scope)),
      ]),
    }),
});

/** On an item: a special ability that it has been given. */
export const enchanted = defineTrait({
  kind: "enchanted",
  fields: { name: textSchema, worth: countSchema },
  describe: ({ name }) => name,
});

/** On a weapon with a name of its own: feats for this plain weapon count for it. */
export const baseWeapon = defineTrait({
  kind: "baseWeapon",
  fields: { weapon: idSchema },
  describe: () => msg("Enchanting.baseWeapon"),
});

export function planBaseWeapon({ feature, facts }: Use): void {
  for (const { weapon } of feature?.traits.filter(baseWeapon.is) ?? []) facts.add(`feature:${weapon}`);
}

function worthOf({ enhancement, traits }: Feature): number {
  return traits.filter(enchanted.is).reduce((total, { worth }) => total + worth, enhancement);
}

function renamed(item: Feature, enhancement: number, ability: Text | undefined): Text {
  const inLanguage = (language: "en" | "fr"): string => {
    const read = (text: Text): string => (typeof text === "string" ? text : (text[language] ?? text.en));
    const [, plain = "", abilities = ""] = /^(.*?)(?: \+\d+(.*))?$/s.exec(read(item.name)) ?? [];
    return `${plain} +${enhancement}${abilities}${ability === undefined ? "" : `, ${read(ability).toLowerCase()}`}`;
  };
  return { en: inLanguage("en"), fr: inLanguage("fr") };
}

/** The item with the source's enchantment, and what that adds to its price. A special ability brings +1 with it. */
export function enchant(item: Feature, source: Feature): { feature: Feature; gold: number } {
  const magic = source.traits.find(enchantment.is);
  const names = { name: source.name, item: item.name };
  if (magic?.on !== item.type) throw new InputError(msg("Enchanting.wrongItem", names));
  const isAbility = magic.enhancement === 0;
  const hasIt = isAbility
    ? item.traits.filter(enchanted.is).some(({ name }) => english(name) === english(source.name))
    : item.enhancement >= magic.enhancement;
  if (hasIt) throw new InputError(msg("Enchanting.already", names));
  const enhancement = Math.max(1, item.enhancement, magic.enhancement);
  const added = magic.traits.map((trait): Trait => ({ ...trait, nature: "su" }));
  const feature: Feature = {
    ...item,
    name: renamed(item, enhancement, isAbility ? source.name : undefined),
    enhancement,
    tags: [...new Set([...item.tags, "magic", ...magic.tags])],
    traits: [
      ...item.traits,
      ...(isAbility ? [enchanted.make({ name: source.name, worth: magic.worth })] : []),
      ...added,
    ],
  };
  if (worthOf(feature) > MOST_WORTH) throw new InputError(msg("Enchanting.tooMuch", { ...names, limit: MOST_WORTH }));
  const prices = PRICES[magic.on];
  const isFine = item.enhancement > 0 || item.tags.includes("masterwork");
  return {
    feature,
    gold: prices.magic * (worthOf(feature) ** 2 - worthOf(item) ** 2) + magic.gold + (isFine ? 0 : prices.make),
  };
}
