import * as v from "valibot";
import { immunity } from "../../common/immunity.ts";
import { quality } from "../../common/qualities.ts";
import { addAll } from "../../common/steps.ts";
import { counted, type Running } from "../../engine/creature.ts";
import type { CreatureInput } from "../../engine/feature.ts";
import { traitsOf } from "../../engine/figures.ts";
import { stableId } from "../../engine/ids.ts";
import { msg } from "../../engine/message.ts";
import { defineTrait, type PieceOf, type Trait } from "../../engine/pieces.ts";
import { Run } from "../../engine/run.ts";
import { countSchema, termSchema, textSchema } from "../../engine/schema.ts";
import type { Use } from "../../engine/use.ts";
import { acFormula } from "../creature/armor.ts";
import { vulnerability } from "../harm/defences.ts";
import type { FifthRules } from "../hooks.ts";
import { endAndRelease } from "../magic/concentration.ts";
import { SHORT_USES } from "../rests/uses.ts";
import { FIFTH_DAMAGE_TYPES } from "../tables.ts";
import { causedBy, lastingTraitsOf } from "./victims.ts";

const RULE = "24-OBJ-1";
const typesSchema = v.optional(v.array(termSchema("Tag", FIFTH_DAMAGE_TYPES)), []);

/** Among a lasting effect's traits: an object, with a token of its own, whose destruction ends the effect. */
export const breakable = defineTrait({
  kind: "breakable",
  fields: {
    name: textSchema,
    ac: countSchema,
    hp: v.pipe(countSchema, v.minValue(1)),
    vulnerable: typesSchema,
    immune: typesSchema,
    /** Its causer has only the one, which stays damaged until that creature rests. */
    single: v.optional(v.boolean(), false),
  },
  describe: ({ name, ac, hp }) => msg("Monsters24.breakable", { name, ac, hp }),
});

/** On such an object: whom it holds, and which of their bonds it is. */
export const fetter = defineTrait({
  kind: "fetter",
  internal: true,
  fields: { victim: v.string(), bond: v.string() },
  describe: () => msg("Monsters24.fetter"),
});

function wearOf(key: string): string {
  return `${SHORT_USES}wear:${key}`;
}

function wornBy(run: Run, { by, key }: Running): number {
  return by !== undefined && run.snapshot.creatures.has(by) ? counted(run.creature(by), wearOf(key)) : 0;
}

function objectFor(run: Run, running: Running, trait: PieceOf<typeof breakable>, tie: Trait): CreatureInput {
  const { name, ac, hp, vulnerable, immune, single } = trait;
  const traits = [
    acFormula.make({ base: ac, abilities: [] }),
    quality.make({ id: "noActions" }),
    ...(vulnerable.length > 0 ? [vulnerability.make({ to: vulnerable })] : []),
    ...(immune.length > 0 ? [immunity.make({ to: immune })] : []),
    tie,
  ];
  const hitPoints = single ? hp - wornBy(run, running) : hp;
  return { id: "bond", name, profile: { type: "object", size: "small", speeds: { land: 0 }, hitPoints, traits } };
}

/** Has the host put an object on the board for each new bond. */
function placeBonds(run: Run, victim: string): void {
  if (!run.figures(victim).traits.has(breakable.kind)) return;
  for (const running of run.creature(victim).running) {
    const trait = running.traits.find(breakable.is);
    if (!trait || running.memo?.bond !== undefined) continue;
    // The lowest free number, so that the host makes few actors.
    const taken = run.creature(victim).running.map(({ memo }) => memo?.bond);
    const ids = taken.map((_, index) => `${running.key}.${index}`);
    const bond = ids.find((id) => !taken.includes(id)) ?? running.id;
    const written = JSON.stringify(objectFor(run, running, trait, fetter.make({ victim, bond })));
    run.edit(victim, running, { memo: { ...running.memo, bond, summon: stableId(written), count: 1, written } });
  }
}

function settleFetter(run: Run, objectId: string): void {
  const figures = run.figures(objectId);
  for (const { victim, bond } of traitsOf(figures, fetter).map(({ trait }) => trait)) {
    if (!run.snapshot.creatures.has(victim)) continue;
    const running = run.creature(victim).running.find(({ memo }) => memo?.bond === bond);
    const trait = running?.traits.find(breakable.is);
    if (!running || !trait) continue;
    if (trait.single && running.by !== undefined && run.snapshot.creatures.has(running.by))
      run.setCount(running.by, wearOf(running.key), trait.hp - figures.hp.value);
    if (figures.conditions.has("dead")) endAndRelease(run, victim, running);
  }
}

function singleBondOf({ action }: Use): PieceOf<typeof breakable> | undefined {
  return lastingTraitsOf(action)
    .filter(breakable.is)
    .find(({ single }) => single);
}

function allowIfIntact(use: Use): void {
  const [{ run, userId, feature }, bond] = [use, singleBondOf(use)];
  if (bond && feature && counted(run.creature(userId), wearOf(feature.key)) >= bond.hp)
    run.refuse(msg("Monsters24.isDestroyed", { name: bond.name }), RULE);
}

function takeBondBack(use: Use): boolean {
  const { run, userId, feature } = use;
  for (const [id, running] of singleBondOf(use) ? causedBy(run, userId, breakable.is) : [])
    if (running.key === feature?.key) endAndRelease(run, id, running);
  return true;
}

export function installBonds({ catalogue, use, settle }: FifthRules): void {
  catalogue.traits.register(breakable, fetter);
  addAll(use.allow, { singleBond: allowIfIntact });
  addAll(use.begin, { singleBond: takeBondBack });
  addAll(settle, { breakable: placeBonds, fetter: settleFetter });
}
