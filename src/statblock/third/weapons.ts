import type { ActionInput } from "../../rules/engine/action.ts";
import { modifierOf } from "../../rules/engine/creature.ts";
import type { FeatureInput } from "../../rules/engine/feature.ts";
import { msg } from "../../rules/engine/message.ts";
import { behead } from "../../rules/third/monsters/behead.ts";
import { distance, signed } from "../grammar/measures.ts";
import { find, findAll, mark, opening, split } from "../grammar/parser.ts";
import { type Input, isMark, textOf } from "../grammar/tokens.ts";
import { capitalised } from "../text.ts";
import { WEAPON } from "../words/weapons.ts";
import { Account } from "./account.ts";
import type { Alternative, PrintedAttack } from "./attack-lines.ts";
import type { Layout } from "./layout.ts";
import type { Riders } from "./riders.ts";
import { type Context, pieces } from "./subject.ts";
import { ownDamage, printedDamage } from "./weapon-damage.ts";
import { alignmentsOf, factsOf, type WeaponFacts, weaponKey } from "./weapon-facts.ts";

export interface Wielder extends Context {
  layout: Layout;
  riders: Riders;
  /** What its natural weapons, and those that it holds, count as against damage reduction. */
  strikesAs: { natural: string[]; wielded: string[] };
}

type Weapon = FeatureInput & { key: string; enhancement: number; actions: ActionInput[] };
type RoutineEntry = { feature: string; action: string; bonus: number };

const MAX_ROUTINE = 50;
const THROWN_INCREMENTS = 5;
const FULL_ATTACK = { en: "Full attack", fr: "Attaque à outrance" };

/** "10 ft. (15 ft. with claw)", "3 m (4,50 m pour la morsure)". */
function reachWith({ id }: WeaponFacts, line: Input | undefined): number | undefined {
  if (!line || !id) return undefined;
  const first = line.tokens.findIndex((token) => isMark(token, "(;"));
  const clauses = split(
    { ...line, tokens: line.tokens.slice(first + 1).filter((token) => !isMark(token, "()")) },
    mark(",;"),
  );
  const clause = first < 0 ? undefined : clauses.find((each) => findAll(WEAPON, each).includes(id));
  const lengths = clause ? findAll(distance, clause) : [];
  return lengths.at(-1);
}

function rangeOf(
  { name, ranged }: PrintedAttack,
  facts: WeaponFacts,
  { layout, header, warnings, riders }: Wielder,
): ActionInput["range"] {
  if (!ranged) {
    const { reach } = header.profile;
    const feet = reachWith(facts, layout.fields.reach ?? layout.fields.space) ?? reach;
    return feet < reach
      ? { type: "fixed", feet: Math.max(5, feet) }
      : { type: "reach", ...(feet > reach && { feet: feet - reach }) };
  }
  const about = riders.abilities.find(
    (each) => facts.id !== undefined && findAll(WEAPON, each.name).includes(facts.id) && each.account?.facts.length,
  );
  const { account } = about ?? {};
  const thrown = about?.kind === "rockThrowing" ? account?.take("distance")?.value : undefined;
  const increment = account?.take("increment")?.value ?? thrown ?? facts.increment;
  const feet =
    account?.take("range")?.value ??
    (increment && facts.launch === "thrown" ? increment * THROWN_INCREMENTS : undefined);
  // Where the block prints no increment, the usual one is a guess.
  if (about?.kind === "rockThrowing" && (thrown ?? account?.peek("increment"))) riders.retold.add(about);
  if (increment ?? feet) return { type: "fixed", ...(feet && { feet }), ...(increment && { increment }) };
  warnings.push(msg("Import.noRange", { name }));
  return { type: "unlimited" };
}

function newWeapon({ name, text, words }: PrintedAttack, key: string, { strikesAs }: Wielder): Weapon {
  const facts = factsOf(words);
  const automated = !facts.hasUnprinted;
  const enhancement = Math.max(0, find(signed, words) ?? 0);
  const tags = [...new Set([...facts.tags, ...strikesAs[facts.tags.includes("natural") ? "natural" : "wielded"]])];
  return {
    key,
    name: capitalised(name),
    type: "weapon",
    automated,
    notes: automated ? "" : text,
    enhancement,
    tags,
    actions: [],
  };
}

const OPPOSED: Record<string, string> = { good: "evil", evil: "good", lawful: "chaotic", chaotic: "lawful" };

/** For now `attack.bonus` is the printed total: `fitAttacks` takes off what the creature's own figures give. */
function addAction(weapon: Weapon, attack: PrintedAttack, secondary: boolean, wielder: Wielder): ActionInput {
  const { header, riders, warnings } = wielder;
  const { name, bonuses, ranged, threat, multiplier } = attack;
  const facts = factsOf(attack.words);
  const { str } = header.profile.abilities;
  const unprinted = riders.unprinted(attack).flatMap(({ wiring }) => wiring ?? []);
  const blow = {
    stated: unprinted.find(({ strength }) => strength !== undefined)?.strength,
    attack,
    facts,
    secondary,
    enhancement: weapon.enhancement,
    strength: str === null ? null : modifierOf(str),
  };
  const saving = new Account(...attack.parts.slice(1));
  const [save, dc, result] = [saving.peek("save"), saving.peek("dc"), saving.peek("result")];
  const parts = save && dc && result ? attack.parts.slice(0, save.sentence + 1) : attack.parts;
  const printed = opening(printedDamage, parts[0]);
  const read = parts.slice(printed ? 1 : 0).map((part) => riders.effectsOf(part));
  if (parts.length === 0 || read.some(({ whole }) => !whole))
    Object.assign(weapon, { automated: false, notes: attack.text });

  const own = (printed ? ownDamage(blow, printed, warnings) : []).map((effect) =>
    unprinted.some(({ replacesOnCharge }) => replacesOnCharge) ? { ...effect, when: ["!charge"] } : effect,
  );
  const smites = alignmentsOf(facts).map((tag) => ({
    kind: "damage",
    amount: "2d6",
    type: "untyped",
    tags: [tag],
    when: [`foe:alignment:${OPPOSED[tag] ?? ""}`],
  }));
  // An incorporeal creature's touch passes armour by its own rule, which lets force armour count.
  const touch = attack.touch && !(header.profile.subtypes.includes("incorporeal") && !ranged);
  const [bonus] = bonuses;
  const action: ActionInput = {
    id: weapon.actions.length === 0 ? "main" : `use${weapon.actions.length + 1}`,
    ...(weapon.actions.length > 0 && {
      name: `${capitalised(name)} (${parts.map((part) => textOf(part)).join(" + ")})`,
    }),
    activation: "attack",
    range: rangeOf(attack, facts, wielder),
    ...(bonus !== undefined && { attack: { bonus, ranged, touch, threat, multiplier } }),
    ...(save && dc && result && { save: { type: save.type, dc: dc.value, onSuccess: result.id } }),
    effects: pieces([
      ...own,
      ...read.flatMap(({ effects }) => effects),
      ...smites,
      ...(facts.beheads ? [behead.make({})] : []),
      ...unprinted.flatMap(({ rider = [] }) => rider),
    ]),
  };
  weapon.actions.push(action);
  return action;
}

/** The parts of its hits that are neither a weapon's own damage nor its save. */
export function ridingParts(attacks: readonly PrintedAttack[]): Input[] {
  const isSave = (part: Input): boolean => new Account(part).facts.some(({ is }) => is === "save" || is === "result");
  return attacks.flatMap(({ parts }) => parts.filter((part) => !opening(printedDamage, part) && !isSave(part)));
}

/** A weapon for each name, with an action for each damage that it deals, and a routine for each full attack. */
export function buildWeapons(single: PrintedAttack[], full: Alternative[], wielder: Wielder): FeatureInput[] {
  const weapons = new Map<string, Weapon>();
  const actions = new Map<string, ActionInput>();
  const entriesFor = (attack: PrintedAttack, secondary: boolean): RoutineEntry[] => {
    const key = weaponKey(attack);
    const weapon = weapons.get(key) ?? newWeapon(attack, key, wielder);
    weapons.set(key, weapon);
    const hit = attack.parts.map(({ tokens }) => tokens.map(({ text }) => text));
    const identity = JSON.stringify([key, attack.ranged, attack.touch, hit, attack.bonuses.length > 0]);
    const action = actions.get(identity) ?? addAction(weapon, attack, secondary, wielder);
    actions.set(identity, action);
    if (action.attack && attack.bonuses.length > 1) action.attack.iterative = true;
    const steps = action.attack ? attack.bonuses.map((bonus) => bonus - (action.attack?.bonus ?? 0)) : [0];
    const once = steps.map((bonus) => ({ feature: key, action: action.id ?? "main", bonus }));
    return Array.from({ length: attack.count }, () => once).flat();
  };
  const isLoneAttack = (routine: RoutineEntry[]): boolean => routine.length === 1 && routine[0]?.bonus === 0;

  for (const attack of single) entriesFor(attack, false);
  const routines = full
    .map((alternative) => ({
      name: capitalised(alternative.flatMap(({ label }) => label || []).join(", ")),
      routine: alternative.flatMap((attack, index) =>
        entriesFor(attack, index > 0 && (attack.bonuses[0] ?? 0) < (alternative[0]?.bonuses[0] ?? 0)),
      ),
    }))
    .filter(({ routine }) => !isLoneAttack(routine))
    .map(({ name, routine }, index): ActionInput => {
      if (routine.length > MAX_ROUTINE) wielder.warnings.push(msg("Import.longRoutine", { name, limit: MAX_ROUTINE }));
      return {
        id: index === 0 ? "main" : `use${index + 1}`,
        name,
        activation: "full",
        routine: routine.slice(0, MAX_ROUTINE),
      };
    });
  const fullAttack: FeatureInput = { key: "fullAttack", name: FULL_ATTACK, type: "ability", actions: routines };
  return [...weapons.values(), ...(routines.length > 0 ? [fullAttack] : [])];
}
