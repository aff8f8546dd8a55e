import type { Feature } from "../../engine/feature.ts";
import { traitsOf } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { termSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { enhancementOf } from "../creature/armor.ts";

const MATERIALS = ["silver", "coldIron", "adamantine"];

/** While its feature is in use, weapons with this tag shoot it. */
export const ammunition = defineTrait({
  kind: "ammunition",
  fields: { launcher: termSchema("Tag", ["bow", "crossbow", "sling"]) },
  describe: ({ launcher }) => msg("Combat.ammunition", { launcher: term("Tag", launcher) }),
});

/** Of several kinds in use, the special one is meant. */
export function ammunitionOf({ run, userId, feature, facts }: Use): Feature | undefined {
  if (!feature || !facts.has("ranged")) return undefined;
  const loaded = traitsOf(run.figures(userId), ammunition)
    .filter(({ trait }) => feature.tags.includes(trait.launcher))
    .flatMap(({ source }) => source.feature ?? []);
  return loaded.find(({ enhancement, tags }) => enhancement > 0 || tags.length > 0) ?? loaded[0];
}

export function planAmmunition(use: Use): void {
  const shot = ammunitionOf(use);
  if (shot) use.labels.push(shot.name);
}

/** 35-DR-4: a shot has its launcher's magic and alignment with its own, but only its own material. */
export function weaponQualities(use: Use): { enhancement: number; tags: string[] } {
  const user = use.run.figures(use.userId);
  const shot = ammunitionOf(use);
  const tags = use.feature?.tags ?? [];
  return {
    enhancement: Math.max(enhancementOf(user, use.feature), enhancementOf(user, shot)),
    tags: shot ? [...tags.filter((tag) => !MATERIALS.includes(tag)), ...shot.tags] : tags,
  };
}
