import { ROUND } from "../../rules/engine/duration.ts";
import { stableId } from "../../rules/engine/ids.ts";
import { SYSTEM_ID } from "../../stored/format.ts";
import { randomId, world } from "../platform/game.ts";
import { atDesk, playOwn } from "./desk.ts";
import { CAMPAIGN } from "./venue.ts";

/** By combatant: the last round whose turn was played, or 0 if it has joined and had none yet. */
function turnsPlayed(combat: Combat.Implementation): Record<string, number> {
  return { ...combat.getFlag(SYSTEM_ID, "turns") };
}

function isRunning(combat: Combat.Implementation): boolean {
  return combat.started && world().combats.has(combat.id ?? "");
}

function creaturesOf(combatants: Combatant.Implementation[]): string[] {
  return combatants.flatMap(({ actor }) => actor?.uuid ?? []);
}

async function admitNewcomers(combat: Combat.Implementation): Promise<void> {
  const played = turnsPlayed(combat);
  const newcomers = combat.turns.filter(({ id }) => id !== null && !(id in played));
  const [first] = newcomers;
  if (!first) return;
  const event = Object.keys(played).length === 0 ? "start" : "join";
  await playOwn(stableId(`fight|${first.uuid}`), { kind: "fight", on: creaturesOf(newcomers), event }, first.sceneId);
  const turns = Object.fromEntries(newcomers.map(({ id }) => [id ?? "", 0]));
  await combat.update({ flags: { [SYSTEM_ID]: { turns } } });
}

/** Plays the start of a turn, once for each combatant and round however often the tracker passes it. */
async function playTurn(
  combat: Combat.Implementation,
  { id, uuid, actor, sceneId }: Combatant.Implementation,
  round: number,
  roundsAgo: number,
): Promise<void> {
  if (id === null || !actor || round <= (turnsPlayed(combat)[id] ?? 0)) return;
  const turnOf = (combat.getFlag(SYSTEM_ID, "last") as string | undefined) ?? null;
  const fighters = CAMPAIGN.combat(undefined)?.fighters ?? null;
  // A turn that was skipped belongs to its own round, though the clock has gone on.
  const snapshot = { now: CAMPAIGN.now() - roundsAgo * ROUND, combat: { turnOf, fighters } };
  await playOwn(stableId(`turn|${uuid}|${round}`), { kind: "turn", by: actor.uuid }, sceneId, { snapshot });
  await combat.update({ flags: { [SYSTEM_ID]: { turns: { [id]: round }, last: actor.uuid } } });
}

export function turnStarted(
  combat: Combat.Implementation,
  combatant: Combatant.Implementation,
  round: number,
): Promise<void> {
  const roundsAgo = Math.max(0, combat.round - round);
  return atDesk(async () => {
    if (!isRunning(combat)) return;
    await admitNewcomers(combat);
    // A readied action can carry a creature over its own turn, whose upkeep is still due.
    const position = combat.turns.indexOf(combatant);
    for (const [index, other] of [...combat.turns.entries()]) {
      const due = index < position ? round : round - 1;
      const wasMoved = Boolean(other.getFlag(SYSTEM_ID, "receipt"));
      if (wasMoved && turnsPlayed(combat)[other.id ?? ""] === due - 1)
        await playTurn(combat, other, due, roundsAgo + round - due);
    }
    await playTurn(combat, combatant, round, roundsAgo);
  });
}

export function fighterJoined(combat: Combat.Implementation): Promise<void> {
  return atDesk(async () => {
    if (isRunning(combat)) await admitNewcomers(combat);
  });
}

export function fightersLeft(combatants: Combatant.Implementation[]): Promise<void> {
  const on = creaturesOf(combatants);
  return atDesk(async () => {
    const stillFighting = CAMPAIGN.combat(undefined)?.fighters;
    const gone = on.filter((id) => !stillFighting?.has(id) && CAMPAIGN.actors().some(({ uuid }) => uuid === id));
    await playOwn(randomId(), { kind: "fight", on: gone, event: "leave" }, null);
  });
}

/** The turns after the last one that was played, up to the one that is running, each with its round. */
function turnsMissed(combat: Combat.Implementation): [Combatant.Implementation, number][] {
  const { turns, round, combatant } = combat;
  const last = turns.findIndex(({ actor }) => actor?.uuid === combat.getFlag(SYSTEM_ID, "last"));
  const lastRound = turnsPlayed(combat)[turns[last]?.id ?? ""];
  if (!combatant) return [];
  const missed: [Combatant.Implementation, number][] = [];
  const end = round * turns.length + turns.indexOf(combatant);
  for (let at = lastRound ? lastRound * turns.length + last + 1 : end; at < end; at++)
    missed.push([turns[at % turns.length] ?? combatant, Math.floor(at / turns.length)]);
  return [...missed, [combatant, round]];
}

/** For turns that began while no GM was connected. */
export async function catchUpWithTrackers(): Promise<void> {
  for (const combat of world().combats.filter(({ started }) => started)) {
    for (const [combatant, round] of turnsMissed(combat)) await turnStarted(combat, combatant, round);
  }
}

/** Foundry would leave a hidden token in the players' tracker. The GM can still show it there by hand. */
export async function hideInTrackers({ id, parent, hidden }: TokenDocument.Implementation): Promise<void> {
  for (const { combatants } of world().combats) {
    const own = combatants.find(({ tokenId, sceneId }) => tokenId === id && sceneId === parent?.id);
    if (own && own.hidden !== hidden) await own.update({ hidden });
  }
}
