import type { ActionInput } from "../../rules/engine/action.ts";
import { type Ability, modifierOf, type Size, SIZES } from "../../rules/engine/creature.ts";
import type { Formula } from "../../rules/engine/formula.ts";
import { type Message, msg } from "../../rules/engine/message.ts";
import type { Effect, Nature, Trait } from "../../rules/engine/pieces.ts";
import { before, digits, find, findAll } from "../grammar/parser.ts";
import type { Input } from "../grammar/tokens.ts";
import type { IdOf } from "../grammar/vocabulary.ts";
import { type ABILITY_KIND, PROSE } from "../words/abilities.ts";
import { POWER } from "../words/powers.ts";
import { WEAPON } from "../words/weapons.ts";
import type { Account, Placed } from "./account.ts";
import type { PrintedAttack } from "./attack-lines.ts";
import type { Dialect } from "./dialect.ts";
import type { Header } from "./header.ts";
import { factsOf } from "./weapon-facts.ts";

export type AbilityKind = IdOf<typeof ABILITY_KIND>;

/** What every part of the reader knows of the creature. */
export interface Context {
  header: Header;
  dialect: Dialect;
  warnings: Message[];
  /** The dice of its slam, which a trample deals unless it says otherwise. */
  slam: string | undefined;
  attacks: readonly PrintedAttack[];
}

/** An ability that is being read. */
export interface Subject extends Context {
  name: string;
  words: Input;
  kind: AbilityKind | undefined;
  nature: Nature | undefined;
  account: Account;
}

/** What the pieces make of an ability. */
export interface Wiring {
  traits?: Trait[];
  /** What it adds to a hit, for the attacks that carry it. */
  rider?: Effect[];
  /** The weapons that its text names for that, or "melee" for all. */
  carriers?: string[];
  /** How it is used. Where it has a rider too, they stand only if no attack carries that. */
  actions?: ActionInput[];
  /** On a charge, the rider takes the place of the weapon's own damage. */
  replacesOnCharge?: boolean;
  /** How many times its Strength modifier the carriers' own damage adds. */
  strength?: number;
  /** The GM has something to do, whatever its text says. */
  partial?: boolean;
}

export type Wire = (subject: Subject) => Wiring | undefined;

export function pieces(all: readonly (Effect | Trait)[]): { kind: string }[] {
  return all.map((piece) => ({ ...piece }));
}

export function guess({ name, warnings, dialect }: Subject, key: string): void {
  if (!dialect.hasUniversalRules) warnings.push(msg(key, { name }));
}

const kinsDc = before(digits, POWER.againstOne);

/** The printed DC as a formula that follows its ability; with none printed, the DC by the rules, if it is known. */
export function dcOf(subject: Subject, usual?: Ability): Formula | undefined {
  const { account, header, dialect, warnings, name, kind } = subject;
  const { abilities, hitDice } = header.profile;
  const stated = account.take("dc");
  const printed = stated?.value;
  const byRule = usual === "con" && abilities.con === null && header.profile.type === "undead" ? "cha" : usual;
  const ability = account.peek("basedOn")?.ability ?? (dialect.hasUniversalRules ? byRule : undefined);
  if (!ability) return printed;
  const bonus = modifierOf(abilities[ability]);
  const due = 10 + Math.floor(hitDice / 2) + bonus;
  // A family's paragraph may list a DC for each of its members, and the rule tells which is this one's.
  const sentence = stated && printed !== due ? account.sentences[stated.sentence] : undefined;
  const dc = printed === undefined || (sentence && findAll(kinsDc, sentence).includes(due)) ? due : printed;
  if (printed === undefined) warnings.push(msg("Import.guessedDc", { name, dc }));
  // Only an ability that the rules know by name has a usual score for its DC.
  if (printed === undefined && !kind && !account.peek("basedOn")) account.doubt();
  return `${dc - bonus}+@${ability}`;
}

/** The weapons that the first sentences name. */
export function carriersIn({ account }: Subject, sentences = account.sentences.length): string[] {
  const opening = account.sentences.slice(0, sentences);
  const named = opening.flatMap((sentence) => findAll(WEAPON, sentence));
  const isAny = opening.some((sentence) => find(PROSE.melee, sentence));
  const vague =
    named.includes("slam") && opening.some((sentence) => find(POWER.withArm, sentence)) ? ["touch"] : ["touch", "slam"];
  const weapons = named.filter((id) => !vague.includes(id));
  // French "touché" and "coup" are everyday words, and count only where no other weapon is named.
  return weapons.length > 0 && opening[0]?.language === "fr"
    ? weapons
    : isAny && weapons.length === 0
      ? [...named, "melee"]
      : named;
}

/** The entries of its attack lines that are made with one of these weapons. */
export function attacksWith({ attacks }: Context, weapons: readonly string[]): PrintedAttack[] {
  return attacks.filter(({ words }) => weapons.includes(factsOf(words).id ?? ""));
}

/** The largest victim, where the text says, or where that one sentence does. */
export function largestOf({ account, header }: Subject, sentence?: number): Size | undefined {
  const isMeant = (each: Placed): boolean => sentence === undefined || each.sentence === sentence;
  const fact = account.all("largest").find(isMeant) ?? account.all("sizeSteps").find(isMeant);
  if (!fact) return undefined;
  account.use(fact);
  if (fact.is === "largest") return fact.size;
  return SIZES[Math.max(0, Math.min(SIZES.length - 1, SIZES.indexOf(header.profile.size) + fact.value))];
}
