import { hasQuality } from "../common/qualities.ts";
import type { FeatureInput } from "../engine/feature.ts";
import { traitsOf } from "../engine/figures.ts";
import { msg, term } from "../engine/message.ts";
import { figureName, type Term } from "../engine/modifiers.ts";
import { Run } from "../engine/run.ts";
import type { Use } from "../engine/use.ts";
import { pace, paceOf } from "../third/perception/bearing.ts";
import {
  bearingOption,
  seeking,
  type SeekingWays,
  senseControl,
  stealthControls,
} from "../third/perception/controls.ts";
import { sharePlane } from "../third/perception/ether.ts";
import {
  muffling,
  notice,
  NOTICE_RANGE,
  report,
  startSearch,
  strangersTo,
  tellFromMist,
} from "../third/perception/noticing.ts";
import { viewOf } from "../third/perception/senses.ts";
import { rollD20 } from "../third/tests.ts";

const NOTICE_DC = 20;
const STEALTH_MARGIN = 20;
const PACE_MODIFIERS: Record<string, number> = { talking: -20, halfSpeed: -5, fullSpeed: -10, running: -20, still: 20 };

/** PF-INV-4. */
function difficulty(run: Run, by: string, id: string): Term[] {
  const other = run.figures(id);
  const doing = paceOf(other);
  const shown = doing === "inert" ? "still" : doing;
  const terms: Term[] = [{ label: msg("Term.base"), value: NOTICE_DC }, ...muffling(run, by, id)];
  const isSneaking = hasQuality(other, "sneaking") && doing !== "inert";
  // Whoever sneaks is not talking, unless it has been said to be.
  if (!isSneaking || traitsOf(other, pace).length > 0) {
    terms.push({ label: term("Senses.Pace", shown), value: PACE_MODIFIERS[shown] ?? 0 });
  }
  if (!isSneaking) return terms;
  const { total } = rollD20(run, { of: id, by: id }, "check", run.rules.figure(other, "skill.stealth"));
  return [...terms, { label: figureName("skill.stealth"), value: total + STEALTH_MARGIN }];
}

/** PF-INV-3, PF-INV-13. */
function perceive({ run, userId: by }: Use): void {
  const search = startSearch(run, by, "skill.perception", "PF-INV-3");
  const findings = strangersTo(run, by).flatMap((id) => {
    const [viewer, other] = [run.figures(by), run.figures(id)];
    if (viewOf(run, by, id).seen) return other.conditions.has("gaseous") ? tellFromMist(search, id) : [];
    if (run.distance(by, id) > NOTICE_RANGE || !sharePlane(viewer, other)) return [];
    if (other.conditions.has("incorporeal") && viewer.conditions.has("deafened")) return [];
    return notice(search, id, difficulty(run, by, id), msg("Senses.hunch"));
  });
  report(run, by, findings, search.rule);
}

export const SEEKING: SeekingWays = { perceive };

export const SEEKING_CONTROLS: FeatureInput[] = [
  senseControl("perceiveUnseen", "Search for the unseen", "Chercher l’invisible", {
    activation: "move",
    ...seeking("perceive"),
  }),
  senseControl("sneak", "Use Stealth", "Faire preuve de Discrétion", {
    variants: [
      bearingOption("sneak", "Sneak", "Se faufiler", { kind: "quality", id: "sneaking" }, ["attack"]),
      bearingOption("none", "No longer", "Ne plus se cacher"),
    ],
  }),
  ...stealthControls("skill.stealth", []),
];
