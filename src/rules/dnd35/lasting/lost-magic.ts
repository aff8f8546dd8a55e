import { forfeit } from "../../common/forfeit.ts";
import type { Running } from "../../engine/creature.ts";
import { type Figures, traitsOf } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import type { PieceOf, Trait } from "../../engine/pieces.ts";
import type { Run } from "../../engine/run.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { baseCost, manifesting } from "../../psionics/manifesting.ts";
import { negativeLevel } from "../../third/injury/negative-levels.ts";
import { unspentSlots } from "../../third/magic/slots.ts";
import { castingLevel } from "../../third/magic/spellcasting.ts";
import { type Control, offer, pick, startedNow } from "../../common/procedure.ts";
import { writtenLevel } from "../../engine/feature.ts";

type Forfeit = PieceOf<typeof forfeit>;

function highest(options: Forfeit[]): Forfeit[] {
  const top = Math.max(...options.map(({ level }) => level));
  return options.filter(({ level }) => level === top);
}

/** 35-NEG-4. With everything cast, it is a slot that will not come back with rest. */
function spellsToLose(figures: Figures): Forfeit[] {
  const slots = unspentSlots(figures);
  const ready = slots.flatMap(({ classId, level, empty, spells }) => [
    ...[...new Set(spells)].map(({ id, name }) => forfeit.make({ classId, level, name, feature: id })),
    ...(empty > 0 ? [forfeit.make({ classId, level })] : []),
  ]);
  return highest(ready.length > 0 ? ready : slots.map(({ classId, level }) => forfeit.make({ classId, level })));
}

function isForfeit(figures: Figures, featureId: string): boolean {
  return traitsOf(figures, forfeit).some(({ trait }) => trait.classId === undefined && trait.feature === featureId);
}

/** 35-NEG-8, PSI-ML-5. */
function powersToLose(figures: Figures): Forfeit[] {
  const level = Math.max(0, ...traitsOf(figures, manifesting).map(({ trait }) => castingLevel(figures, trait)));
  const usable = figures.creature.features.filter(
    (feature) =>
      feature.actions.some(({ nature }) => nature === "power") &&
      baseCost(writtenLevel(feature)) <= level &&
      !isForfeit(figures, feature.id),
  );
  return highest(
    usable.map((power) =>
      forfeit.make({
        name: power.name,
        level: writtenLevel(power),
        feature: power.id,
        points: baseCost(writtenLevel(power)),
      }),
    ),
  );
}

/** The next thing that a negative level has still to take, and what it may be. */
function nextDebt(figures: Figures): { running: Running; options: Forfeit[] } | undefined {
  if (figures.conditions.has("dead")) return undefined;
  for (const running of figures.creature.running) {
    const count = running.traits.find(negativeLevel.is)?.count ?? 0;
    if (count === 0) continue;
    const paid = running.traits.filter(forfeit.is);
    const spells = paid.filter(({ classId }) => classId !== undefined).length;
    const owed = [
      spells < count ? spellsToLose(figures) : [],
      paid.length - spells < count ? powersToLose(figures) : [],
    ];
    const options = owed.find((each) => each.length > 0);
    if (options) return { running, options };
  }
  return undefined;
}

function isProvisional(trait: Trait): boolean {
  return forfeit.is(trait) && trait.provisional === true;
}

export function mayChooseForfeit(figures: Figures): boolean {
  if (figures.conditions.has("dead")) return false;
  return figures.creature.running.some(({ traits }) => traits.some(isProvisional)) || nextDebt(figures) !== undefined;
}

function payDebts(run: Run, creatureId: string, choose: (options: Forfeit[]) => Forfeit | undefined): void {
  for (let debt = nextDebt(run.figures(creatureId)); debt; debt = nextDebt(run.figures(creatureId))) {
    const chosen = choose(debt.options);
    if (!chosen) return;
    run.edit(creatureId, debt.running, { traits: [...debt.running.traits, chosen] });
    const rule = chosen.classId === undefined ? "35-NEG-8" : "35-NEG-4";
    const what = run.rules.catalogue.traits.describe(chosen);
    run.note(creatureId, msg("Lasting.forfeit.done", { what }), { rule, secret: { of: creatureId } });
  }
}

export const forfeitMagic: Control = {
  key: "forfeitMagic",
  name: { en: "Choose the lost spell or power", fr: "Choisir le sort ou la faculté perdus" },
  notes: {
    en: "Each negative level takes a spell, a slot or a power of the highest level. It comes back when the negative level goes.",
    fr: "Chaque niveau négatif retire un sort, un emplacement ou une faculté du plus haut niveau, rendus quand il disparaît.",
  },
  when: ["self:state:owesMagic"],
  perform({ run, targetId }) {
    for (const running of run.creature(targetId).running.filter(({ traits }) => traits.some(isProvisional))) {
      run.edit(targetId, running, { traits: running.traits.filter((trait) => !isProvisional(trait)) });
    }
    payDebts(run, targetId, (traits) => {
      const options = traits.map((trait) => ({
        id: trait.feature ?? `slot:${trait.classId ?? ""}`,
        label: run.rules.catalogue.traits.describe(trait),
        trait,
      }));
      return pick(run, targetId, msg("Lasting.forfeit.which"), options)?.trait;
    });
  },
};

/** A fresh negative level takes its toll at once, and the victim may then swap it. */
export function forfeitByDefault({ run, use, targetId }: Strike): void {
  if (!startedNow(run, targetId).some(({ traits }) => traits.some(negativeLevel.is))) return;
  if (!use.unrestricted) {
    payDebts(run, targetId, ([first, other]) => (first && other ? { ...first, provisional: true } : first));
  }
  offer(run, targetId, forfeitMagic.key);
}

export function allowUnforfeited({ run, userId, feature }: Use): void {
  if (feature && isForfeit(run.figures(userId), feature.id)) {
    run.refuse(msg("Lasting.forfeit.refused", { name: feature.name }), "35-NEG-8");
  }
}
