import { splitChoice } from "../../../rules/advancement/builder.ts";
import type { Draft } from "../../../rules/advancement/draft.ts";
import { leftIn } from "../../../rules/advancement/faults.ts";
import { parametersOf } from "../../../rules/advancement/options.ts";
import { budgetOf, costOf, scoreRange } from "../../../rules/advancement/points.ts";
import type * as Asked from "../../../rules/advancement/question.ts";
import { buildScope } from "../../../rules/advancement/requirements.ts";
import { ABILITIES } from "../../../rules/engine/creature.ts";
import { list, msg } from "../../../rules/engine/message.ts";
import { say } from "../../i18n.ts";
import { byLabel, nameOf, sentence, signed, skillName } from "../../sheets/words.ts";
import type { Library } from "../library.ts";

/** A longer list gets a search box, and is sorted by name. */
const SHORT_LIST = 8;
/** Entries with these tags come after the others. */
const RARE = ["npc", "prestige"];

/** What a question's page is drawn from. */
export interface Page {
  library: Library;
  draft: Draft;
  /** The scores that the dice gave. */
  rolled: number[] | undefined;
}

function parametersView({ library, draft }: Page, { entry, id }: Asked.Option, values: string[]): object[] {
  if (!entry || !id.includes(".")) return [];
  return parametersOf(library, entry, buildScope(draft)).map(({ name, options }, index) => ({
    index,
    label: say(name),
    options: options
      .map((option) => ({ value: option.id, label: sentence(option.name), selected: option.id === values[index] }))
      .sort(byLabel),
  }));
}

function listView(page: Page, question: Asked.ListQuestion): object {
  const { options, chosen, obstacles } = question;
  const hasTiers = new Set(options.map(({ level }) => level)).size > 1;
  const rows = options.map((option) => {
    const choice = chosen.find((each) => splitChoice(each)[0] === option.id);
    const against = obstacles(choice ?? option.id);
    return {
      id: option.id,
      // Foundry finds the focused control again by its element's id, which it may use as a selector.
      slug: option.id.replace(/[^\p{L}\p{N}]/gu, "-"),
      label: sentence(option.name),
      level: option.level ?? 0,
      isRare: option.entry?.tags.some((tag) => RARE.includes(tag)) === true,
      tier: option.level === undefined || !hasTiers ? "" : say(msg("Build.tier", { level: option.level })),
      img: option.entry && page.library.itemOf(option.entry)?.img,
      isChosen: choice !== undefined,
      barred: against.length > 0 && choice === undefined,
      against: against.length > 0 && sentence(list(against)),
      parameters: choice === undefined ? [] : parametersView(page, option, splitChoice(choice)[1]),
    };
  });
  const isLong = rows.length > SHORT_LIST;
  if (isLong)
    rows.sort(
      (a, b) =>
        Number(a.barred) - Number(b.barred) ||
        Number(a.isRare) - Number(b.isRare) ||
        b.level - a.level ||
        byLabel(a, b),
    );
  return { rows, isLong, isWordy: !isLong && options.every(({ entry }) => !entry) };
}

function pointsView(question: Asked.PointsQuestion): object {
  const isSkills = question.step === "ranks";
  const hasLeft = leftIn(question) > 0 || question.budget === 1;
  const rows = question.rows.map(({ id, name, base, worth, most, favoured = false }) => {
    const points = question.amounts[id] ?? 0;
    return {
      ...{ id, favoured, label: isSkills ? skillName(id) : sentence(name), total: say(base + points * worth) },
      ...{ added: points > 0 && signed(points * worth), canRaise: hasLeft && points < most },
    };
  });
  if (!isSkills) return { groups: [{ rows }] };
  const groups = [true, false].map((favoured) => ({
    label: say(msg(favoured ? "Build.ownSkills" : "Build.otherSkills")),
    rows: rows.filter((row) => row.favoured === favoured).sort(byLabel),
  }));
  return { isSkills, groups: groups.filter((group) => group.rows.length > 0) };
}

function scoresView({ draft, rolled }: Page, question: Asked.ScoresQuestion): object {
  const { methods, method, amounts } = question;
  const { scores, modifiers } = draft.figures();
  const [budget, { least, most }] = [budgetOf(method), scoreRange(question)];
  const set = method === "array" ? methods.array : method === "typed" ? rolled : undefined;
  const ways = [
    ...methods.budgets.map((count) => [`buy:${count}`, msg("Build.Method.buy", { count })] as const),
    ...["array", "typed"].map((id) => [id, msg(`Build.Method.${id}`)] as const),
  ];
  const rows = ABILITIES.map((id) => {
    const score = amounts[id] ?? 0;
    const step = (methods.costs.get(score + 1) ?? 0) - (methods.costs.get(score) ?? 0);
    const extra = (scores[id] ?? score) - score;
    return {
      ...{ id, score, label: nameOf("Ability", id), total: scores[id], modifier: signed(modifiers[id]) },
      extra: extra !== 0 && signed(extra),
      canLower: score > least,
      canRaise: score < most && costOf(question) + step <= (budget ?? 0),
      options: set && [...new Set(set)].map((value) => ({ value, selected: value === score })),
    };
  });
  const options = ways.map(([value, name]) => ({ value, label: say(name), selected: value === method }));
  return { rows, isBought: budget !== undefined, methods: options };
}

export function questionView(page: Page, question: Asked.Question): object {
  if (question.kind === "list") return { list: listView(page, question) };
  if (question.kind === "points") return { points: pointsView(question) };
  if (question.kind === "scores") return { scores: scoresView(page, question) };
  const { die, fixed, value } = question;
  return { hitPoints: { die, fixed, value, constitution: signed(page.draft.figures().modifiers.con) } };
}
