import { ifEarned } from "../../../rules/common/earned.ts";
import { type Figures, type Held, scopeWithin } from "../../../rules/engine/figures.ts";
import { rules } from "../../rules.ts";
import { conditionLink, type RuleLink, traitLink } from "../../texts/links.ts";
import { label, nameOf, sentence } from "../words.ts";

export interface Pill {
  label: string;
  icon?: string;
  tone?: "good" | "bad" | "off" | "warn";
  hint?: string;
  rule?: RuleLink | undefined;
}

const DEFENCES = new Map<string, Pick<Pill, "icon" | "tone">>([
  ["damageReduction", { icon: "shield-halved", tone: "good" }],
  ["energyResistance", { icon: "shield", tone: "good" }],
  ["resistance", { icon: "shield", tone: "good" }],
  ["immunity", { icon: "ban", tone: "good" }],
  ["spellResistance", { icon: "wand-sparkles", tone: "good" }],
  ["regeneration", { icon: "heart-pulse", tone: "good" }],
  ["fastHealing", { icon: "heart-pulse", tone: "good" }],
  ["concealment", { icon: "cloud", tone: "good" }],
  ["turnResistance", { icon: "sun", tone: "good" }],
  ["vulnerability", { icon: "heart-crack", tone: "bad" }],
]);
const SENSES = new Map([
  ["sense", "eye"],
  ["light", "sun"],
]);

/** Kinds that show in a figure or in a section of their own. */
// prettier-ignore
const SHOWN_ELSEWHERE = [
  "proficiency", "legendary", "armor", "acFormula", "classTable", "spellcasting", "freeCasting", "manifesting", "resource",
  "grantedSpeed", "modifier", "condition", "negativeLevel", "coating", "pace", "outline", "detour", "rival",
];

function pillsOf(figures: Figures, wanted: (held: Held) => boolean): Pill[] {
  const pill = ({ trait, source }: Held): Pill => ({
    label: sentence(rules().catalogue.traits.describe(trait, scopeWithin(figures, source.feature))),
    hint: sentence(source.name),
    rule: traitLink(trait),
    ...(DEFENCES.get(trait.kind) ?? { icon: SENSES.get(trait.kind) ?? "star" }),
  });
  const order = [...DEFENCES.keys()];
  const earned = (each: Held): Held[] =>
    ifEarned(each.trait, scopeWithin(figures, each.source.feature)).map((trait) => ({ ...each, trait }));
  const held = [...figures.traits.values()].flat().filter(wanted).flatMap(earned);
  held.sort((a, b) => order.indexOf(a.trait.kind) - order.indexOf(b.trait.kind));
  const suppressed = figures.suppressed
    .filter(wanted)
    .flatMap(earned)
    .map(pill)
    .map((each): Pill => ({ ...each, label: label("suppressed", { name: each.label }), tone: "off" }));
  return [...new Map([...held.map(pill), ...suppressed].map((each) => [each.label, each])).values()];
}

/** What a feature or a condition brings is read on its own row. */
function isQuality({ trait: { kind }, source }: Held): boolean {
  if (DEFENCES.has(kind) || SENSES.has(kind) || SHOWN_ELSEWHERE.includes(kind)) return false;
  return (
    !source.key.startsWith("condition:") && (!source.feature || (kind === "quality" && source.feature.type !== "feat"))
  );
}

export function traitPills(figures: Figures): Record<"senses" | "defences" | "qualities", Pill[]> {
  return {
    senses: pillsOf(figures, ({ trait }) => SENSES.has(trait.kind)),
    defences: pillsOf(figures, ({ trait }) => DEFENCES.has(trait.kind)),
    qualities: pillsOf(figures, isQuality),
  };
}

/** What is on the creature now. */
export function conditionPills(figures: Figures): Pill[] {
  const marks = rules().display.marks(figures);
  const conditions = [...figures.conditions].filter((id) => !marks.some(({ condition }) => condition === id));
  const names = figures.creature.running
    .filter((each) => each.conditions.length === 0)
    .map(({ name }) => sentence(name));
  return [
    ...conditions.map((id): Pill => ({ label: nameOf("Condition", id), tone: "warn", rule: conditionLink(id) })),
    ...marks.map(({ name, tone, condition }) => ({
      label: sentence(name),
      tone,
      rule: condition === undefined ? undefined : conditionLink(condition),
    })),
    ...[...new Set(names)].map((name) => ({ label: name, icon: "hourglass-half" })),
  ];
}
