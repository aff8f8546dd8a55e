import { InputError, msg } from "./message.ts";

const MAX_LOGGED = 500_000;

/** One die that was rolled, and what for. */
export interface LoggedDie {
  /** The creature that the roll is filed under: the target of an attack, the maker of a save. */
  of: string;
  purpose: string;
  sides: number;
  face: number;
}

export interface DiceRequest {
  of: string;
  purpose: string;
  /** The size of each die wanted. */
  dice: number[];
}

/** Gives a face for each die, or nothing: then the resolution pauses and asks for them. */
export type DiceSource = (request: DiceRequest) => number[] | undefined;

/** Replays the dice already rolled for each purpose, in order, and draws only what is new. */
export class DiceLog {
  /** Every die so far, used this time or not: a second overrule may need it again. */
  readonly dice: LoggedDie[];
  readonly #unused = new Map<string, number[]>();

  constructor(
    earlier: readonly LoggedDie[],
    private readonly source: DiceSource,
  ) {
    this.dice = [...earlier];
    for (const { of, purpose, sides, face } of earlier) this.#queue(of, purpose, sides).push(face);
  }

  #queue(of: string, purpose: string, sides: number): number[] {
    const key = `${of}|${purpose}|${sides}`;
    const queue = this.#unused.get(key) ?? [];
    this.#unused.set(key, queue);
    return queue;
  }

  /** The faces, or the request for those that nobody has rolled yet. */
  roll({ of, purpose, dice }: DiceRequest): number[] | DiceRequest {
    const faces = this.#unused.size > 0 ? dice.map((sides) => this.#queue(of, purpose, sides).shift()) : [];
    const missing = { of, purpose, dice: dice.filter((_, index) => faces[index] === undefined) };
    if (this.dice.length + missing.dice.length > MAX_LOGGED)
      throw new InputError(msg("Limit.dice", { limit: MAX_LOGGED }));
    const drawn = missing.dice.length > 0 ? this.source(missing) : [];
    if (!drawn) return missing;
    for (const die of logDice(missing, drawn)) this.dice.push(die);
    let next = 0;
    return dice.map((_, index) => faces[index] ?? drawn[next++] ?? 1);
  }
}

export function logDice({ of, purpose, dice }: DiceRequest, faces: readonly number[]): LoggedDie[] {
  return dice.map((sides, index) => ({ of, purpose, sides, face: faces[index] ?? 1 }));
}
