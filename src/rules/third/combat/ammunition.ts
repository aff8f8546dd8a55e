import { ammunitionOf } from "../../common/supplies.ts";
import type { Use } from "../../engine/use.ts";
import { enhancementOf } from "../creature/armor.ts";

const MATERIALS = ["silver", "coldIron", "adamantine"];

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
