import type { Answer, Question } from "../../rules/advancement/question.ts";
import { ABILITIES } from "../../rules/engine/creature.ts";
import { checkedNumber, COUNT } from "../sheets/fields.ts";
import { stepped, swapped, toggled, withParameter } from "./answers.ts";
import { rollHitDie, rollScores } from "./dice.ts";
import type { Session } from "./session.ts";

type Control = HTMLElement & { value?: string };
type Handlers<Q> = Record<string, (question: Q, control: Control, session: Session) => Answer | Promise<Answer>>;

/** What each control of a question's page makes of the answer, by its `data-control`. */
const HANDLERS: { [K in Question["kind"]]: Handlers<Extract<Question, { kind: K }>> } = {
  list: {
    pick: (question, { value = "" }) => toggled(question, value),
    parameter: (question, { value = "", dataset }) =>
      withParameter(question, dataset.option ?? "", Number(dataset.index), value),
  },
  points: {
    step: (question, { dataset }) => stepped(question, dataset.row ?? "", Number(dataset.by)),
  },
  scores: {
    method(_question, { value = "" }, session) {
      session.rolled = undefined;
      return { ids: [value] };
    },
    step({ method, amounts }, { dataset: { row = "", by } }) {
      return { ids: [method], amounts: { ...amounts, [row]: (amounts[row] ?? 0) + Number(by) } };
    },
    assign: ({ method, amounts }, { value, dataset }) => ({
      ids: [method],
      amounts: swapped(amounts, dataset.row ?? "", Number(value)),
    }),
    type: ({ method, amounts }, { value = "", dataset: { row = "" } }) => ({
      ids: [method],
      amounts: { ...amounts, [row]: checkedNumber(value, COUNT) ?? 0 },
    }),
    async roll(_question, _control, session) {
      const rolled = (session.rolled = await rollScores(session.actor));
      return { ids: ["typed"], amounts: Object.fromEntries(ABILITIES.map((id, index) => [id, rolled[index] ?? 0])) };
    },
  },
  hitPoints: {
    fixed: ({ fixed }) => ({ amounts: { value: fixed } }),
    type: (_question, { value = "" }) => ({ amounts: { value: checkedNumber(value, COUNT) ?? 0 } }),
    roll: async ({ die }, _control, { actor }) => ({ amounts: { value: await rollHitDie(actor, die) } }),
  },
};

/** Throws an InputError for a number that cannot be read. */
export async function applyControl(session: Session, control: Control): Promise<void> {
  const { question } = session;
  const handler = question && (HANDLERS[question.kind] as Handlers<Question>)[control.dataset.control ?? ""];
  if (!handler) return;
  const answer = await handler(question, control, session);
  if (session.page === question.id) session.answer(answer);
}
