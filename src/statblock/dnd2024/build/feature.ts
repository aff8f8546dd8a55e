import type { FeatureInput } from "../../../rules/engine/feature.ts";
import { fold } from "../../text.ts";
import type { Ability } from "../abilities.ts";
import type { Spell } from "../slots.ts";
import { asAura, readActions } from "./actions.ts";
import type { Context } from "./context.ts";
import { type Limits, readLimits } from "./limits.ts";
import { readMovement, readQuickAction } from "./movement.ts";
import { type ActionDraft, type Draft, knack, limited } from "./piece.ts";
import { readAttack } from "./rolls.ts";
import { Script } from "./script.ts";
import { namedSpell, readCasting, readSpellLists } from "./spells.ts";
import { readOccasion, readReaction, readTraits } from "./traits.ts";
import { readSideTraits, readWay } from "./ways.ts";
import { weaponActions } from "./weapons.ts";

/** What one ability of a block becomes. */
export interface Built {
  /** Undefined where its spells say all that there is. */
  feature: FeatureInput | undefined;
  spells: FeatureInput[];
  unread: string[];
}

interface Pieces {
  weapon?: boolean;
  traits?: Draft[];
  actions?: ActionDraft[];
  spells?: FeatureInput[];
}

/** The spells that an ability casts by itself, or "uses Spellcasting to cast". */
function ownSpells(script: Script): Spell[] | undefined {
  const cast = script.take("casts", script.lines.slice(0, 1));
  const lasts = cast && script.take("spellLasts")?.time;
  const others = cast?.times === 2 ? (script.take("replacesSpell")?.spells ?? []) : [];
  if (cast?.times !== undefined && (cast.times > 2 || cast.spells.length > 1)) script.doubt(script.lines[0]);
  if (cast)
    return [...cast.spells, ...others].map((spell) => ({
      ...spell,
      ...(cast.onSelf && { selfOnly: true }),
      ...(lasts && { lasts }),
      ...(cast.times === 2 && { twice: true }),
    }));
  const [first] = script.lines[0]?.clauses ?? [];
  const [deed, other] = first?.is === "uses" ? first.deeds : [];
  if (!deed?.spell || other) return undefined;
  script.take("uses");
  return [{ ...deed.spell, ...(deed.onSelf && { selfOnly: true }) }];
}

function castingPieces(
  ability: Ability,
  script: Script,
  spells: Spell[],
  { action, traits }: Limits,
  context: Context,
): Pieces {
  const casting = readCasting(script, context.casting);
  const onOthers = script.take("touches") ? [knack("notOnSelf")] : [];
  // A reaction keeps its spell's own trigger, and a trait its casting time.
  const { activation, ...limits } = action;
  const changes = {
    ...{ ...limits, effects: readMovement(script, script.lines) },
    ...(["action", "bonus", "legendary"].includes(ability.section) && { activation }),
  };
  const own = context.keys.get(ability.name) ?? context.newKey(ability.name);
  const keys = spells.map((spell, index) => (index === 0 ? own : context.newKey(`${ability.name} ${spell.name}`)));
  const named = spells.map((spell, index) => {
    const key = keys[index] ?? own;
    const isNamesake = fold(spell.name) === fold(ability.name);
    const feature = namedSpell(
      key,
      spell,
      casting,
      { ...changes, ...(spells.length === 1 && !isNamesake && { name: ability.name }) },
      context,
    );
    const encore = spell.twice ? [{ kind: "encore", spells: index === 0 ? keys : [own] }] : [];
    const shared = traits.filter(({ kind }) => index === 0 || kind === "sharedRecharge");
    return { ...feature, traits: [...(feature.traits ?? []), ...shared, ...encore, ...onOthers] };
  });
  return { spells: named };
}

function listPieces(script: Script, context: Context): Pieces {
  const level = script.takeAll("castsListed").find((each) => each.level)?.level;
  const casting = (context.casting = readCasting(script, undefined));
  const slots = {
    kind: "spellcasting",
    classId: `${casting.ability}Magic`,
    ability: casting.ability,
    progression: "full",
    innateLevel: level,
  };
  // The slots are a full caster's of its level, which the block's own may not be.
  if (script.has("slots")) script.doubt(script.lines[0]);
  return { spells: readSpellLists(script, casting, context), traits: level ? [slots] : [] };
}

/** Spells that are cast only among allies. They are no part of its Spellcasting. */
function covenPieces(script: Script, context: Context): Pieces {
  const [coven, spells = []] = [script.take("coven"), script.take("covenSpells")?.spells];
  const casting = readCasting(script, undefined);
  const changes: ActionDraft = script.take("restsBetween") ? { uses: { max: 1, per: "long" } } : {};
  const named = spells.map((spell) =>
    namedSpell(context.newKey(`coven ${spell.name}`), spell, casting, changes, context),
  );
  return {
    traits: [{ kind: "coven", count: coven?.n, feet: coven?.feet }],
    spells: named.map((each) => ({ ...each, traits: [...(each.traits ?? []), knack("covenSpell")] })),
  };
}

function traitPieces(ability: Ability, script: Script, { action, traits }: Limits, context: Context): Pieces {
  const isProof = script.has("spellProof");
  const stated = [...readTraits(script), ...(script.has("hurtsGrapplers") ? [knack("throughGrips")] : [])];
  const occasion =
    readOccasion(script) ??
    (isProof
      ? { trigger: { on: "failsSave", aim: "subject" as const, when: ["magical"] }, effects: [{ kind: "succeed" }] }
      : undefined);
  const isAura = script.take("startingTurn") !== undefined;
  // What sets it off is not known, or not all of it: the GM uses it by hand.
  const isSure = script.under("lead", "save").every(({ sentence }) => sentence.whole);
  const { trigger, ...byHand } = occasion ?? {};
  const base = { ...action, ...byHand, ...(trigger && (isSure || byHand.effects) && { trigger }) };
  const actions = occasion || script.has("save") ? readActions(ability, script, base, context) : [];
  const aura = isAura && isSure && actions[0] ? asAura(actions[0]) : undefined;
  if (actions.length > 0 && !aura && !base.trigger) script.doubt(script.lines[0]);
  const held = stated.map((trait) =>
    action.when ? { ...trait, when: [...action.when, ...(trait.when ?? [])] } : trait,
  );
  return aura
    ? { traits: [...held, limited(aura, actions[0]?.when ?? [])] }
    : { traits: [...held, ...traits], actions };
}

function piecesOf(ability: Ability, script: Script, key: string, context: Context): Pieces & { whole: boolean } {
  const spells = ownSpells(script);
  const limits = readLimits(
    ability,
    script,
    context,
    spells && spells.length > 1 ? `${ability.section}Spells` : undefined,
  );
  const { action, whole } = limits;
  if (!script.has("attack")) limits.traits.push(...readSideTraits(script, context));
  if (script.has("covenSpells")) return { whole, ...covenPieces(script, context) };
  const way = readWay(script, action, context);
  if (way) return { whole, ...way };
  if (spells) return { whole, ...castingPieces(ability, script, spells, limits, context) };
  if (script.has("spells")) return { whole, ...listPieces(script, context) };
  const uses = script.take("legendaryUses");
  if (uses) {
    const inLair = uses.lair ? [{ kind: "legendary", uses: uses.lair, when: ["self:inLair"] }] : [];
    return { whole, traits: [{ kind: "legendary", uses: uses.n }, ...inLair] };
  }
  const attack = readAttack(script, key);
  if (attack) {
    const own = ability.section === "action" ? {} : { activation: action.activation };
    return {
      whole,
      weapon: true,
      traits: attack.traits,
      actions: weaponActions(attack, context).map((each) => ({ ...action, ...each, ...own })),
    };
  }
  const quick = ability.limits.length === 0 && ability.section !== "action" ? readQuickAction(script) : undefined;
  if (quick) return { whole, traits: [quick] };
  if (ability.section === "trait") return { whole, ...traitPieces(ability, script, limits, context) };
  const isSure = script.under("trigger").every(({ sentence }) => sentence.whole);
  const reaction = ability.section === "reaction" && isSure ? readReaction(script) : undefined;
  return { whole, traits: limits.traits, actions: readActions(ability, script, { ...action, ...reaction }, context) };
}

/** An ability that is not wholly automated keeps its text as its notes. */
export function buildFeature(ability: Ability, name: FeatureInput["name"], key: string, context: Context): Built {
  const script = new Script(ability.sentences);
  const { whole, weapon, traits = [], actions = [], spells = [] } = piecesOf(ability, script, key, context);
  const isBare = traits.length + actions.length + spells.length === 0;
  const left = [...(whole ? [] : [ability.usage || ability.text]), ...script.unread()];
  if (!context.hasAffinity) left.push(...ability.sentences.filter(hasChosenType).map(({ text }) => text));
  const lore = ability.sentences
    .filter(({ clauses }) => clauses.some(({ is }) => is === "lore" || is === "swarm"))
    .map(({ text }) => `${text}.`);
  const unread = isBare && left.length === 0 ? [ability.text] : left;
  if (unread.length + lore.length + traits.length === 0 && spells.length > 0)
    return { feature: undefined, spells, unread };
  // So that what lifts curses finds it.
  const curse = ability.sentences.some(({ clauses }) => clauses.some(({ is }) => is === "cursed")) && {
    descriptors: ["curse"],
  };
  const isTaken = spells.some((spell) => spell.key === key);
  const feature: FeatureInput = {
    ...{ key: isTaken ? context.newKey(ability.name) : key, name, type: weapon ? "weapon" : "ability", traits },
    actions: actions.map((action) => ({ ...(!weapon && { nature: "ex" }), ...curse, ...action })),
    ...(weapon && !context.gear.includes(fold(ability.name)) && { tags: ["natural"] }),
    ...(lore.length > 0 && { notes: lore.join(" ") }),
    ...(unread.length > 0 && { automated: false, notes: `${ability.usage && `(${ability.usage}) `}${ability.text}` }),
  };
  return { feature, spells, unread };
}

function hasChosenType({ clauses }: Ability["sentences"][number]): boolean {
  return clauses.some((clause) => "damage" in clause && clause.damage.type === "chosen");
}
