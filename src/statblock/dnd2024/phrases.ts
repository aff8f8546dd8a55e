import { immunity } from "../../rules/common/immunity.ts";
import type { Trait } from "../../rules/engine/pieces.ts";
import type { Statement } from "../statements.ts";

/** A phrase's traits in the 2024 rules. */
export function dnd2024Traits(statement: Statement): Trait[] | undefined {
  return statement.is === "immunity" ? [immunity.make({ to: statement.to })] : undefined;
}
