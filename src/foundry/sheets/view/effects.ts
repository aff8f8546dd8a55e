import type { Running } from "../../../rules/engine/creature.ts";
import type { Figures } from "../../../rules/engine/figures.ts";
import { msg } from "../../../rules/engine/message.ts";
import { MarkerModel, RunningModel } from "../../data/effect.ts";
import { conditionIcon } from "../../data/running.ts";
import { say } from "../../i18n.ts";
import { actorOf, world } from "../../platform/game.ts";
import { now } from "../../referee/submit.ts";
import { rules } from "../../rules.ts";
import { conditionLink } from "../../texts/links.ts";
import { describeChanges } from "./changes.ts";
import { byLabel, joined, label, nameOf, sentence } from "../words.ts";

/** A duration with dice still to roll is nobody's to know, and when an affliction strikes next is the GM's. */
function timeLeft({ ends, process }: Running): string {
  if (ends?.unrolled) return label("timeUnknown");
  if (ends) return label("timeLeft", { time: { seconds: ends.at - now() } });
  if (!process || process.due.unrolled || !world().user.isGM) return "";
  return label("nextIn", { time: { seconds: process.due.at - now() } });
}

/** A player is not told the name of a creature whose token is hidden. */
function sourceOf({ by, zone }: Running, { creature }: Figures): string | undefined {
  if (zone !== undefined) return label("fromZone");
  const actor = by === undefined || by === creature.id ? undefined : actorOf(by);
  if (!actor || (actor.token?.hidden && !world().user.isGM)) return undefined;
  return label("from", { name: { creature: actor.uuid } });
}

function summaryOf(running: Running, figures: Figures): (string | false | undefined)[] {
  const { conditions, tempHp, name } = running;
  const traits = [...running.traits, ...conditions.flatMap((id) => rules().conditions.get(id)?.traits ?? [])];
  return [
    ...conditions.map((id) => nameOf("Condition", id)),
    ...traits.map((trait) => sentence(rules().catalogue.traits.describe(trait, figures.scope))),
    tempHp !== undefined && sentence(msg("Describe.tempHp", { count: tempHp })),
    sourceOf(running, figures),
  ].filter((part) => part !== sentence(name));
}

function effectRow(effect: ActiveEffect.Implementation, figures: Figures): object {
  const running = figures.creature.running.find(({ id }) => id === effect.id);
  const [status] = effect.statuses;
  const isTicked = status !== undefined && effect.img === conditionIcon(status);
  const isOwn = !(effect.system instanceof RunningModel) && !isTicked;
  const isCarried = effect.parent instanceof Item;
  return {
    effectId: effect.id,
    uuid: effect.uuid,
    img: effect.img,
    label: running && !isOwn ? sentence(running.name) : effect.name,
    subtitle: joined([
      ...(running ? summaryOf(running, figures) : []),
      ...describeChanges(effect),
      isCarried && label("from", { name: effect.parent?.name ?? "" }),
    ]),
    time: running && timeLeft(running),
    rule: status !== undefined && conditionLink(status),
    off: !effect.active,
    own: isOwn || !running,
    carried: isCarried,
  };
}

export function conditionsOf(figures: Figures): object[] {
  return [...rules().conditions.values()]
    .filter(({ derived }) => !derived)
    .map(({ id }) => ({
      id,
      label: nameOf("Condition", id),
      img: conditionIcon(id),
      rule: conditionLink(id),
      on: figures.conditions.has(id),
    }))
    .sort(byLabel);
}

export function effectsOf(actor: Actor.Implementation): object {
  const { figures } = actor;
  const shown = [...actor.allApplicableEffects()].filter(({ system }) => !(system instanceof MarkerModel));
  return {
    rows: shown.map((effect) => effectRow(effect, figures)),
    problems: actor.problems.map((problem) => say(problem)),
  };
}
