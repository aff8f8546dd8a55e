import { choice, offered } from "../../common/display.ts";
import { isFollowUp } from "../../engine/action.ts";
import type { Choice, Display } from "../../engine/display.ts";
import { DISTRACTIONS } from "../../engine/intent.ts";
import { msg, type Phrase, term } from "../../engine/message.ts";
import type { Use } from "../../engine/use.ts";
import { ownCasterLevel } from "../magic/casting.ts";
import { isCast, isPsionic } from "../magic/spell-resistance.ts";
import { casterOf, castingOf, slotLevel, slotPool, spellLevel } from "../magic/spellcasting.ts";
import { preparedPool, sparesFor } from "../spells/conversion.ts";
import {
  type Metamagic,
  metamagicFor,
  metamagicId,
  metamagicOf,
  preparedWith,
  suitsSpell,
} from "../spells/metamagic.ts";
import { ADDED_LEVELS, METAMAGIC, withMetamagic } from "../spells/metamagic-pieces.ts";

const TOP_LEVEL = 9;

function metamagicChoice(held: Metamagic, level: number): Choice {
  const { change, usesPerDay } = held.trait;
  const name = term("Metamagic", change);
  if (usesPerDay !== undefined) return choice("metamagic", held.source.name, "flag", { member: metamagicId(held) });
  if (change === "heighten") return choice("heighten", msg("Sheet.Use.heighten"), "count", { max: TOP_LEVEL - level });
  return choice("metamagic", msg("Sheet.Use.metamagic", { name, count: ADDED_LEVELS[change] }), "flag", {
    member: change,
  });
}

/** One who does not prepare may pay with a higher slot, and is asked to once the spell's own are spent. */
function slotChoice(use: Use): Choice[] {
  const [casting, own = 0] = [castingOf(use), use.variables.spellLevel];
  if (!casting || casting.trait.prepares || !use.costs.some(({ pool }) => pool.id.startsWith("slot:"))) return [];
  const left = (level: number): number => slotPool(use.run.figures(use.userId), casting, level).value;
  const higher = Array.from({ length: TOP_LEVEL - own }, (_, index) => own + index + 1).filter(
    (level) => left(level) > 0,
  );
  const options = [
    ...(left(own) > 0 ? [{ value: "", name: msg("Sheet.Use.lowestSlot") }] : []),
    ...higher.map((level) => ({ value: level, name: msg("Sheet.Use.slotOf", { level, count: left(level) }) })),
  ];
  return offered(
    higher.length > 0,
    choice("slot", msg("Sheet.Use.slot"), "select", { options, asks: left(own) === 0 }),
  );
}

/** A cleric's cure: the dialog asks what to give up when none is prepared. */
function conversionChoice(use: Use): Choice[] {
  const [figures, spares] = [use.run.figures(use.userId), sparesFor(use)];
  const asks = use.feature !== undefined && preparedPool(figures, use.feature).value === 0;
  const options = [
    ...(asks ? [] : [{ value: "", name: "—" }]),
    ...spares.map((spell) => ({
      value: spell.id,
      name: msg("Sheet.Use.spare", { name: spell.name, level: slotLevel(figures, spell) }),
    })),
  ];
  return offered(spares.length > 0, choice("instead", msg("Sheet.Use.instead"), "select", { options, asks }));
}

export function castingChoices(use: Use): Choice[] {
  const { action, variables } = use;
  if (!isCast(action.nature) || isFollowUp(action)) return [];
  const level = ownCasterLevel(use);
  const options = [
    { value: "", name: msg("Psionics.Dialog.calm") },
    ...DISTRACTIONS.map((value) => ({ value, name: term("Distraction", value) })),
  ];
  const levelName = msg(`Sheet.Line.${isPsionic(action.nature) ? "manifesterLevel" : "casterLevel"}`);
  return [
    ...conversionChoice(use),
    ...metamagicFor(use).map((held) => metamagicChoice(held, variables.spellLevel ?? 0)),
    ...slotChoice(use),
    choice("casterLevel", levelName, "count", { initial: level, max: level }),
    choice("defensively", msg("Sheet.Use.defensively"), "flag"),
    choice("distraction", msg("Psionics.Dialog.distraction"), "select", { options, rare: true }),
    choice("distractionDc", msg("Psionics.Dialog.distractionDc"), "count", { rare: true }),
  ];
}

/** One who prepares keeps a copy of the spell for each set of feats. */
export const copying: Display["copying"] = (figures, spell) => {
  if (!casterOf(figures, spell)?.trait.prepares || spell.traits.some(withMetamagic.is)) return undefined;
  const feats = metamagicOf(figures).filter(({ trait }) => suitsSpell(trait.change, spell));
  if (feats.length === 0) return undefined;
  return {
    name: msg("Sheet.prepareWithMetamagic"),
    choices: feats.map((held) => metamagicChoice(held, spellLevel(figures, spell))),
    make: ({ metamagic = [], heighten = 0 }) =>
      metamagic.length + heighten === 0
        ? spell
        : preparedWith(spell, { changes: METAMAGIC.filter((change) => metamagic.includes(change)), heighten }),
  };
};

/** The feats that a copy of a spell is prepared with. */
export function castingRemarks({ run, feature }: Use): Phrase[] {
  return (feature?.traits ?? []).filter(withMetamagic.is).map((trait) => run.rules.catalogue.traits.describe(trait));
}
