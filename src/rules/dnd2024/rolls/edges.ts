import { type Figures, traitsOf } from "../../engine/figures.ts";
import type { Scope } from "../../engine/formula.ts";
import { list, type Message, msg, type Phrase, term } from "../../engine/message.ts";
import { untrainedArmor } from "../creature/armor.ts";
import { advantage, disadvantage } from "./traits.ts";

export type Mode = "advantage" | "disadvantage" | "normal";

/** One reason for Advantage or Disadvantage. */
export interface Edge {
  mode: Exclude<Mode, "normal">;
  label: Phrase;
  /** The id of the feature or running effect that gives it. */
  sourceId?: string;
}

/** What a creature's own traits give to a roll that goes by any of `names`. */
export function edgesOf(figures: Figures, names: readonly string[], scope: Scope): Edge[] {
  const from = (kind: typeof advantage, mode: Edge["mode"]): Edge[] =>
    traitsOf(figures, kind, scope)
      .filter(({ trait }) => trait.to.some((name) => names.includes(name)))
      .map(({ source }) => ({ mode, label: source.name, sourceId: source.id }));
  const isPhysical = scope.fact("ability:str") || scope.fact("ability:dex");
  const clumsy = isPhysical && names.includes("d20") ? untrainedArmor(figures) : undefined;
  // 24-ARMOR-1.
  const untrained = clumsy && msg("Describe.from", { what: clumsy.source.name, source: msg("Fifth.untrained") });
  return [
    ...from(advantage, "advantage"),
    ...from(disadvantage, "disadvantage"),
    ...(untrained ? [{ mode: "disadvantage" as const, label: untrained }] : []),
  ];
}

/** 24-ADV-2: one of each cancels out, however many there are of the other. */
export function modeOf(edges: readonly Edge[]): Mode {
  const modes = new Set(edges.map(({ mode }) => mode));
  const [only = "normal"] = modes.size === 1 ? modes : [];
  return only;
}

export function describeEdges(
  edges: readonly Edge[],
  subject: (mode: Mode) => Phrase = (mode) => term("Mode", mode),
): Message {
  const [ups, downs] = (["advantage", "disadvantage"] as const).map((wanted) => {
    const labels = edges.filter(({ mode }) => mode === wanted).map(({ label }) => label);
    return list([...new Map(labels.map((label) => [JSON.stringify(label), label])).values()]);
  }) as [Phrase, Phrase];
  const mode = modeOf(edges);
  if (mode === "normal") return msg("Fifth.cancelOut", { ups, downs });
  return msg("Fifth.Describe.named", { name: subject(mode), what: mode === "advantage" ? ups : downs });
}
