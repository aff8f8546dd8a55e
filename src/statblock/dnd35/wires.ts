import { SIZE_TABLE } from "../../rules/common/sizes.ts";
import type { Effect } from "../../rules/engine/pieces.ts";
import { savedEffects } from "../../rules/third/magic/saving-throw.ts";
import { OPEN_TYPES } from "../../rules/third/magic/polymorph.ts";
import { changeShape } from "../../rules/third/monsters/change-shape.ts";
import { swallow } from "../../rules/third/monsters/swallow.ts";
import { count } from "../grammar/measures.ts";
import { after, alt, as, before, digits, find, findAll, many, scan, seq, soon } from "../grammar/parser.ts";
import { part } from "../grammar/tokens.ts";
import type { Dialect } from "../third/dialect.ts";
import { effectsOf } from "../third/harm.ts";
import { blowOf, gulletAc } from "../third/manoeuvres.ts";
import { shifting } from "../third/shapes.ts";
import { dcOf, largestOf, pieces, type Subject, type Wire } from "../third/subject.ts";
import { PROSE } from "../words/abilities.ts";
import { SIZE } from "../words/common.ts";
import { CREATURE_TYPE } from "../words/figures.ts";
import { POWER } from "../words/powers.ts";

const cutting = before(digits, seq(PROSE.points, PROSE.damage));
const mouthful = seq(alt(digits, as(POWER.thirtyTwo, 32), count), after(many(POWER.ofSize, 3), SIZE));

/** A save that the victim makes each round inside. */
function ordealOf(subject: Subject): Effect[] {
  const { account, dialect } = subject;
  const save = account.peek("save");
  const conditions = account
    .all("condition")
    .filter(({ sentence, duration }) => sentence === save?.sentence && duration);
  const dc = save && conditions.length > 0 ? dcOf(subject, "con") : undefined;
  if (!save || dc === undefined) return [];
  account.settle(save.sentence);
  return [savedEffects.make({ type: save.type, dc, effects: pieces(effectsOf(account, conditions, dialect)) })];
}

const wireSwallow: Wire = (subject) => {
  const { account } = subject;
  const way = account.sentences.find((each) => find(POWER.toCutOut, each));
  const hitPoints = way && find(cutting, way);
  const largest = largestOf(subject, 0);
  const hold = account.sentences.find((each) => find(POWER.canHold, each));
  const from = hold && scan(POWER.canHold, hold)[0]?.end;
  const room = hold && findAll(mouthful, part(hold, from ?? 0)).map(([count, size]) => ({ size, count }));
  account.settleWith(POWER.toCutOut, POWER.ofGullets, POWER.canHold);
  const harm = blowOf(subject, "bludgeoning");
  const ordeal = pieces(ordealOf(subject));
  if (harm.length === 0) return undefined;
  account.settle(0);
  const effect = swallow.make({
    ...{ effects: [...pieces(harm), ...ordeal], hitPoints, largest, ac: way && find(gulletAc, way) },
    ...(ordeal.length > 0 && { onEntry: ordeal }),
    ...(room?.length && { room }),
    ...(way && !find(POWER.lightBlade, way) && { anyWeapon: true }),
  });
  // With no figure for the cut, or with another ability at work inside, the paragraph is left to be read.
  const partial = hitPoints === undefined || account.says(alt(POWER.subjectTo, POWER.cleave));
  return { actions: [{ nature: "ex", when: ["self:grappling"], maxTargets: 1, effects: pieces([effect]) }], partial };
};

/** The most Hit Dice that polymorph gives, whatever its caster level. */
const POLYMORPH_CAP = 15;
const opensWithForm = after(POWER.anyForm, POWER.aForm);
const anyShape = after(POWER.anyForm, soon(alt(CREATURE_TYPE, POWER.aForm), 5));

/** "Any Small or Medium humanoid", "any form of Large size or smaller". Forms that are named one by one stay as text. */
function wireShape(ownScores: boolean): Wire {
  return (subject) => {
    const { account, header } = subject;
    const [first] = account.sentences;
    const [found] = first ? scan(anyShape, first) : [];
    if (!first || !found) return undefined;
    const forms = part(first, found.start);
    const [named, sizes] = [findAll(CREATURE_TYPE, forms), findAll(SIZE, forms).map((size) => SIZE_TABLE[size].step)];
    if (named.length === 0 && !opensWithForm(forms, 0)) return undefined;
    const own = SIZE_TABLE[header.profile.size].step;
    const limits =
      sizes.length > 0
        ? { largest: Math.max(...sizes), ...(!find(POWER.orSmaller, forms) && { smallest: Math.min(...sizes) }) }
        : ownScores && { smallest: own - 1, largest: own + 1 };
    const types = named.length > 0 ? named : [...new Set([...OPEN_TYPES, header.profile.type])];
    const level = account.peek("casterLevel")?.value;
    const maxHitDice = `min(@level,${Math.min(level ?? POLYMORPH_CAP, POLYMORPH_CAP)})`;
    account.settle(0);
    account.settleWith(POWER.ofForms);
    return shifting(subject, changeShape.make({ types, ownScores, ...limits, ...(!ownScores && { maxHitDice }) }));
  };
}

/** The abilities whose rules in 3.5 are its own. */
export const WIRES: Dialect["wires"] = {
  swallow: wireSwallow,
  changeShape: wireShape(true),
  alternateForm: wireShape(false),
};
