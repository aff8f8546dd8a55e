import { directionOf } from "../common/sight-lines.ts";
import type { FeatureInput } from "../engine/feature.ts";
import { msg } from "../engine/message.ts";
import { figureName, sum } from "../engine/modifiers.ts";
import { Run } from "../engine/run.ts";
import type { Use } from "../engine/use.ts";
import { paceOf } from "../third/perception/bearing.ts";
import { seeking, senseControl, stealthControls } from "../third/perception/controls.ts";
import {
  isAudible,
  muffling,
  notice,
  NOTICE_RANGE,
  PINPOINT_MARGIN,
  report,
  startSearch,
  strangersTo,
  tellFromMist,
} from "../third/perception/noticing.ts";
import { viewByEye, viewOf } from "../third/perception/senses.ts";
import { rollD20 } from "../third/tests.ts";

const SPOT_DCS: Record<string, number> = { still: 30, inert: 40 };

const ACTIVE_SPOT_DC = 20;

const HASTE_PENALTIES: Record<string, number> = { fullSpeed: -4, running: -20 };

/** 35-INV-4, 35-INV-9. */
export function spot(run: Run, by: string): void {
  const search = startSearch(run, by, "skill.spot", "35-INV-4");
  const findings = strangersTo(run, by).flatMap((id) => {
    const other = run.figures(id);
    const { seen, cause } = viewByEye(run, by, id);
    if (seen) return other.conditions.has("gaseous") ? tellFromMist(search, id) : [];
    if (cause !== "invisible" || run.distance(by, id) > NOTICE_RANGE || viewOf(run, by, id).seen) return [];
    const dc = SPOT_DCS[paceOf(other)] ?? ACTIVE_SPOT_DC;
    return notice(search, id, [{ label: msg("Term.base"), value: dc }], msg("Senses.hunch"));
  });
  report(run, by, findings, search.rule);
}

/** 35-INV-5, 35-INV-9, 35-ETH-3. */
export function listen(run: Run, by: string): void {
  if (run.figures(by).conditions.has("deafened")) run.refuse(msg("Senses.deaf"), "35-INV-5");
  const search = startSearch(run, by, "skill.listen", "35-INV-5");
  const findings = strangersTo(run, by).flatMap((id) => {
    if (!isAudible(run, by, id) || viewOf(run, by, id).seen) return [];
    const other = run.figures(id);
    const pace = paceOf(other);
    const terms = muffling(run, by, id);
    if (pace !== "talking") {
      const { total } = rollD20(run, { of: id, by: id }, "check", run.rules.figure(other, "skill.moveSilently"));
      terms.unshift(
        { label: figureName("skill.moveSilently"), value: total },
        { label: msg(`Senses.Pace.${pace}`), value: HASTE_PENALTIES[pace] ?? 0 },
      );
    }
    // A line for every monster in the dungeon would bury the near ones.
    if (sum(terms).total > search.total + PINPOINT_MARGIN) return [];
    return notice(search, id, terms, msg("Senses.hears", { direction: directionOf(run, by, id) }));
  });
  report(run, by, findings, search.rule);
}

export const SEEKING = {
  spot: ({ run, userId }: Use) => spot(run, userId),
  listen: ({ run, userId }: Use) => listen(run, userId),
};

export const SEEKING_CONTROLS: FeatureInput[] = [
  senseControl("spotUnseen", "Look for the unseen", "Guetter l’invisible", { activation: "move", ...seeking("spot") }),
  senseControl("listenUnseen", "Listen for the unseen", "Tendre l’oreille", seeking("listen")),
  ...stealthControls("skill.hide", ["self:quality:track"]),
];
