import type { Figures } from "../rules/engine/figures.ts";
import type { Formula } from "../rules/engine/formula.ts";
import type { Choices, Intent, IntentOf } from "../rules/engine/intent.ts";
import type { Message, Phrase, Text } from "../rules/engine/message.ts";
import type { Trait } from "../rules/engine/pieces.ts";
import type { Decision } from "../rules/engine/resolution.ts";
import type { RuleSet } from "../rules/engine/rule-set.ts";
import type { Use } from "../rules/engine/use.ts";
import type { fields } from "./fields.ts";
import type { Registry } from "./registry.ts";

/** An actor, or its UUID. */
export type ActorRef = string | { uuid: string };

/** What came of a request. `card` is the id of its chat message. "configuring": a dialog has opened first. */
export type Outcome =
  | { status: "applied" | "undone" | "paused" | "proposed" | "shown" | "waiting" | "configuring"; card?: string }
  | { status: "refused"; message: Message; card?: undefined };

/** What may be asked about a card. */
export type CardRequest = { card: string } & (
  | { type: "undo" | "apply" | "reroll" }
  | { type: "overrule" | "answer"; decision: Decision }
  | { type: "retarget"; on: string[] }
  | { type: "roll"; faces?: number[] }
);

/** `game.arbiter`. docs/api.md describes it. */
export interface ArbiterApi extends Registry {
  useAction(
    user: ActorRef,
    feature: string,
    action?: string,
    options?: { configure?: boolean; choices?: Choices },
  ): Promise<Outcome>;
  applyDamage(
    targets: ActorRef | ActorRef[],
    amount: Formula,
    options?: { type?: string; name?: Text },
  ): Promise<Outcome>;
  applyHealing(targets: ActorRef | ActorRef[], amount: Formula, options?: { name?: Text }): Promise<Outcome>;
  applyCondition(
    targets: ActorRef | ActorRef[],
    id: string,
    options?: { duration?: string; name?: Text },
  ): Promise<Outcome>;
  removeCondition(targets: ActorRef | ActorRef[], id: string): Promise<Outcome>;
  /** Creates an actor for each stat block in the text. */
  importStatBlock(text: string): Promise<{ uuid: string }[]>;
  undo(card: string | undefined): Promise<Outcome>;
  submit(intent: Intent): Promise<Outcome>;
  request(wanted: CardRequest): Promise<Outcome>;
  previewUse(intent: IntentOf<"use">): { use: Use; refusal?: Message };
  rules(): RuleSet;
  selfTest(scenario: unknown): Promise<{ name: string; passed: boolean; faults: string[] }>;
  builtInScenarios(): Promise<unknown[]>;
  targetedCreatures(): string[];
  traitsOf(figures: Figures, kind: string): Trait[];
  say(phrase: Phrase): string;
  readonly fields: typeof fields;
}
