import { counted } from "../../engine/creature.ts";
import type { Display, Mark, Readiness, Track } from "../../engine/display.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { msg, term } from "../../engine/message.ts";
import { holds } from "../../engine/predicate.ts";
import { economyPools } from "../combat/economy.ts";
import { attunementLimit, isAttuned, needsAttunement } from "../creature/attunement.ts";
import { DEADLY_EXHAUSTION, exhaustionLevels } from "../creature/exhaustion.ts";
import { kindOfTest, testScope } from "../creature/figure.ts";
import { proficiency, rankIn } from "../creature/proficiency.ts";
import { FAILED, PASSED } from "../harm/dying.ts";
import { CONCENTRATING } from "../magic/concentration.ts";
import { SPEND_HIT_DIE } from "../rests/hit-dice.ts";
import { describeEdges, edgesOf, modeOf } from "../rolls/edges.ts";

const TIMES = { half: 0.5, full: 1, expert: 2 };
const DEATH_SAVES = 3;

/** How many times the Proficiency Bonus counts. */
export function trainingIn(figures: Figures, figure: string): number {
  const rank = rankIn(figures, kindOfTest(figure).names);
  return rank ? TIMES[rank] : 0;
}

export function toolsOf(figures: Figures): string[] {
  return [...new Set(traitsOf(figures, proficiency).flatMap(({ trait }) => trait.to))].filter((id) =>
    id.startsWith("tool."),
  );
}

export const edge: Display["edge"] = (figures, figure) => {
  const kind = kindOfTest(figure);
  const edges = edgesOf(figures, kind.names, testScope(figures, kind, figures.scope));
  const mode = modeOf(edges);
  return mode === "normal" ? undefined : { mode, name: describeEdges(edges) };
};

/** What is spent of this round is shown only once it is, so that it can be given back. */
export function tracks(figures: Figures): Track[] {
  const { creature, conditions } = figures;
  const { character } = creature.profile;
  const exhaustion: Track = {
    condition: "exhaustion",
    name: term("Condition", "exhaustion"),
    max: DEADLY_EXHAUSTION,
    tone: "bad",
  };
  const ofCharacter: Track[] = [
    { counter: PASSED, name: msg("Sheet.deathSuccesses"), max: DEATH_SAVES, tone: "good" },
    { counter: FAILED, name: msg("Sheet.deathFailures"), max: DEATH_SAVES, tone: "bad" },
    exhaustion,
    { condition: "inspired", name: term("Condition", "inspired"), max: 1 },
  ];
  const spent = economyPools(figures)
    .filter(({ id }) => counted(creature, id) > 0)
    .map(({ id, name, max }): Track => ({ counter: id, name: msg("Sheet.spent", { name }), max }));
  return [...(character ? ofCharacter : conditions.has("exhaustion") ? [exhaustion] : []), ...spent];
}

export function marks({ creature, conditions }: Figures): Mark[] {
  const name = msg("Sheet.conditionLevel", {
    name: term("Condition", "exhaustion"),
    level: exhaustionLevels(creature).length,
  });
  const held = creature.running.filter((running) => running.conditions.includes(CONCENTRATING));
  return [
    ...(conditions.has("exhaustion") ? [{ name, tone: "bad" as const, condition: "exhaustion" }] : []),
    ...held.map((running): Mark => ({ name: running.name, tone: "good", condition: CONCENTRATING })),
  ];
}

export function readiness({ scope, hp }: Figures): Readiness[] {
  const { key, name, when } = SPEND_HIT_DIE;
  return hp.value < hp.max && holds(when, scope) ? [{ id: key, on: false, name, feature: key }] : [];
}

export const itemNote: Display["itemNote"] = ({ creature }, item) =>
  needsAttunement(item) ? msg(isAttuned(creature, item) ? "Sheet.attuned" : "Sheet.notAttuned") : undefined;

export const holdings: Display["holdings"] = (figures) => {
  const items = figures.creature.features.filter(needsAttunement);
  if (items.length === 0) return undefined;
  const count = items.filter((item) => isAttuned(figures.creature, item)).length;
  return {
    note: msg("Sheet.attunements", { count, most: attunementLimit(figures) }),
    controls: ["attune", "endAttunement"],
  };
};
