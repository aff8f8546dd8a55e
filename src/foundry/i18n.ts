import { format, type Locale } from "../rules/engine/format.ts";
import { InputError, msg, type Phrase } from "../rules/engine/message.ts";
import { inUnits } from "../rules/engine/units.ts";
import { actorOf, world } from "./platform/game.ts";
import { isHiddenFromUser } from "./referee/hidden.ts";
import { usesMetres } from "./settings.ts";

const templates = new Map<string, string>();

/** A sheet asks for the same few thousands of times, and the language changes only with a reload. */
function translate(key: string): string | undefined {
  const { i18n } = world();
  if (!templates.has(key) && i18n.has(`ARBITER.${key}`)) templates.set(key, i18n.localize(`ARBITER.${key}`));
  return templates.get(key);
}

function locale(nameOf: Locale["nameOf"]): Locale {
  const { i18n } = world();
  return {
    language: i18n.lang,
    metric: usesMetres(),
    translate,
    ...(nameOf && { nameOf }),
  };
}

function currentName(creatureId: string): string {
  const actor = actorOf(creatureId);
  if (!actor) return /^(Actor|Scene)\./.test(creatureId) ? say(msg("Referee.thatCreature")) : creatureId;
  return isHiddenFromUser(actor) ? say(msg("Card.unseen")) : (actor.token?.name ?? actor.name);
}

/** Plain text in this user's language and units. Escape it before it goes in a page. */
export function say(phrase: Phrase, nameOf: Locale["nameOf"] = currentName): string {
  return format(phrase, locale(nameOf));
}

/** Prose that is already in this user's language, in their units. */
export function inOwnUnits(prose: string): string {
  return inUnits(prose, world().i18n.lang.startsWith("fr"), usesMetres());
}

/** Foundry cleans a notification as HTML, which would swallow a name in angle brackets. */
function notice(phrase: Phrase): string {
  return say(phrase).replaceAll("<", "‹").replaceAll(">", "›");
}

export function warn(phrase: Phrase): void {
  ui.notifications?.warn(notice(phrase));
}

export function inform(phrase: Phrase): void {
  ui.notifications?.info(notice(phrase));
}

/** Runs `work`. Bad input becomes a notification that names its cause. */
export async function reportErrors<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(error.reason);
    return undefined;
  }
}
