import type { ActionInput } from "../../engine/action.ts";
import { msg } from "../../engine/message.ts";
import type { Strike } from "../../engine/use.ts";
import { type Control, pick } from "../../common/procedure.ts";
import { closeZones, leftBy, zonesLeftBy } from "../../common/durations.ts";
import { stopConcentrating } from "./sustaining.ts";

/** PSI-DUR-5. */
function dismiss({ use }: Strike): void {
  const { run, userId } = use;
  const running = [...run.snapshot.creatures.keys()].flatMap((id) => run.creature(id).running);
  const own = [...running, ...run.zones].filter(({ by, nature }) => by === userId && nature !== "ex");
  const uses = new Map(
    own.flatMap(({ upkeep, name = "" }) =>
      upkeep?.dismissible ? [[upkeep.use, { id: upkeep.use, label: name, upkeep }] as const] : [],
    ),
  );
  const chosen = pick(run, userId, msg("Psionics.Ask.dismiss"), [...uses.values()]);
  if (!chosen) return run.refuse(msg("Psionics.Refusal.nothingToDismiss"), "PSI-DUR-5");
  const { range = Infinity } = chosen.upkeep;
  const near = leftBy(run, chosen.id).filter(([id]) => run.distance(userId, id) <= range);
  const zones = zonesLeftBy(run, chosen.id);
  if (near.length + zones.length === 0)
    run.refuse(msg("Psionics.Refusal.dismissRange", { name: chosen.label, range: { feet: range } }), "PSI-DUR-5");
  for (const [id, each] of near) run.end(id, each, msg("Psionics.dismissed", { name: each.name }), "PSI-DUR-5");
  closeZones(run, userId, zones, "PSI-DUR-5");
  stopConcentrating(run, userId, msg("Psionics.stops"));
}

const BY_WILL: ActionInput = { descriptors: ["mental"], range: { type: "personal" } };

export const DISMISSAL_CONTROLS: Control[] = [
  {
    key: "dismiss",
    name: { en: "Dismiss an effect", fr: "Mettre fin à un effet" },
    notes: "",
    when: ["self:has:reserve|self:has:spellcasting"],
    act: BY_WILL,
    perform: dismiss,
  },
  {
    key: "stopConcentrating",
    name: { en: "Stop concentrating", fr: "Cesser de se concentrer" },
    notes: "",
    when: ["self:running:concentrating"],
    act: { ...BY_WILL, activation: "free" },
    perform: ({ run, use }) => stopConcentrating(run, use.userId, msg("Psionics.stops")),
  },
];
