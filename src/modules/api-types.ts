import type { Figures } from "../rules/engine/figures.ts";
import type { Formula } from "../rules/engine/formula.ts";
import type { Choices, Intent } from "../rules/engine/intent.ts";
import type { Message, Phrase, Text } from "../rules/engine/message.ts";
import type { Trait } from "../rules/engine/pieces.ts";
import type { fields } from "./fields.ts";
import type { Registry } from "./registry.ts";

/** An actor, or its UUID. */
export type ActorRef = string | { uuid: string };

/** What came of a request. `card` is the id of its chat message. */
export type Outcome = { status: string; card?: string } | { status: "refused"; message: Message };

/** `game.arbiter`. docs/api.md describes it. */
export interface ArbiterApi extends Registry {
  useAction(
    user: ActorRef,
    feature: string,
    action?: string,
    options?: { configure?: boolean; choices?: Choices },
  ): Promise<unknown>;
  applyDamage(
    targets: ActorRef[],
    amount: Formula,
    options?: { type?: string; name?: Text },
  ): Promise<Outcome | undefined>;
  applyHealing(targets: ActorRef[], amount: Formula, options?: { name?: Text }): Promise<Outcome | undefined>;
  applyCondition(
    targets: ActorRef[],
    id: string,
    options?: { duration?: string; name?: Text },
  ): Promise<Outcome | undefined>;
  removeCondition(targets: ActorRef[], id: string): Promise<Outcome | undefined>;
  /** Creates an actor for each stat block in the text. */
  importStatBlock(text: string): Promise<{ uuid: string }[]>;
  undo(card: string): Promise<Outcome>;
  submit(intent: Intent): Promise<Outcome | undefined>;
  targetedCreatures(): string[];
  traitsOf(figures: Figures, kind: string): Trait[];
  say(phrase: Phrase): string;
  readonly fields: typeof fields;
}
