import { pick } from "../../common/procedure.ts";
import { counted } from "../../engine/creature.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { countSchema } from "../../engine/schema.ts";
import { casterOf, slotLevel } from "../magic/spellcasting.ts";

/** Gives back a prepared spell of this level that has been cast, with its slot. */
export const recallSpell = defineEffect({
  kind: "recallSpell",
  order: 40,
  qualities: [],
  fields: { level: countSchema },
  describe: ({ level }) => msg("Enchanting.recall", { level }),
  land({ run, targetId }, effects) {
    for (const { level } of effects) {
      const figures = run.figures(targetId);
      const options = figures.creature.features
        .filter((spell) => counted(figures.creature, `cast:${spell.id}`) > 0 && slotLevel(figures, spell) === level)
        .map((spell) => ({ id: spell.id, label: spell.name, spell }));
      const { spell } =
        pick(run, targetId, msg("Enchanting.recallWhich"), options) ??
        run.refuse(msg("Enchanting.nothingCast", { level }));
      run.count(targetId, `cast:${spell.id}`, -1);
      run.count(targetId, `slot:${casterOf(figures, spell)?.trait.classId ?? ""}:${level}`, -1);
      run.note(targetId, msg("Enchanting.recalled", { name: spell.name }), { secret: { of: targetId } });
    }
  },
});
