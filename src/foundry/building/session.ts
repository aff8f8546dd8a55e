import { referenceOf, splitChoice } from "../../rules/advancement/builder.ts";
import type { Draft } from "../../rules/advancement/draft.ts";
import { faultsOf, leftIn } from "../../rules/advancement/faults.ts";
import { planLevel, planOpenChoices } from "../../rules/advancement/level-up.ts";
import type { Answer, Answerer, Question } from "../../rules/advancement/question.ts";
import { buildOf, isHandMade } from "../../rules/advancement/record.ts";
import type { Creature } from "../../rules/engine/creature.ts";
import type { Feature } from "../../rules/engine/feature.ts";
import { suggested } from "./answers.ts";
import type { Library } from "./library.ts";
import { storeCreature, storedCreature } from "./store.ts";

export type Planner = (library: Library, creature: Creature, answerer: Answerer) => Draft;

export const SUMMARY = "summary";

/** The answers given so far, and the character that they make. Nothing is written before `finish`. */
export class Session {
  before!: Creature;
  draft!: Draft;
  /** The question in view, or the summary. */
  page: string;
  /** The id of the option or feature whose description is in view. */
  shown: string | undefined;
  rolled: number[] | undefined;

  /** Throws an InputError if the character cannot be taken further. */
  constructor(
    readonly actor: Actor.Implementation,
    readonly library: Library,
    private readonly planner: Planner,
    private readonly answers = new Map<string, Answer>(),
  ) {
    this.plan();
    const first = this.draft.questions.find((each) => !answers.has(each.id) || faultsOf(each).length > 0);
    this.page = first?.id ?? SUMMARY;
  }

  get question(): Question | undefined {
    return this.draft.questions.find(({ id }) => id === this.page);
  }

  get hasFaults(): boolean {
    return this.draft.questions.some((question) => faultsOf(question).length > 0);
  }

  /** How many questions would be left for later. Scores are asked only once. */
  get open(): number {
    return this.draft.questions.filter((question) => question.kind !== "scores" && leftIn(question) > 0).length;
  }

  get hasResult(): boolean {
    return this.draft.creature.features.some((each) => !this.before.features.includes(each)) || this.#isRecorded();
  }

  #isRecorded(): boolean {
    const [was, is] = [this.before, this.draft.creature].map(({ profile }) => profile.levels);
    return (is?.length ?? 0) > 0 && JSON.stringify(was) !== JSON.stringify(is);
  }

  /** The entry to describe: the character's own copy once it is chosen, with its parameters filled in. */
  get entry(): Feature | undefined {
    const { question, shown, draft, before } = this;
    const gained = draft.creature.features.filter((each) => !before.features.includes(each));
    if (!question) return gained.find(({ id }) => id === shown);
    if (question.kind !== "list") return undefined;
    const wanted = shown ?? splitChoice(question.chosen.at(-1) ?? "")[0];
    const entry = question.options.find(({ id }) => id === wanted)?.entry;
    const isCopy = (each: Feature): boolean =>
      question.chosen.includes([referenceOf(each), ...(each.origin?.values ?? [])].join(":"));
    return gained.find((each) => referenceOf(each) === wanted && isCopy(each)) ?? entry;
  }

  /** From the actor as it is now. */
  plan(): void {
    this.before = storedCreature(this.actor);
    this.draft = this.planner(this.library, this.before, (asked) => this.answers.get(asked.id) ?? suggested(asked));
  }

  answer(answer: Answer): void {
    this.answers.set(this.page, answer);
    this.plan();
  }

  turnTo(page: string): void {
    [this.page, this.shown] = [page, undefined];
  }

  turn(by: number): void {
    const pages = [...this.draft.questions.map(({ id }) => id), SUMMARY];
    this.turnTo(pages[pages.indexOf(this.page) + by] ?? this.page);
  }

  finish(): Promise<void> {
    const { actor, before, draft, library, open } = this;
    // An addition asks nothing about the choices that were open already.
    const earlier = this.planner === planLevel || this.planner === planOpenChoices ? 0 : buildOf(draft.record).open;
    if (!isHandMade(draft.record)) draft.editBuild(() => ({ open: earlier + open }));
    return storeCreature(actor, before, draft.creature, { library, quantities: draft.quantities });
  }
}
