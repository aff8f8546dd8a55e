import { type Summons, summonsOf } from "../../rules/common/summon.ts";
import type { Change } from "../../rules/engine/changes.ts";
import { freePlaces } from "../../rules/engine/free-squares.ts";
import { SQUARE } from "../../rules/engine/geometry.ts";
import { stableId } from "../../rules/engine/ids.ts";
import { msg } from "../../rules/engine/message.ts";
import { type StoredText, SYSTEM_ID } from "../../stored/format.ts";
import { findCreature, findItem } from "../compendia.ts";
import { warn } from "../i18n.ts";
import { actorOf, isReferee, world } from "../platform/game.ts";
import { onLevelOf } from "../platform/v14.ts";
import { boardOf, feetPerPixel, placeOf, tokensOf } from "./board.ts";
import { ownWrite } from "./markers.ts";
import { type CreatureInput, makeCreature, parseFeature } from "../../rules/engine/feature.ts";
import { type ActorData, toActorData } from "../../stored/actor.ts";
import { type ItemData, toItemData } from "../../stored/item.ts";
import { rules } from "../rules.ts";

const MAX_SUMMONED = 50;

/** On a summoned token: whose effect keeps it on the board. */
interface Bond {
  by: string;
  running: string;
}

function bondOf(token: TokenDocument.Implementation): Bond | undefined {
  return token.getFlag(SYSTEM_ID, "bond") as Bond | undefined;
}

export function isSummoned(token: TokenDocument.Implementation): boolean {
  return bondOf(token) !== undefined;
}

/** With its master's name, so that two masters' owls can be told apart. */
function ownNameOf(
  source: { name: string; system: object; prototypeToken: object },
  master: Actor.Implementation,
): object {
  const { label } = source.system as { label: StoredText };
  const [en = "", fr] = [label.en || source.name, label.fr || source.name].map((name) => `${name} (${master.name})`);
  const prototypeToken = { ...source.prototypeToken, name: en, actorLink: true };
  return { name: en, system: { ...source.system, label: { en, fr } }, prototypeToken };
}

/** What tells the rules that it is summoned, in a game where that matters. */
function summonedMark(): ItemData[] {
  const { id, catalogue, conditions } = rules();
  if (!conditions.has("summoned")) return [];
  const [name, traits] = [{ en: "Summoned", fr: "Convoqué" }, [{ kind: "condition", id: "summoned" }]];
  return [toItemData(parseFeature(catalogue, { name, type: "ability", traits }), { ruleset: id })];
}

function actorDataOf(written: string): ActorData {
  const { id, catalogue } = rules();
  return toActorData(makeCreature(catalogue, JSON.parse(written) as CreatureInput), { ruleset: id, sighted: true });
}

/** One world actor for each summoner and creature, which the summoner's owners own. */
async function actorFor(
  summoner: Actor.Implementation,
  { key, template, companion, written }: Summons,
): Promise<Actor.Implementation | undefined> {
  const _id = stableId(`${companion ? "companion" : "summon"}|${summoner.id ?? ""}|${key}|${template ?? ""}`);
  const known = world().actors.get(_id);
  if (known) return known;
  const source = written === undefined ? (await findCreature(key))?.toObject() : actorDataOf(written);
  if (!source) return undefined;
  const added = template === undefined ? undefined : (await findItem("ability", template))?.toObject();
  const named = companion && ownNameOf(source, summoner);
  const data = {
    ...source,
    ...named,
    _id,
    ownership: summoner.ownership,
    flags: { [SYSTEM_ID]: { summoner: summoner.id } },
    items: [...source.items, ...(added ? [added] : []), ...(companion ? [] : summonedMark())],
  };
  const [made] = await Actor.implementation.createDocuments([data as never], { ...ownWrite(), keepId: true });
  return made;
}

async function joinFight(
  summoner: TokenDocument.Implementation,
  tokens: { _id: string; actorId: string; hidden: boolean }[],
): Promise<void> {
  for (const combat of world().combats) {
    const leader = combat.combatants.find(({ tokenId }) => tokenId === summoner.id);
    if (!leader) continue;
    // They act just after their summoner.
    const initiative = leader.initiative === null ? null : leader.initiative - 0.001;
    const joining = tokens
      .filter(({ _id }) => !combat.combatants.has(_id))
      .map(({ _id, actorId, hidden }) => ({ _id, tokenId: _id, sceneId: leader.sceneId, actorId, initiative, hidden }));
    if (joining.length > 0) await combat.createEmbeddedDocuments("Combatant", joining, { keepId: true });
  }
}

async function bring(scene: Scene, bond: Bond, summons: Summons): Promise<void> {
  const beside = tokensOf(scene).get(bond.by);
  if (!beside?.actor) return;
  const actor = await actorFor(beside.actor, summons);
  if (!actor) {
    warn(msg("Summon.noSuchCreature", { key: summons.key }));
    return;
  }
  const { places, walls } = boardOf(scene);
  const scale = feetPerPixel(scene);
  const { width, height, padding } = scene.toObject();
  const edge = {
    x: (width ?? 0) * (1 + 2 * padding) * scale,
    y: (height ?? 0) * (1 + 2 * padding) * scale,
  };
  const prototype = actor.toObject().prototypeToken;
  const ground = { taken: [...places.values()], walls, edge };
  const spots = freePlaces(
    ground,
    placeOf(scene, beside),
    prototype.width * SQUARE,
    Math.min(MAX_SUMMONED, summons.count),
  );
  const { disposition, elevation, hidden, sight } = beside._source;
  const tokens = await Promise.all(
    spots.map(async ({ x, y }, index) => {
      const own = {
        ...{ x: Math.round(x / scale), y: Math.round(y / scale), disposition, elevation, hidden, ...onLevelOf(beside) },
        ...{
          actorLink: summons.companion === true,
          sight: { enabled: sight.enabled },
          flags: { [SYSTEM_ID]: { bond } },
        },
      };
      const data = (await actor.getTokenDocument(own)).toObject();
      return { ...data, _id: stableId(`${bond.running}|${index}`), actorId: actor.id ?? "" };
    }),
  );
  const missing = tokens.filter(({ _id }) => !scene.tokens.has(_id));
  if (missing.length > 0) await scene.createEmbeddedDocuments("Token", missing as never[], { keepId: true });
  // A web or a rope takes no turns.
  if ((actor.system as { creatureType?: string }).creatureType !== "object") await joinFight(beside, tokens);
}

/** Takes off every board the summoned creatures whose effect is over. */
export async function dismissSummons(): Promise<void> {
  for (const scene of world().scenes) {
    const over = scene.tokens.contents.flatMap((token) => {
      const bond = bondOf(token);
      return bond && token.id && !actorOf(bond.by)?.effects.has(bond.running) ? token.id : [];
    });
    if (over.length === 0) continue;
    for (const combat of world().combats) {
      const leaving = over.filter((id) => combat.combatants.has(id));
      if (leaving.length > 0) await combat.deleteEmbeddedDocuments("Combatant", leaving);
    }
    await scene.deleteEmbeddedDocuments("Token", over);
  }
}

/** Puts on the board, or takes off it, what these changes summon and dismiss. Safe to repeat. */
export async function writeSummons(scene: Scene | undefined, changes: readonly Change[]): Promise<void> {
  if (!isReferee()) return;
  for (const change of changes) {
    if (change.op !== "start" && change.op !== "end") continue;
    const summons = summonsOf(change.running);
    if (!summons) continue;
    const home = scene ?? world().scenes.active;
    if (change.op === "end") await dismissSummons();
    else if (home) await bring(home, { by: change.creature, running: change.running.id }, summons);
  }
}
