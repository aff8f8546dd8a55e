import { referenceOf } from "../../rules/advancement/builder.ts";
import { advancementOf } from "../../rules/advancement/format.ts";
import { CLASS_QUESTION, planAddition, planLevel, planOpenChoices } from "../../rules/advancement/level-up.ts";
import { takeBackLevel, withoutClass, withoutPick } from "../../rules/advancement/record.ts";
import { buildScope, unmet } from "../../rules/advancement/requirements.ts";
import type { Creature } from "../../rules/engine/creature.ts";
import { list, msg, type Phrase } from "../../rules/engine/message.ts";
import { inform, warn } from "../i18n.ts";
import { rules } from "../rules.ts";
import { confirm, confirmDeletion } from "../sheets/confirm.ts";
import { loadLibrary } from "./library.ts";
import { Session } from "./session.ts";
import { storeCreature, storedCreature } from "./store.ts";
import { BuildWindow } from "./window.ts";

/** By actor: two windows at once would each give the same level. */
const windows = new Map<string, BuildWindow>();

async function show(session: Session, heading: Phrase): Promise<void> {
  const earlier = windows.get(session.actor.uuid);
  const window = new BuildWindow(session, heading);
  windows.set(session.actor.uuid, window);
  await earlier?.close();
  await window.render({ force: true });
}

/** Opens the guided level-up, on this class if one is given. */
export async function gainLevel(actor: Actor.Implementation, wanted?: Item.Implementation): Promise<void> {
  const library = await loadLibrary(wanted?.parent === actor ? undefined : wanted);
  const answers = new Map(wanted ? [[CLASS_QUESTION, { ids: [referenceOf(wanted.feature)] }]] : []);
  const session = new Session(actor, library, planLevel, answers);
  await show(session, msg("Build.title", { name: actor.name, level: actor.figures.level + 1 }));
}

export async function makeOpenChoices(actor: Actor.Implementation): Promise<void> {
  const session = new Session(actor, await loadLibrary(), planOpenChoices);
  if (session.draft.questions.length > 0) return show(session, msg("Build.choicesTitle", { name: actor.name }));
  await session.finish();
  inform(msg("Build.nothingOpen"));
}

/** A class gives a level. Anything else is added, once what it asks is answered. */
export async function addEntry(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  if (item.type === "class") return gainLevel(actor, item);
  const { feature } = item;
  const session = new Session(actor, await loadLibrary(item), (library, creature, answerer) =>
    planAddition(library, creature, feature, answerer),
  );
  const lacks = unmet(session.library, advancementOf(feature).requires, buildScope(session.draft));
  if (lacks.length > 0) warn(msg("Build.Fault.about", { name: feature.name, fault: list(lacks) }));
  if (session.draft.questions.length === 0) return session.finish();
  await show(session, msg("Build.choicesTitle", { name: actor.name }));
}

function change(actor: Actor.Implementation, work: (creature: Creature) => Creature): Promise<void> {
  const before = storedCreature(actor);
  return storeCreature(actor, before, work(before));
}

export async function takeLevelBack(actor: Actor.Implementation): Promise<void> {
  const level = storedCreature(actor).profile.levels.length;
  if (!(await confirm("ARBITER.Build.takeBack", msg("Build.takeBackQuestion", { level })))) return;
  await change(actor, (creature) => takeBackLevel(rules().catalogue, creature));
}

/** What the item gave goes with it, and the choice that brought it can be made again. */
export async function removeEntry(actor: Actor.Implementation, item: Item.Implementation): Promise<void> {
  const without = (creature: Creature): Creature =>
    item.type === "class"
      ? withoutClass(rules().catalogue, creature, item.feature)
      : withoutPick(creature, item.feature);
  const before = storedCreature(actor);
  const count = before.profile.levels.length - without(before).profile.levels.length;
  const question = msg("Build.deleteClassQuestion", { name: item.name, count });
  if (await (count > 0 ? confirm("ARBITER.Sheet.delete", question) : confirmDeletion(item.name)))
    await change(actor, without);
}
