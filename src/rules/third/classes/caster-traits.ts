import * as v from "valibot";
import { listSchema, SCHOOLS } from "../../engine/action.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { list, msg, term } from "../../engine/message.ts";
import { defineTrait } from "../../engine/pieces.ts";
import { choiceSchema, idSchema, termSchema } from "../../engine/schema.ts";

const schoolSchema = termSchema("School", SCHOOLS);

/** One slot of each level from the first is kept for a list or a school. Those of one class share that slot. */
export const reservedSlot = defineTrait({
  kind: "reservedSlot",
  fields: {
    classId: idSchema,
    list: v.optional(listSchema),
    school: v.optional(schoolSchema),
    /** The class's table does not count it already. */
    adds: v.optional(v.boolean(), false),
  },
  describe: ({ list: id, school = "", adds }) =>
    msg(adds ? "Classes.extraSlot" : "Classes.reservedSlot", {
      what: id === undefined ? term("School", school) : term("PowerList", id),
    }),
});

export function addedSlots(figures: Figures, classId: string, level: number): number {
  return level > 0 && traitsOf(figures, reservedSlot).some(({ trait }) => trait.adds && trait.classId === classId)
    ? 1
    : 0;
}

/** A school that the class cannot cast or, with `costly`, whose spells take two slots. */
export const opposedSchool = defineTrait({
  kind: "opposedSchool",
  fields: { classId: idSchema, school: schoolSchema, costly: v.optional(v.boolean(), false) },
  describe: ({ school, costly }) =>
    msg(costly ? "Classes.costlySchool" : "Classes.barredSchool", { school: term("School", school) }),
});

/** The class's spells do not fail for these kinds of armour. */
export const armoredCasting = defineTrait({
  kind: "armoredCasting",
  fields: {
    classId: idSchema,
    categories: v.array(choiceSchema("ArmorCategory", ["light", "medium", "heavy", "shield"])),
  },
  describe: ({ categories }) =>
    msg("Classes.armoredCasting", {
      what: list(
        categories.map((id) => term("ArmorCategory", id)),
        "or",
      ),
    }),
});

export function castsIn(figures: Figures, classId: string | undefined, category: string): boolean {
  return traitsOf(figures, armoredCasting).some(
    ({ trait }) => trait.classId === classId && trait.categories.some((each) => each === category),
  );
}
