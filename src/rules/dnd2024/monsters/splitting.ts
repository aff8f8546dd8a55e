import { isNaturalWeapon } from "../../common/body.ts";
import { SIZES, wholeHitDice } from "../../engine/creature.ts";
import { stableId } from "../../engine/ids.ts";
import { msg, term } from "../../engine/message.ts";
import { modifier } from "../../engine/modifiers.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { setHitPoints } from "../harm/hit-points.ts";
import { endWhere } from "../lasting/running.ts";

const SPLIT = "split";

/** Its user becomes two of the next size down, which share its Hit Points. One of them keeps its token. */
export const split = defineEffect({
  kind: "split",
  order: 60,
  qualities: [],
  fields: {},
  describe: () => msg("Monsters24.split"),
  land({ run, use: { userId, name } }) {
    const { creature, hp, modifiers } = run.figures(userId);
    const [share, step] = [Math.floor(hp.value / 2), SIZES.indexOf(creature.profile.size)];
    const [stored, size] = [run.creature(userId), SIZES[step - 1]];
    if (!size || share < 1) return;
    const hitPoints = share - wholeHitDice(stored) * modifiers.con;
    const twin = {
      id: SPLIT,
      name: stored.name,
      profile: { ...stored.profile, size, hitPoints },
      features: stored.features,
    };
    const written = JSON.stringify(twin);
    // A key for each split, since two copies of one effect do not add up.
    const traits = [modifier.make({ to: "hp", value: share - hp.max })];
    const memo = { summon: stableId(written), count: 1, written };
    run.start(userId, { key: `${SPLIT}:${size}`, name, traits, memo });
    endWhere(run, userId, ({ key }) => key === SPLIT);
    const form = { profile: { size }, features: stored.features.filter(isNaturalWeapon), shape: stored.profile.type };
    run.start(userId, { key: SPLIT, name: term("Size", size), form, discreet: true });
    setHitPoints(run, userId, share);
    run.note(userId, msg("Monsters24.splits", { size: term("Size", size) }), { rule: "24-SIZE-1" });
  },
});
