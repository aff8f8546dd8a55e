import type { BlockLine } from "../../../rules/engine/display.ts";
import { say } from "../../i18n.ts";
import { rules } from "../../rules.ts";
import { label, sentence, sortedByName } from "../words.ts";
import { deedsOf, type RowGroup } from "./combat.ts";
import type { Pill } from "./pills.ts";
import { itemRow, ownedOf, type Owner } from "./rows.ts";
import type { SkillRow } from "./skills.ts";
import type { Stat } from "./stats.ts";
import type { Vitals } from "./vitals.ts";

/** One line of a stat block, or a section within it. */
interface Part {
  line?: { id: string; label: string; text?: string; stats?: Stat[]; pills?: Pill[]; links?: object[] };
  /** `add` is the type of item that its button adds. */
  section?: { label: string; add?: string; actions?: object[]; features?: object[] };
  abilities?: boolean;
  magic?: boolean;
}

function isShown({ line, section }: Part, editing: boolean): boolean {
  if (line) return [line.text, line.stats, line.pills, line.links].some((content) => content?.length);
  if (!section) return true;
  return Boolean(section.actions?.length ?? section.features?.length) || (editing && section.add !== undefined);
}

function partsOf(owner: Owner, vitals: Vitals, skills: SkillRow[]): Record<BlockLine, Part[]> {
  const { attacks, actions, groups } = deedsOf(owner);
  const line = (id: string, content: Partial<Part["line"]>, name = label(id)): Part[] => [
    { line: { id, label: name, ...content } },
  ];
  const apart = groups.map(({ label: name, rows }: RowGroup): Part => ({ section: { label: name, actions: rows } }));
  const passive = ownedOf(owner, "ability").filter((feature) => feature.actions.length === 0);
  const feats = sortedByName(ownedOf(owner, "feat"));
  const features = sortedByName(passive).map((feature) => itemRow(feature, owner));
  return {
    hitDice: line("hitDice", { text: vitals.hitDice }),
    initiative: line("initiative", { stats: [{ ...vitals.initiative, bare: true }] }),
    speed: line("speed", { stats: vitals.speeds }),
    armorClass: line("armorClass", { stats: vitals.armorClass.map((stat, index) => ({ ...stat, bare: index === 0 })) }),
    figures: line(
      "figures",
      { stats: vitals.figures.map((stat, index) => ({ ...stat, bare: index === 0 })) },
      vitals.figures[0]?.label ?? "",
    ),
    space: line("spaceAndReach", { text: vitals.spaceAndReach }),
    saves: line("saves", { stats: vitals.saves }),
    skills: line("skills", { stats: skills.filter(({ notable }) => notable) }, label("Tab.skills")),
    feats: line(
      "feats",
      { links: feats.map(({ id, name }) => ({ itemId: id, label: say(name) })) },
      label("Section.feat"),
    ),
    senses: line("senses", { pills: vitals.senses, stats: vitals.passives }),
    defences: line("defences", { pills: vitals.defences }),
    qualities: line("qualities", { pills: vitals.qualities }),
    abilities: [{ abilities: true }],
    attacks: [{ section: { label: label("Section.attacks"), add: "weapon", actions: attacks } }],
    actions: [{ section: { label: label("Section.actions"), actions } }, ...apart],
    allActions: [
      { section: { label: label("Section.allActions"), add: "weapon", actions: [...attacks, ...actions] } },
      ...apart,
    ],
    traits: [{ section: { label: label("Section.ability"), add: "ability", features } }],
    magic: [{ magic: true }],
  };
}

/** A creature in the order of its game's stat blocks. */
export function statBlockOf(owner: Owner, vitals: Vitals, skills: SkillRow[], editing: boolean): object[] {
  const parts = partsOf(owner, vitals, skills);
  return rules().display.statBlock.map(({ heading, lines }) => ({
    heading: heading && sentence(heading),
    parts: lines.flatMap((id) => parts[id]).filter((part) => isShown(part, editing)),
  }));
}
