import { applyToCreature, type Change, type CreatureChange, diffCreature, type ItemChange } from "./changes.ts";
import { counted, type Creature, type Running } from "./creature.ts";
import { DiceLog, type DiceSource, type LoggedDie } from "./dice.ts";
import { makeCreature } from "./feature.ts";
import type { Figures } from "./figures.ts";
import { distanceBetween } from "./geometry.ts";
import { stableId } from "./ids.ts";
import type { Intent } from "./intent.ts";
import { InputError, type Message, msg, type Phrase } from "./message.ts";
import type { Choice, Decision, Offer, Outcome, Question, Reason } from "./resolution.ts";
import { figuresOf, type RuleSet } from "./rule-set.ts";
import type { Place, Point, Snapshot, Zone } from "./snapshot.ts";
import type { StepListener } from "./step-events.ts";

/** The id of the user of an action that has none: a trap, a poison, the GM. */
export const NOBODY = "";

/** What people and dice have said so far. The same inputs always give the same resolution. */
export interface Inputs {
  /** The intent's id. Ids of new effects come from it. */
  id: string;
  dice?: readonly LoggedDie[];
  source?: DiceSource;
  answers?: readonly Decision[];
  overrules?: readonly Decision[];
  /** Nothing new happens: earlier changes are taken back or made again. */
  isRebase?: boolean;
  /** Hears of every step of an action, and may change it. */
  listener?: StepListener | undefined;
}

export class Pause extends Error {
  constructor(readonly question: Question) {
    super("paused");
  }
}

export class Refusal extends Error {
  constructor(
    readonly reason: Message,
    readonly rule?: string,
  ) {
    super("refused");
  }
}

export type Detail = Omit<Reason, "subject" | "message">;
export type NewRunning = Pick<Running, "key" | "name"> & Partial<Running>;

/** One resolution in the making: a working copy of the snapshot, with the reasons for what was done to it. */
export class Run {
  title: Phrase = "";
  labels: Phrase[] = [];
  now: number;
  turnOf: string | null;
  zones: readonly Zone[];
  readonly reasons: Reason[] = [];
  readonly outcomes = new Map<string, Outcome>();
  readonly followUps: Intent[] = [];
  readonly offers: Offer[] = [];
  readonly goods: ItemChange[] = [];
  readonly log: DiceLog;
  /** What a rule keeps for the length of this run, under a key of its own: see `keptInRun`. */
  readonly kept = new Map<object, unknown>();
  readonly #changed = new Map<string, Creature>();
  /** Nearly every step asks for them. */
  readonly #figures = new Map<string, Figures>();
  readonly #moved = new Map<string, Place>();
  readonly #initiatives = new Map<string, number>();
  readonly #seen = new Map<string, number>();
  readonly #totals = new Map<string, Reason>();
  #nobody: Creature | undefined;
  #revision = 0;

  constructor(
    readonly rules: RuleSet,
    readonly snapshot: Snapshot,
    readonly inputs: Inputs,
  ) {
    this.now = snapshot.now;
    this.turnOf = snapshot.combat?.turnOf ?? null;
    this.zones = snapshot.scene.zones;
    this.log = new DiceLog(inputs.dice ?? [], inputs.source ?? (() => undefined));
  }

  /** It grows whenever a creature changes or moves. */
  get revision(): number {
    return this.#revision;
  }

  creature(id: string): Creature {
    if (id === NOBODY) return (this.#nobody ??= makeCreature(this.rules.catalogue, NOBODY_AT_ALL));
    const creature = this.#changed.get(id) ?? this.snapshot.creatures.get(id);
    if (!creature) throw new InputError(msg("Error.noSuchCreature", { name: { creature: id } }));
    return creature;
  }

  figures(id: string): Figures {
    let figures = this.#figures.get(id);
    if (!figures) this.#figures.set(id, (figures = figuresOf(this.rules, this.creature(id), this.snapshot.settings)));
    return figures;
  }

  figuresOf(creature: Creature): Figures {
    const current = this.#figures.get(creature.id);
    return current?.creature === creature ? current : figuresOf(this.rules, creature, this.snapshot.settings);
  }

  place(id: string): Place | undefined {
    return this.#moved.get(id) ?? this.snapshot.scene.places.get(id);
  }

  /** In feet. A creature that is not on the board is next to everyone. */
  distance(firstId: string, secondId: string): number {
    const [first, second] = [this.place(firstId), this.place(secondId)];
    return first && second ? distanceBetween(first, second, this.rules.evenDiagonals) : 0;
  }

  areAllies(firstId: string, secondId: string): boolean {
    const side = this.place(firstId)?.side;
    return firstId === secondId || (side !== undefined && side === this.place(secondId)?.side);
  }

  changedCreatures(): string[] {
    return [...this.#changed.keys()];
  }

  movedCreatures(): string[] {
    return [...this.#moved.keys()];
  }

  hasMoves(): boolean {
    return this.#moved.size > 0;
  }

  apply(change: CreatureChange): void {
    if (change.creature === NOBODY) return;
    const [id, before] = [change.creature, this.creature(change.creature)];
    const [after, known] = [applyToCreature(before, change), this.#figures.get(id)];
    this.#changed.set(id, after);
    this.#revision++;
    const isCount = change.op === "count" && known?.creature === before;
    const recounted = isCount ? this.rules.recount(known, after, change.counter) : undefined;
    if (recounted) this.#figures.set(id, recounted);
    else this.#figures.delete(id);
  }

  count(creature: string, counter: string, by: number): void {
    if (by !== 0) this.apply({ op: "count", creature, counter, by });
  }

  setCount(creature: string, counter: string, value: number): void {
    this.count(creature, counter, value - counted(this.creature(creature), counter));
  }

  start(creature: string, fields: NewRunning): Running {
    const id = this.newId(`${creature}|${fields.key}`);
    const running: Running = { id, nature: "ex", conditions: [], traits: [], descriptors: [], ...fields };
    this.apply({ op: "start", creature, running });
    return running;
  }

  edit(creature: string, before: Running, fields: Partial<Running>): void {
    this.apply({ op: "edit", creature, before, after: { ...before, ...fields } });
  }

  end(creature: string, running: Running, why?: Message, rule?: string): void {
    this.apply({ op: "end", creature, running });
    if (why) this.note(creature, why, { ...(rule && { rule }), ...(running.discreet && { secret: { of: creature } }) });
  }

  moveTo(creature: string, { x, y }: Point, elevation?: number): void {
    const place = this.place(creature);
    this.#revision++;
    if (place) this.#moved.set(creature, { ...place, x, y, elevation: elevation ?? place.elevation });
  }

  /** For the rest of this run. The host resizes the token afterwards. */
  resize(creature: string, space: number): void {
    const place = this.place(creature);
    this.#revision++;
    if (place) this.#moved.set(creature, { ...place, space });
  }

  initiativeOf(fighter: string): number | undefined {
    return this.#initiatives.get(fighter) ?? this.snapshot.combat?.initiatives?.get(fighter);
  }

  /** Nothing happens to a creature that has no count. */
  setInitiative(fighter: string, count: number): void {
    if (this.initiativeOf(fighter) !== undefined) this.#initiatives.set(fighter, count);
  }

  newId(purpose: string): string {
    return stableId(`${this.inputs.id}|${this.#nth(`id|${purpose}`)}`);
  }

  note(subject: string, message: Message, detail?: Detail): void {
    this.reasons.push(Object.assign({ subject, message }, detail));
  }

  /** Like `note`, but a repeat adds to the first one's `count`, so that a week fits on a card. */
  noteTotal(subject: string, key: string, count: number, detail: Detail = {}): void {
    const earlier = this.#totals.get(`${subject}|${key}`);
    const reason = earlier ?? { subject, message: msg(key, { count: 0 }), ...detail };
    reason.message = msg(key, { count: Number(reason.message.params?.count) + count });
    if (earlier) return;
    this.#totals.set(`${subject}|${key}`, reason);
    this.reasons.push(reason);
  }

  record(creature: string, outcome: Omit<Outcome, "creature">): void {
    this.outcomes.set(creature, Object.assign({ creature }, this.outcomes.get(creature), outcome));
  }

  /** Pauses if nobody has rolled these dice yet. */
  roll(of: string, purpose: string, dice: number[]): number[] {
    const faces = this.log.roll({ of, purpose, dice });
    if (!Array.isArray(faces)) throw new Pause({ type: "roll", ...faces });
    return faces;
  }

  rollOne(of: string, purpose: string, sides: number): number {
    return this.roll(of, purpose, [sides])[0] ?? 1;
  }

  /** What the rules found, unless the GM has overruled this step. */
  ruling<T extends boolean | number>(of: string, step: string, found: T): Decision & { value: T; overruled: boolean } {
    const key = this.#nth(`${of}|${step}`);
    const given = this.inputs.overrules?.find((each) => each.key === key && typeof each.value === typeof found);
    const value = given ? (given.value as T) : found;
    return { key, value, overruled: value !== found };
  }

  /** The id of the option chosen. Pauses until there is one. */
  ask(to: string, topic: string, prompt: Message, options: Choice["options"]): string {
    const key = this.#nth(`${to}|ask|${topic}`);
    const answer = this.inputs.answers?.find((each) => each.key === key);
    const option = options.find(({ id }) => id === answer?.value);
    if (!option) throw new Pause({ type: "choice", key, to, prompt, options });
    return option.id;
  }

  refuse(reason: Message, rule?: string): never {
    throw new Refusal(reason, rule);
  }

  /** Gives a function that takes back all that the run does from now on, but for its dice. */
  checkpoint(): () => void {
    const { now, zones } = this;
    const maps = [this.#changed, this.#moved, this.#initiatives, this.outcomes] as Map<string, unknown>[];
    const copies = maps.map((map) => [map, [...map]] as const);
    const lengths = [this.reasons, this.followUps, this.offers].map((all) => [all, all.length] as const);
    return () => {
      Object.assign(this, { now, zones });
      this.#figures.clear();
      this.#revision++;
      for (const [all, length] of lengths) all.length = length;
      for (const [map, entries] of copies) {
        map.clear();
        for (const [key, value] of entries) map.set(key, value);
      }
    };
  }

  #nth(key: string): string {
    const count = (this.#seen.get(key) ?? 0) + 1;
    this.#seen.set(key, count);
    return `${key}|${count}`;
  }

  changes(): Change[] {
    const { creatures, scene, now } = this.snapshot;
    const changes: Change[] = [...this.goods];
    for (const [id, after] of this.#changed) changes.push(...diffCreature(creatures.get(id) ?? after, after));
    for (const [creature, to] of this.#moved) {
      const from = scene.places.get(creature) ?? to;
      const by = { x: to.x - from.x, y: to.y - from.y };
      const down = from.elevation - to.elevation;
      if (by.x !== 0 || by.y !== 0 || down !== 0)
        changes.push({ op: "move", creature, by, ...(down !== 0 && { down }) });
    }
    const absentFrom = (zones: readonly Zone[]) => (zone: Zone) => !zones.some(({ id }) => id === zone.id);
    for (const zone of this.zones.filter(absentFrom(scene.zones))) changes.push({ op: "openZone", zone });
    for (const zone of scene.zones.filter(absentFrom(this.zones))) changes.push({ op: "closeZone", zone });
    for (const [fighter, count] of this.#initiatives) {
      const by = count - (this.snapshot.combat?.initiatives?.get(fighter) ?? count);
      if (by !== 0) changes.push({ op: "initiative", fighter, by });
    }
    if (this.now !== now) changes.push({ op: "time", by: this.now - now });
    return changes;
  }
}

const NOBODY_AT_ALL = { id: NOBODY, name: "", profile: { hitDice: 1, hitPoints: 1 } };
