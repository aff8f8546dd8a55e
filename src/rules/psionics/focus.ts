import type { Condition } from "../engine/conditions.ts";
import { MINUTE } from "../engine/duration.ts";
import type { Figures } from "../engine/figures.ts";
import { type Message, msg, type Phrase, term } from "../engine/message.ts";
import type { Run } from "../engine/run.ts";
import { powerPoints } from "./manifesting.ts";
import { stateOf } from "../third/magic/states.ts";

export const FOCUS = "psionicFocus";
export const focusCondition: Condition = { id: FOCUS, rule: "PSI-FOC-1", instantaneous: true };

/** Keeps a creature that begins each fight focused from being so again in the same one. */
const SPENT = "focusSpent";
const BETWEEN_FIGHTS = 10 * MINUTE;

export function isFocused({ conditions }: Figures): boolean {
  return conditions.has(FOCUS);
}

function hasPsiLike({ creature, traits }: Figures): boolean {
  if (creature.profile.character) return false;
  return (
    traits.has("psiLike") || creature.features.some(({ actions }) => actions.some(({ nature }) => nature === "psiLike"))
  );
}

export function gainFocus(run: Run, creatureId: string, rule: string): void {
  run.start(creatureId, { key: FOCUS, name: term("Condition", FOCUS), conditions: [FOCUS] });
  run.note(creatureId, msg("Psionics.focused"), { rule });
}

export function dropFocus(run: Run, creatureId: string, why: Message, rule: string): void {
  const held = run.creature(creatureId).running.filter(({ conditions }) => conditions.includes(FOCUS));
  for (const running of held) run.end(creatureId, running, why, rule);
}

/** PSI-FOC-2. */
export function expendFocus(run: Run, creatureId: string, purpose: Phrase): void {
  dropFocus(run, creatureId, msg("Psionics.expendsFocus", { purpose }), "PSI-FOC-2");
  if (!hasPsiLike(run.figures(creatureId)) || stateOf(run, creatureId, SPENT)) return;
  const ends = { at: run.now + BETWEEN_FIGHTS };
  run.start(creatureId, { key: SPENT, name: term("Running", SPENT), ends, discreet: true });
}

/** PSI-FOC-3. */
export function settleFocus(run: Run, creatureId: string): void {
  const figures = run.figures(creatureId);
  if (!isFocused(figures)) return;
  const isDry = powerPoints(figures).value === 0 && !hasPsiLike(figures);
  if (isDry || run.rules.use.isDown(figures)) dropFocus(run, creatureId, msg("Psionics.losesFocus"), "PSI-FOC-3");
}

/** 35-PLA-7. */
export function beginFocused(run: Run, creatureId: string): void {
  const figures = run.figures(creatureId);
  if (!hasPsiLike(figures) || isFocused(figures) || run.rules.use.isDown(figures)) return;
  if (!stateOf(run, creatureId, SPENT)) gainFocus(run, creatureId, "35-PLA-7");
}
