import { counted } from "./creature.ts";
import type { Figures } from "./figures.ts";
import type { IntentOf } from "./intent.ts";
import { list, msg, type Phrase, term } from "./message.ts";
import { figureName } from "./modifiers.ts";
import { coinCounter, usedCounter } from "./possessions.ts";
import { NOBODY, type Run } from "./run.ts";

/** The counter of a character's experience points. */
export const XP = "xp";

export function checkParty(run: Run, { on, figure, dc }: IntentOf<"partyCheck">): void {
  const party = [...new Set(on)];
  run.title = figureName(figure);
  if (party.length === 0) run.refuse(msg("Party.nobody"));
  for (const by of party) run.rules.check(run, { kind: "check", by, figure, ...(dc !== undefined && { dc }) });
  if (dc === undefined) return;
  const count = party.filter((id) => run.outcomes.get(id)?.passed).length;
  run.note(NOBODY, msg("Party.passed", { count, total: party.length }));
}

/** One character's share of what these foes were worth. */
function shareOfXp(run: Run, figures: Figures, { on, foes }: IntentOf<"award">): number {
  const ratings = [...new Set(foes)].flatMap((id) => run.creature(id).profile.challenge ?? []);
  const worth = ratings.reduce((total, rating) => total + (run.rules.experience?.worth(rating, figures) ?? 0), 0);
  return Math.floor(worth / new Set(on).size);
}

export function awardXp(run: Run, intent: IntentOf<"award">): void {
  const { experience } = run.rules;
  if (intent.on.length === 0) run.refuse(msg("Party.nobody"));
  if (intent.foes.length === 0 && !intent.bonus) run.refuse(msg("Party.noAward"));
  for (const id of new Set(intent.on)) {
    const figures = run.figures(id);
    const earned = shareOfXp(run, figures, intent) + (intent.bonus ?? 0);
    const lost = Math.round(earned * (experience?.penalty?.(figures) ?? 0));
    if (lost > 0) run.note(id, msg("Party.unevenClasses", { count: lost }), { tone: "failure" });
    const ruling = run.ruling(id, "xp", earned - lost);
    // A character made at a high level has earned that level's XP, though nobody wrote it down.
    const had = counted(figures.creature, XP) || (experience?.needed(figures, Math.max(1, figures.level)) ?? 0);
    const total = Math.max(0, had + ruling.value);
    run.setCount(id, XP, total);
    run.note(id, msg("Party.gainsXp", { count: ruling.value, total }), { ruling });
    const level = figures.level + 1;
    if (total >= (experience?.needed(figures, level) ?? Infinity)) {
      run.note(id, msg("Party.mayLevel", { level }), { tone: "success" });
    }
  }
}

function describeCoins(coins: readonly (readonly [coin: string, count: number])[]): Phrase {
  return list(coins.map(([coin, count]) => msg("Party.coins", { count, coin: term("Coin", coin) })));
}

function pay(run: Run, creatureId: string, coin: string, count: number): void {
  const left = counted(run.creature(creatureId), coinCounter(coin));
  if (count > left) run.refuse(msg("Party.tooFew", { name: term("Coin", coin), count, left }));
  run.count(creatureId, coinCounter(coin), -count);
}

/** Each kind of coin is shared evenly. What is left over goes one to each, so that nothing is lost. */
function shareCoins(run: Run, { by, on, coins = {} }: IntentOf<"give">): void {
  const given = Object.entries(coins).filter(([, count]) => count > 0);
  const takers = [...new Set(on)].filter((id) => id !== by);
  if (given.length === 0) return;
  if (takers.length === 0) run.refuse(msg("Party.nobody"));
  if (by !== undefined) for (const [coin, count] of given) pay(run, by, coin, count);
  for (const [index, id] of takers.entries()) {
    const share = given
      .map(
        ([coin, count]) => [coin, Math.floor(count / takers.length) + (index < count % takers.length ? 1 : 0)] as const,
      )
      .filter(([, count]) => count > 0);
    for (const [coin, count] of share) run.count(id, coinCounter(coin), count);
    if (share.length > 0) run.note(id, msg("Party.receives", { what: describeCoins(share) }));
  }
}

/** Charges and uses are counted under the item's id, and go where it goes. */
function carryCounters(run: Run, from: { owner: string; id: string }, to: { owner: string; id: string }): void {
  for (const [counter, value] of Object.entries(run.creature(from.owner).tally)) {
    if (!counter.split(":").includes(from.id) || counter === usedCounter(from)) continue;
    run.count(from.owner, counter, -value);
    run.count(to.owner, counter.replace(from.id, to.id), value);
  }
}

export function give(run: Run, intent: IntentOf<"give">): void {
  const { goods = [] } = intent;
  shareCoins(run, intent);
  for (const { to, quantity, found } of goods) {
    if (!found) return run.refuse(msg("Party.itemGone"));
    const { from, into, name, data } = found;
    if (from?.owner === to) return run.refuse(msg("Party.alreadyHas", { name }));
    if (from && quantity > from.held)
      return run.refuse(msg("Party.tooFew", { name, count: quantity, left: from.held }));
    if (from) run.goods.push({ op: "item", owner: from.owner, id: from.id, by: -quantity, name, data: from.data });
    if (from?.held === quantity) carryCounters(run, from, { owner: to, id: into });
    run.goods.push({ op: "item", owner: to, id: into, by: quantity, name, data });
    run.note(to, msg("Party.receives", { what: quantity > 1 ? msg("Build.several", { quantity, name }) : name }));
  }
  if (run.reasons.length === 0) run.refuse(msg("Party.nothing"));
}
