import { aura } from "../../rules/common/auras.ts";
import { inflictCondition } from "../../rules/common/buffs.ts";
import { tether } from "../../rules/third/monsters/bonds.ts";
import { find } from "../grammar/parser.ts";
import { POWER } from "../words/powers.ts";
import { harmOf } from "./harm.ts";
import { LIVING, threatOf } from "./special-attacks.ts";
import { dcOf, pieces, type Wire } from "./subject.ts";

/** An aura that reaches no farther than the swarm's own squares. */
export const IN_SWARM = { feet: 0, affects: "others", trigger: "turn", whom: LIVING } as const;

/** What befalls a living creature that begins its turn in a swarm. */
export const wireInSwarm: Wire = (subject) => {
  const { account, dialect, header, nature = "ex" } = subject;
  const harm = header.profile.subtypes.includes("swarm") && account.says(POWER.turnInSwarm) && harmOf(account, dialect);
  if (!harm) return undefined;
  const { save, dc, half, always, failed, saved, isOpenEnded } = threatOf(subject, harm);
  if (save && (dc === undefined || always.length + saved.length > 0)) return undefined;
  const effects = pieces([...always, ...failed]);
  const trait = aura.make({ ...IN_SWARM, nature, effects, save, dc, onSave: half ? "half" : "negates" });
  return { traits: [trait], partial: isOpenEnded };
};

/** Animals panic for as long as they are near it, with a save if it gives one. */
export const wireUnnaturalAura: Wire = (subject) => {
  const { account, nature = "su" } = subject;
  const feet = (account.peek("range") ?? account.peek("distance"))?.value;
  const panic = account.all("condition").find(({ id }) => id === "panicked");
  if (!feet || !panic || !account.says(POWER.whileNear)) return undefined;
  const save = account.peek("save")?.type;
  // With no save, a DC is that of a master's check to keep the animal calm, which is left to the GM.
  const partial = !save && account.peek("dc") !== undefined;
  const dc = save && dcOf(subject, "cha");
  if (save && dc === undefined) return undefined;
  for (const [index, sentence] of account.sentences.entries())
    if (index === 0 || index === panic.sentence || find(POWER.whileNear, sentence)) account.settle(index);
  const effects = pieces([inflictCondition.make({ id: panic.id, traits: pieces([tether.make({ feet })]) })]);
  const what = save
    ? { save, dc, effects, trigger: "enter" as const, descriptors: ["mindAffecting", "fear"] }
    : { conditions: [panic.id] };
  return { traits: [aura.make({ nature, feet, affects: "others", whom: ["self:type:animal"], ...what })], partial };
};
