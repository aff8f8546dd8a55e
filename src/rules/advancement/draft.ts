import type { Creature, LevelRecord, Profile } from "../engine/creature.ts";
import type { Feature } from "../engine/feature.ts";
import type { Figures } from "../engine/figures.ts";
import { stableId } from "../engine/ids.ts";
import { defaultSettings } from "../engine/rule-set.ts";
import { type Builder, referenceOf } from "./builder.ts";
import type { Answer, Answerer, Question } from "./question.ts";
import { type Build, buildOf, withProfile } from "./record.ts";

/** What is carried, cast or switched on does not qualify a character for anything. */
const PASSING: readonly string[] = ["weapon", "armor", "gear", "buff", "spell", "power"];

/** A character in the middle of a level-up: what it is so far, and what it has been asked. */
export class Draft {
  readonly questions: Question[] = [];
  /** By the id of a new feature, where there is more than one of it. */
  readonly quantities = new Map<string, number>();
  /** What waits for the end of the level, when skills and class features are known. */
  readonly deferred: (() => void)[] = [];
  readonly #figures = new WeakMap<Creature, Map<string, Figures>>();

  constructor(
    readonly builder: Builder,
    public creature: Creature,
    private readonly answerer: Answerer,
  ) {}

  /** Class levels and racial Hit Dice. */
  get characterLevel(): number {
    return Math.floor(this.creature.profile.hitDice) + this.creature.profile.levels.length;
  }

  get record(): LevelRecord | undefined {
    return this.creature.profile.levels.at(-1);
  }

  /** The class of the latest level. */
  get levelled(): Feature | undefined {
    return this.creature.features.find(({ type, key }) => type === "class" && key === this.record?.classId);
  }

  /** The character's own lasting figures, perhaps without one feature. */
  figures(without = ""): Figures {
    const { creature } = this;
    const known = this.#figures.get(creature) ?? new Map<string, Figures>();
    this.#figures.set(creature, known);
    let figures = known.get(without);
    if (!figures) {
      const features = creature.features.filter(({ id, type }) => id !== without && !PASSING.includes(type));
      const { rules } = this.builder;
      figures = rules.derive({ ...creature, features, tally: {}, running: [] }, defaultSettings(rules));
      known.set(without, figures);
    }
    return figures;
  }

  /** The question joins the list; its asker fills in what it makes of the answer. */
  ask(question: Question): Answer {
    this.questions.push(question);
    return this.answerer(question) ?? {};
  }

  /** Gives the feature an id that is its own. */
  add(feature: Feature): Feature {
    const { features } = this.creature;
    const reference = referenceOf(feature).replace(".", ":");
    const taken = new Set([...features, ...(buildOf(this.record).replaced as Feature[])].map(({ id }) => id));
    let id = stableId(reference);
    for (let copy = 2; taken.has(id); copy++) id = stableId(`${reference}:${copy}`);
    const added = { ...feature, id };
    this.creature = { ...this.creature, features: [...features, added] };
    return added;
  }

  editRecord(changes: Partial<LevelRecord>): void {
    const { levels } = this.creature.profile;
    if (this.record)
      this.creature = withProfile(this.creature, { levels: levels.with(-1, { ...this.record, ...changes }) });
  }

  editBuild(change: (build: Build) => Partial<Build>): void {
    const build = buildOf(this.record);
    this.editRecord({ build: { ...build, ...change(build) } });
  }

  /** Taking the level back puts these fields as they were. */
  editProfile(changes: Partial<Profile>): void {
    const before = Object.entries(this.creature.profile).filter(([field]) => field in changes);
    this.creature = withProfile(this.creature, changes);
    this.editBuild((build) => ({ before: { ...Object.fromEntries(before), ...build.before } }));
  }

  /** Keeps an answer with the level. Picks and points add to those that were made before. */
  remember(id: string, { ids, amounts }: Answer): void {
    this.editBuild(({ answers }) => {
      const { ids: picked = [], amounts: earlier = {} } = answers[id] ?? {};
      const sums = Object.entries(amounts ?? {}).map(([row, amount]) => [row, amount + (earlier[row] ?? 0)] as const);
      const answer = {
        ...(ids && { ids: [...picked, ...ids] }),
        ...(amounts && { amounts: { ...earlier, ...Object.fromEntries(sums) } }),
      };
      return { answers: { ...answers, [id]: answer } };
    });
  }

  settle(id: string): void {
    this.editBuild(({ settled }) => ({ settled: [...settled, id] }));
  }

  isSettled(id: string): boolean {
    return this.creature.profile.levels.some((record) => buildOf(record).settled.includes(id));
  }

  /** The points that an unsettled question has had already, by row. */
  spentBefore(id: string): [row: string, points: number][] {
    return this.creature.profile.levels.flatMap((record) => Object.entries(buildOf(record).answers[id]?.amounts ?? {}));
  }

  /** How many picks an unsettled question has had already. */
  pickedBefore(id: string): number {
    return this.creature.profile.levels.flatMap((record) => buildOf(record).answers[id]?.ids ?? []).length;
  }
}
