import { toId } from "../../rules/engine/ids.ts";
import type { Effect } from "../../rules/engine/pieces.ts";
import { accursed } from "../../rules/third/monsters/curses.ts";
import { after, alt, anyWord, before, digits, find, many, mark, not, opt, scan, seq } from "../grammar/parser.ts";
import { gapBefore, type Input, isMark, part, textOf } from "../grammar/tokens.ts";
import { capitalised } from "../text.ts";
import { PROSE, SAVE } from "../words/abilities.ts";
import { POWER } from "../words/powers.ts";
import { WEAPON } from "../words/weapons.ts";
import { type Placed, precedes } from "./account.ts";
import type { Affliction } from "./dialect.ts";
import { effectsOf } from "./harm.ts";
import { isOutcome } from "./outcomes.ts";
import { actionOf, NOT_IN_ANTIMAGIC, when } from "./special-attacks.ts";
import { carriersIn, dcOf, type Subject, type Wiring } from "./subject.ts";

const knownAs = after(PROSE.named, many(anyWord, 4));
/** Pathfinder may leave "DC" out: "save Fort 19". */
const bareDc = after(seq(PROSE.saveOf, SAVE), digits);
/** "Disease—inhaled". */
const statedDisease = seq(PROSE.disease, opt(mark("-")), PROSE.delivery);

/** "Filth fever: Bite—injury; …", "Grave cough—bite, …" or "…known as devil chills (…". */
function ownName(sentence: Input): string | undefined {
  const [called] = scan(knownAs, sentence);
  if (called) return textOf(sentence, called.end - called.value.length, called.end);
  const length = sentence.tokens.findIndex(
    (token, at) => token.kind !== "word" || (at > 0 && /\S/.test(gapBefore(sentence, at)) && WEAPON(sentence, at)),
  );
  const name = part(sentence, 0, length);
  const isClosed = isMark(sentence.tokens[length], ":-") || sentence.tokens[length]?.kind === "word";
  const isName = length > 1 && length < 6 && isClosed && !find(alt(WEAPON, PROSE.delivery), name);
  return isName && !before(PROSE.affliction, not(alt(anyWord, mark(":"))))(name, 1) ? textOf(name) : undefined;
}

function sortOf({ kind, account }: Subject, figures: Input): Affliction["sort"] {
  if (kind === "poison" || kind === "disease" || kind === "curse") return kind;
  if (find(statedDisease, figures)) return "disease";
  const often = account.peek("frequency")?.every ?? (account.peek("onset") ? "day" : "");
  return /day|week/.test(often) ? "disease" : "poison";
}

/** What makes a disease a curse too, where its text says that it is one. */
function curseOn({ account, dialect }: Subject): Effect | undefined {
  if (!account.says(POWER.alsoCurse)) return undefined;
  const at = account.sentences.findIndex((each) => find(POWER.levelCheck, each));
  const dc = account.all("dc").find(({ sentence }) => sentence === at)?.value;
  if (dc === undefined) return undefined;
  account.settleWith(POWER.alsoCurse, POWER.levelCheck, POWER.ofCursedDisease);
  return accursed.make({ dc, throughout: dialect.hasUniversalRules });
}

/** A poison, disease or curse in either game's line of figures, whatever the ability is called. */
export function wireAffliction(subject: Subject): Wiring | undefined {
  const { account, dialect, kind } = subject;
  const anchor = account.peek("frequency") ?? account.peek("stage") ?? account.peek("onset");
  const sentence = anchor && account.sentences[anchor.sentence];
  if (!anchor || !sentence) return undefined;
  const stages = account.all("stage").filter((each) => each.sentence === anchor.sentence);
  const second = stages.find(({ id }) => id === "secondary");
  const opener = stages[0] ?? anchor;
  const outcomes = account.facts
    .filter(isOutcome)
    .filter((each) => each.sentence === anchor.sentence && precedes(opener, each));
  const isFirst = (each: Placed): boolean => !second || precedes(each, second);
  const effects = effectsOf(account, outcomes.filter(isFirst), dialect);
  const isSame = stages.some(({ id }) => id === "both") || account.all("same").some((each) => !isFirst(each));
  const later = effectsOf(
    account,
    outcomes.filter((each) => !isFirst(each)),
    dialect,
  );
  if (effects.length + later.length === 0) return undefined;

  const bare = account.peek("dc") ? undefined : find(bareDc, sentence);
  // A poison that it only puts on its weapons owes nothing to its Constitution.
  const dc = bare ?? (kind === "poisonUse" ? account.take("dc")?.value : dcOf(subject, "con"));
  const sort = sortOf(subject, sentence);
  const curse = sort === "disease" ? curseOn(subject) : undefined;
  const frequency = account.take("frequency");
  const cure = curse ? 0 : account.take("cure")?.value;
  // "1 day" has lost its stroke if the cure takes more saves than that would give.
  const times = frequency?.times === 1 && (cure ?? 0) > 1 ? undefined : frequency?.times;
  const name = capitalised(sort === "poison" || curse ? subject.name : (ownName(sentence) ?? subject.name));
  const effect =
    dc !== undefined &&
    dialect.affliction({
      ...{ name: toId(name) ? name : subject.name, sort, dc, effects, save: account.take("save")?.type },
      onset: account.take("onset")?.duration,
      frequency: frequency && { every: frequency.every, times },
      cure,
      secondary: isSame ? effects : second && later,
    });
  if (!effect) return undefined;
  account.use(...stages);
  // Its line of figures is all said, unless something in it was not.
  if (
    !account.facts.some(
      (each) => each.sentence === anchor.sentence && isOutcome(each) && !outcomes.includes(each) && "amount" in each,
    ) &&
    !find(PROSE.caveat, sentence)
  )
    account.settle(anchor.sentence);
  if (kind !== "breath" && !account.peek("area"))
    return {
      rider: when(curse ? [effect, curse] : [effect], subject.nature === "su" ? NOT_IN_ANTIMAGIC : []),
      carriers: carriersIn(subject, anchor.sentence + 1),
    };
  const harm = {
    save: undefined,
    dc,
    half: false,
    always: [effect],
    failed: [],
    saved: [],
    from: anchor,
    isOpenEnded: false,
  };
  return { actions: [actionOf(subject, { ...harm, descriptors: [sort, "inhaled"] })] };
}
