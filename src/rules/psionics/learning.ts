import { rowFor } from "../common/pools.ts";
import type { Running } from "../engine/creature.ts";
import { DAY, ROUND } from "../engine/duration.ts";
import type { Feature } from "../engine/feature.ts";
import type { Figures } from "../engine/figures.ts";
import { list, msg } from "../engine/message.ts";
import { performUse } from "../engine/pipeline.ts";
import type { Run } from "../engine/run.ts";
import type { Use } from "../engine/use.ts";
import { skillCheck } from "../third/checks.ts";
import { totalOf } from "../third/creature/stacking.ts";
import { castingLevel } from "../third/magic/spellcasting.ts";
import { isFresh, stateOf } from "../third/magic/states.ts";
import { consents } from "../common/subjects.ts";
import { allowSpending, spendXp } from "./experience.ts";
import { classWith, storedPower } from "./items.ts";
import { listedLevel, manifesterOf, manifestersOf, type Manifesting, powerLevel } from "./manifesting.ts";
import { psiLike } from "./psi-like.ts";

const RESEARCH_XP = 200;
export const BORROWED = "borrowed";

export function isKnownPower({ type, traits }: Feature): boolean {
  return type === "power" && !traits.some((trait) => psiLike.is(trait) || storedPower.is(trait));
}

export function topLevelOf(figures: Figures, trait: Manifesting): number {
  const level = castingLevel(figures, trait);
  return rowFor(trait.topLevel, level) ?? Math.min(9, Math.ceil(level / 2));
}

export interface Knowledge {
  count: number;
  /** Nothing if the class has no table. */
  limit: number | undefined;
  tooHigh: Feature[];
  /** Those on none of its lists, if there are more than its feats allow. */
  unlisted: Feature[];
}

/** PSI-LRN-1. A modifier to "powersKnown" adds powers, which may come from any list. */
export function knowledgeOf(figures: Figures, trait: Manifesting): Knowledge {
  const known = figures.creature.features.filter(
    (each) => isKnownPower(each) && manifesterOf(figures, each)?.trait.classId === trait.classId,
  );
  const extra = totalOf(figures, "powersKnown", []).total;
  const table = rowFor(trait.known, castingLevel(figures, trait));
  const unlisted = known.filter(
    (each) =>
      trait.lists.length > 0 &&
      each.actions.some(({ lists }) => lists?.length) &&
      listedLevel(figures, trait, each) === undefined,
  );
  return {
    count: known.length,
    limit: table === undefined ? undefined : table + extra,
    tooHigh: known.filter((each) => powerLevel(figures, each) > topLevelOf(figures, trait)),
    unlisted: unlisted.length > extra ? unlisted : [],
  };
}

function highestLevel(figures: Figures): number {
  return Math.max(0, ...manifestersOf(figures).map(({ trait }) => topLevelOf(figures, trait)));
}

/** PSI-LRN-2. */
export function research({ run, userId, variables }: Use): void {
  const level = variables["input.level"] ?? 1;
  const top = highestLevel(run.figures(userId));
  if (level < 1 || level > top) run.refuse(msg("Psionics.Refusal.research", { top }), "PSI-LRN-2");
  allowSpending(run, userId, level * RESEARCH_XP);
  run.note(userId, msg("Psionics.takes", { time: { seconds: level * 7 * DAY } }), { rule: "PSI-LRN-2" });
  spendXp(run, userId, level * RESEARCH_XP);
  const found = skillCheck(run, userId, "skill.psicraft", 10 + level, msg("Psionics.research"), "PSI-LRN-2");
  run.note(userId, msg(found ? "Psionics.researched" : "Psionics.researchFails"), { rule: "PSI-LRN-2" });
}

interface Loan {
  lender: string;
  feature: string;
}

function barredKey({ key }: Feature): string {
  return `barred:${key}`;
}

/** PSI-LRN-3, and the first check of PSI-LRN-4. The target is the other mind, or oneself for one's own stones. */
export function makeContact(use: Use): void {
  const {
    run,
    userId,
    targetIds: [lender = userId],
  } = use;
  const figures = run.figures(userId);
  const isOnOffer = (each: Feature): boolean =>
    lender === userId ? each.traits.find(storedPower.is)?.item === "stone" : isKnownPower(each);
  const offered = run
    .creature(lender)
    .features.filter(
      (each) =>
        isOnOffer(each) && powerLevel(figures, each) <= highestLevel(figures) && !stateOf(run, userId, barredKey(each)),
    );
  if (!consents(use, lender)) return;
  if (offered.length === 0) {
    run.note(userId, msg("Psionics.nothingToBorrow"), { rule: "PSI-LRN-3" });
    return;
  }
  const options = offered.map(({ id, name }) => ({ id, label: name }));
  const id = options.length > 1 ? run.ask(userId, "borrow", msg("Psionics.askPower"), options) : options[0]?.id;
  const power = offered.find((each) => each.id === id);
  if (!power) return;
  const dc = 15 + powerLevel(figures, power);
  if (!skillCheck(run, userId, "skill.psicraft", dc, msg("Psionics.contact"), "PSI-LRN-3")) return;
  run.note(userId, msg("Psionics.perceives", { names: list(offered.map(({ name }) => name)) }), { rule: "PSI-LRN-3" });
  // Whatever comes of it, this is the day's one try.
  run.start(userId, {
    key: barredKey(power),
    name: msg("Psionics.tried", { name: power.name }),
    ends: { at: run.now + DAY },
    discreet: true,
  });
  if (!classWith(figures, power)) {
    run.note(userId, msg("Psionics.Refusal.notListed", { name: power.name }), {
      rule: "PSI-LRN-4",
      tone: "failure",
    });
    return;
  }
  if (!skillCheck(run, userId, "skill.psicraft", dc, msg("Psionics.understanding"), "PSI-LRN-4")) return;
  const state: Loan = { lender, feature: power.id };
  const process = { kind: BORROWED, due: { at: run.now + 2 * ROUND }, state };
  const earlier = stateOf(run, userId, BORROWED);
  if (earlier) run.end(userId, earlier);
  run.start(userId, { key: BORROWED, name: msg("Psionics.borrowed", { name: power.name }), process });
  run.note(userId, msg("Psionics.understands", { name: power.name }), { rule: "PSI-LRN-4" });
}

function loanOf({ run, userId }: Use): Loan | undefined {
  return stateOf(run, userId, BORROWED)?.process?.state as Loan | undefined;
}

/** The points go to the power's first augment. */
export function manifestBorrowed(use: Use): void {
  const { run, userId, targetIds, variables } = use;
  const loan = loanOf(use);
  if (!loan) return;
  const [augment] =
    run.creature(loan.lender).features.find(({ id }) => id === loan.feature)?.actions[0]?.augments ?? [];
  const times = augment ? Math.floor(Math.max(0, variables["input.extra"] ?? 0) / augment.cost) : 0;
  const choices = {
    lender: loan.lender,
    ...(augment && times > 0 && { augments: { [augment.id]: Math.min(times, augment.max ?? times) } }),
  };
  performUse(run, { kind: "use", by: userId, on: targetIds, feature: loan.feature, choices });
}

export function allowBorrowed(use: Use): void {
  const { lender } = use.choices;
  const loan = loanOf(use);
  if (lender === undefined || use.facts.has("prepaid") || (loan?.lender === lender && loan.feature === use.feature?.id))
    return;
  use.run.refuse(msg("Psionics.Refusal.notBorrowed", { name: use.name }), "PSI-LRN-4");
}

/** PSI-LRN-4: one more check, and any other power loses the chance. */
export function useLoan(use: Use): boolean {
  const { run, userId, choices, variables } = use;
  const loan = stateOf(run, userId, BORROWED);
  if (!loan || !isFresh(use)) return true;
  run.end(userId, loan, msg("Reason.ended", { name: loan.name }), "PSI-LRN-4");
  return (
    choices.lender === undefined ||
    skillCheck(run, userId, "skill.psicraft", 15 + (variables.spellLevel ?? 1), use.name, "PSI-LRN-4")
  );
}

export function forgetLoan(run: Run, creatureId: string, due: Running[]): void {
  for (const running of due) run.end(creatureId, running, msg("Reason.expired", { name: running.name }), "PSI-LRN-4");
}
