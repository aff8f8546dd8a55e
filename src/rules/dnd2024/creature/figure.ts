import type { Ability } from "../../engine/creature.ts";
import type { Figures } from "../../engine/figures.ts";
import { type Scope, widen } from "../../engine/formula.ts";
import { msg, type Phrase, term } from "../../engine/message.ts";
import { abilityTerm, type Breakdown, sum } from "../../engine/modifiers.ts";
import { type Edge, edgesOf, modeOf } from "../rolls/edges.ts";
import { SAVES, SKILLS, TOOLS } from "../tables.ts";
import { armorClass } from "./armor.ts";
import { maximumHp, scoreOf } from "./derive.ts";
import { exhaustionTerm } from "./exhaustion.ts";
import { proficiencyBonus, proficiencyTerm, rankIn } from "./proficiency.ts";
import { carryingCapacity, jumpOf, speedOf } from "./speed.ts";
import { bonusesTo } from "./stacking.ts";

/** What a D20 Test rests on, and the names that traits know it by, from the widest to its own. */
export interface TestKind {
  ability: Ability | undefined;
  names: string[];
}

function abilityFor(group: string, id: string): Ability | undefined {
  if (group === "skill") return SKILLS.get(id);
  return group === "tool" ? (TOOLS.get(id) ?? "int") : SAVES.get(id);
}

export function kindOfTest(figure: string): TestKind {
  if (figure === "deathSave") return { ability: undefined, names: ["d20", "save", figure] };
  if (figure === "concentration") return { ability: "con", names: ["d20", "save", "save.con", figure] };
  if (figure === "initiative") return { ability: "dex", names: ["d20", "check", "check.dex", figure] };
  const [group = "", id = ""] = figure.split(".");
  const ability = abilityFor(group, id);
  if (group === "save" || group === "attack") return { ability, names: ["d20", group, figure] };
  return { ability, names: ["d20", "check", ...(ability ? [`check.${ability}`] : []), group, figure] };
}

export function testScope(figures: Figures, { ability, names }: TestKind, scope: Scope): Scope {
  const rank = rankIn(figures, names, scope);
  return widen(scope, [...(ability ? [`ability:${ability}`] : []), ...(rank && rank !== "half" ? ["proficient"] : [])]);
}

/** 24-D20-1 to 24-D20-3, 24-EXH-2. */
function testBonus(figures: Figures, figure: string, outer: Scope): Breakdown {
  const kind = kindOfTest(figure);
  const scope = testScope(figures, kind, outer);
  const { saves, skills } = figures.creature.profile;
  const [group, id = ""] = (figure === "concentration" ? "save.con" : figure).split(".");
  const written = group === "save" ? saves : group === "skill" ? skills : {};
  return sum([
    ...(kind.ability ? [abilityTerm(figures, kind.ability)] : []),
    ...proficiencyTerm(figures, rankIn(figures, kind.names, scope)),
    { label: msg("Term.own"), value: Object.hasOwn(written, id) ? (written[id] ?? 0) : 0 },
    ...bonusesTo(figures, kind.names, scope),
    exhaustionTerm(figures, -2),
  ]);
}

/** 24-SENSE-5, 24-INIT-1: a score in place of a roll. */
export function passiveScore(figures: Figures, figure: string, situation: readonly Edge[] = []): Breakdown {
  const kind = kindOfTest(figure);
  const mode = modeOf([...edgesOf(figures, kind.names, testScope(figures, kind, figures.scope)), ...situation]);
  return sum([
    { label: msg("Term.base"), value: 10 },
    ...testBonus(figures, figure, figures.scope).terms,
    { label: term("Mode", mode), value: { advantage: 5, disadvantage: -5, normal: 0 }[mode] },
  ]);
}

function single(label: Phrase, value: number): Breakdown {
  return sum([{ label, value }]);
}

export function figure(figures: Figures, name: string, scope: Scope = figures.scope): Breakdown {
  const [group = "", id] = name.split(".");
  const ability = SAVES.get(name);
  if (ability) return scoreOf(figures, ability) ?? sum([]);
  switch (group) {
    case "ac":
    case "touch":
    case "flatFooted":
      return armorClass(figures, scope);
    case "speed":
      return speedOf(figures, id ?? "land", scope);
    case "hp":
      return maximumHp(figures);
    case "proficiency":
      return single(msg("Term.level"), proficiencyBonus(figures));
    case "passivePerception":
      return passiveScore(figures, "skill.perception");
    case "initiativeScore":
      return passiveScore(figures, "initiative");
    case "carryingCapacity":
      return single(term("Ability", "str"), carryingCapacity(figures));
    case "longJump":
    case "highJump":
      return jumpOf(figures, group);
    case "save":
    case "skill":
    case "check":
    case "tool":
    case "initiative":
    case "concentration":
    case "deathSave":
      return testBonus(figures, name, scope);
    default:
      return sum(bonusesTo(figures, [name], scope));
  }
}
