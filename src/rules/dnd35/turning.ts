import { msg } from "../engine/message.ts";
import { defineTrait } from "../engine/pieces.ts";
import { countSchema } from "../engine/schema.ts";

/** 35-TURN-1. */
export const turnResistance = defineTrait({
  kind: "turnResistance",
  fields: { amount: countSchema },
  describe: ({ amount }) => msg("Describe.turnResistance", { amount: { signed: amount } }),
});
