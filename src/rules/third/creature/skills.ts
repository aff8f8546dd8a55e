import { ABILITIES, type Ability } from "../../engine/creature.ts";

/** From each ability's skills, with spaces between them. */
export function skillTable(byAbility: Partial<Record<Ability, string>>): ReadonlyMap<string, Ability> {
  return new Map(
    ABILITIES.flatMap((ability) => byAbility[ability]?.split(" ").map((id) => [id, ability] as const) ?? []),
  );
}

/** "craft" for a speciality such as "craftAlchemy". Any other skill is its own family. */
export function familyOf(skill: string): string {
  return /^(craft|perform|profession|knowledge)[A-Z]/.exec(skill)?.[1] ?? skill;
}

/** A speciality takes its family's ability. A skill that is not known takes none. */
export function abilityIn(skills: ReadonlyMap<string, Ability>, skill: string): Ability | undefined {
  return familyOf(skill) === "knowledge" ? "int" : skills.get(familyOf(skill));
}
