import { poolOf } from "../../common/pools.ts";
import { type Feature } from "../../engine/feature.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { slotLevel, slotPools, spellcasting } from "./spellcasting.ts";

/** The slots that are still unspent, level by level, each with the spells that are prepared and uncast in them. */
export function unspentSlots(figures: Figures): { classId: string; level: number; empty: number; spells: Feature[] }[] {
  const [pools, casters] = [slotPools(figures), traitsOf(figures, spellcasting)];
  return casters.flatMap(({ trait: { classId, prepares } }, index) =>
    pools
      .filter(({ id }) => id.startsWith(`slot:${classId}:`))
      .map(({ id, value }) => {
        const level = Number(id.split(":").at(-1));
        const isOwn = (feature: Feature): boolean =>
          feature.classId === undefined ? index === 0 : feature.classId === classId;
        const spells = figures.creature.features
          .filter(
            (feature) =>
              prepares && feature.type === "spell" && isOwn(feature) && slotLevel(figures, feature) === level,
          )
          .flatMap((spell) => Array<Feature>(poolOf(figures, `cast:${spell.id}`, "", spell.prepared).value).fill(spell))
          .slice(0, value);
        return { classId, level, empty: value - spells.length, spells };
      }),
  );
}
