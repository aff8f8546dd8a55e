import type { Ability } from "../../rules/engine/creature.ts";
import type { FeatureInput } from "../../rules/engine/feature.ts";
import { toId } from "../../rules/engine/ids.ts";
import { manifesting } from "../../rules/psionics/manifesting.ts";
import { psiLike } from "../../rules/psionics/psi-like.ts";
import { capitalised, numberIn, splitOutside } from "../text.ts";
import type { Paragraph } from "./paragraphs.ts";

const MOST_POWERS = 100;
const FREQUENCY = /(at will|\d{1,2} ?\/ ?day) ?[—–:-]+ ?/gi;
const POWER_LEVEL = /\b(\d)(?:st|nd|rd|th) ?[—–:-]+ ?/g;
const CLASS = /manifests? powers as an? (\d{1,2})\w\w-level (psion|psychic warrior|wilder)/i;
const KEY_ABILITIES: Record<string, Ability> = { psion: "int", psychicWarrior: "wis", wilder: "cha" };

interface Listed {
  /** What heads its part of the list: "3/day", or a power level. */
  group: string;
  name: string;
  detail: string;
}

function listedIn(text: string, heads: RegExp): Listed[] {
  const [, ...parts] = text.split(heads);
  return parts
    .flatMap((part, index) => {
      if (index % 2 === 0) return [];
      const [list = ""] = splitOutside(part, /[.;\n]/g);
      return splitOutside(list, /,/g).map((entry) => ({
        group: parts[index - 1] ?? "",
        name: entry
          .replace(/\(.*|\*/g, "")
          .replace(/^\s*and /, "")
          .trim(),
        detail: /\((.*)\)/.exec(entry)?.[1] ?? "",
      }));
    })
    .filter(({ name }) => /^\p{L}[\p{L}'’ -]{2,50}$/u.test(name))
    .slice(0, MOST_POWERS);
}

/** It spends its use or its points. What it does comes from the compendium, when the actor is made. */
function power({ name, detail }: Listed, fields: Partial<FeatureInput>): FeatureInput {
  return {
    name: capitalised(name),
    type: "power",
    automated: false,
    notes: detail,
    actions: [{ nature: "power" }],
    ...fields,
  };
}

/** 35-PLA-9: spell-like abilities that are labelled psionic are psi-like. */
function psiLikeAbilities({ name, text }: Paragraph): FeatureInput[] {
  if (!/^(?:psi-like abilit|psionics$)/i.test(name)) return [];
  const half = /(?:manifester|caster) level equal to (?:1\/2|half)/i.test(text) ? "max(1,floor(@level/2))" : undefined;
  const common = numberIn(text, /(?:[Mm]anifester|[Cc]aster) level (\d{1,2})/) ?? half;
  return listedIn(text, FREQUENCY).map((listed) => {
    const trait = psiLike.make({
      casterLevel: numberIn(listed.detail, /\bML (\d{1,2})/) ?? common,
      usesPerDay: numberIn(listed.group, /(\d+)/),
      dc: numberIn(listed.detail, /\bDC (\d{1,2})/),
    });
    return power(listed, { traits: [{ ...trait }] });
  });
}

/** 35-PSI-1. */
function innateManifesting(prose: string): FeatureInput[] {
  const [, level, className] = CLASS.exec(prose) ?? [];
  if (!level || !className) return [];
  const classId = toId(className);
  const trait = manifesting.make({ classId, ability: KEY_ABILITIES[classId] ?? "int", innateLevel: Number(level) });
  const known = /powers known.{0,120}?\):(.*)/i.exec(prose)?.[1] ?? "";
  return [
    { name: { en: "Innate manifesting", fr: "Manifestation innée" }, type: "ability", traits: [{ ...trait }] },
    ...listedIn(known, POWER_LEVEL).map((listed) => power(listed, { classId, level: Number(listed.group) })),
  ];
}

export function readPsionics(
  paragraphs: readonly Paragraph[],
  prose: string,
): { features: FeatureInput[]; powerPoints?: number } {
  const innate = innateManifesting(prose);
  const powerPoints = innate.length > 0 ? numberIn(prose, /power points:? (\d{1,4})/i) : undefined;
  return {
    features: [...paragraphs.flatMap(psiLikeAbilities), ...innate],
    ...(powerPoints !== undefined && { powerPoints }),
  };
}
