import { toId } from "../../../rules/engine/ids.ts";
import { capitalised } from "../../text.ts";
import type { Clause } from "../clauses.ts";
import type { Damage } from "../slots.ts";
import { append, type Draft, knack, type Lasting, limited, quality, type Save } from "./piece.ts";

const ROLLS: Partial<Record<string, { to: string[]; when: string[] }>> = {
  melee: { to: ["attack"], when: ["melee"] },
  magic: { to: ["save"], when: ["magical"] },
  strength: { to: ["d20"], when: ["ability:str"] },
};

export function modeTraits(mode: string, rolls: readonly string[]): Draft[] {
  const plain = rolls.filter((roll) => !ROLLS[roll]);
  return [...(plain.length > 0 ? [{ to: plain }] : []), ...rolls.flatMap((roll) => ROLLS[roll] ?? [])].map((each) => ({
    kind: mode,
    ...each,
  }));
}

export function damageOf({ amount, type = "untyped" }: Damage): Draft {
  return { kind: "damage", amount: /^\d+$/.test(amount) ? Number(amount) : amount, type };
}

function modifier(to: string, value: number | string): Draft[] {
  return [{ kind: "modifier", to, value }];
}

function withDie(amount: string, trait: (sides: number) => Draft): Draft[] | undefined {
  const [, sides] = /^1d(\d+)$/.exec(amount) ?? [];
  return sides === undefined ? undefined : [trait(Number(sides))];
}

function isDaily(time: string | undefined): boolean {
  return time === "24 hours" || time === "1 day";
}

/** What a clause makes true of its target for a while. Undefined if it is no such clause. */
export function heldTraits(clause: Clause): Draft[] | undefined {
  switch (clause.is) {
    case "slowed":
      return modifier("speed", -clause.feet);
    case "halved":
      return [quality("halfSpeed")];
    case "stopped":
      return [quality("immobile")];
    case "armor":
      return modifier("ac", clause.bonus);
    case "mode":
      return modeTraits(clause.mode, clause.rolls);
    case "lessDamage":
      return withDie(clause.amount, (sides) => ({ kind: "weakened", sides }));
    case "lessRolled":
      return withDie(clause.amount, (sides) => ({ kind: "bonusDie", to: ["attack", "check"], sides, subtract: true }));
    case "ongoing":
      return [
        {
          kind: clause.selfs ? "sourceRecurring" : "recurring",
          on: clause.edge === "start" ? "turnStart" : "turnEnd",
          effects: clause.damages.map(damageOf),
        },
      ];
    case "bleeding":
      return [{ kind: "recurring", on: "turnStart", effects: [{ kind: "loseHp", amount: clause.amount }] }];
    case "lowerMaximum":
      return isDaily(clause.time)
        ? [{ kind: "wasting", effects: [{ kind: "drainHp", amount: clause.amount }] }]
        : undefined;
    case "noHealing":
    case "noReactions":
      return [quality(clause.is)];
    case "breathesWater":
    case "amphibious":
      return [limited(quality("breathless"), ["self:underwater"])];
    case "healsOnlyUnderwater":
      return [limited(quality("noHealing"), ["!self:underwater"])];
    case "banished":
      return [{ kind: "outOfReach" }];
    case "noQuickActions":
      return [quality("noReactions"), { kind: "restriction", to: ["bonus"] }];
    case "actionOrBonus":
    case "actionOrMove":
    case "noVerbal":
    case "noTeleport":
    case "noRecovery":
    case "hardEscape":
      return [knack(clause.is)];
    case "noRest":
      return clause.rests.map((rest) => knack(rest === "short" ? "noShortRest" : "noLongRest"));
    default:
      return undefined;
  }
}

function withTrait(trait: Draft): (host: Lasting) => void {
  return (host) => append(host, "traits", [trait]);
}

function needRoom(host: Lasting, limit: Draft): void {
  host.when = [...(host.when ?? []), "hasRoom"];
  append(host, "traits", [limit]);
}

/** How a clause changes the lasting effect that it follows, which `save` allowed. */
export function amendment(clause: Clause, save: Save | undefined): ((host: Lasting) => unknown) | undefined {
  switch (clause.is) {
    case "escape":
      return (host) => {
        const most = clause.allLimbs ? 1 : clause.n;
        host.escape = clause.dc;
        if (most !== undefined) needRoom(host, { kind: "gripLimit", most });
      };
    case "replacing":
      return () => undefined;
    case "untilDamage":
      return (host) => append(host, "endsOn", ["wound"]);
    case "untilWoken":
      return withTrait({ kind: "relief" });
    case "detached":
      return withTrait({ kind: "relief", ...(clause.skill && { skill: clause.skill, dc: clause.dc }) });
    case "untilUnseen":
      return withTrait(knack("endsOutOfSight"));
    case "endedBy":
      return withTrait({ kind: "endedBy", feature: clause.remedy });
    case "occupied":
      return withTrait({ kind: "occupies", feature: toId(clause.name).slice(0, 50) || "ability", name: clause.name });
    case "drying":
      return withTrait({ kind: "drying", effects: [damageOf(clause.damage)] });
    case "breakable": {
      const { thing, ac, n: hp, types: vulnerable = [], immune = [] } = clause;
      return hp > 0
        ? withTrait({ kind: "breakable", name: capitalised(thing.toLowerCase()), ac, hp, vulnerable, immune })
        : undefined;
    }
    case "swallowsAtMost":
      return (host) => Object.assign(host.traits?.find(({ kind }) => kind === "swallowed") ?? {}, { most: clause.n });
    case "holdsAtMost":
      return (host) => needRoom(host, { kind: "capacity", most: clause.n });
    case "untilDead":
      return withTrait(knack("bound"));
    case "freedByDeath":
      return () => undefined;
    case "repeat":
      return save && ((host) => (host.repeatSave = true));
    case "repeatOnce":
      return (
        save &&
        ((host) => {
          delete host.until;
          append(host, "traits", [{ kind: "repeatSave", on: "turnEnd", save: save.type, dc: save.dc, once: true }]);
        })
      );
    case "repeatEvery":
      return save && isDaily(clause.time) ? withTrait({ kind: "wasting", save: save.type, dc: save.dc }) : undefined;
    case "stanched":
      return (host) => {
        host.duration = clause.time;
        append(host, "endsOn", ["spellHealing"]);
        append(host, "traits", [{ kind: "relief", skill: clause.skill, dc: clause.dc }]);
      };
    case "regurgitate":
      return (host) =>
        Object.assign(host.traits?.find(({ kind }) => kind === "swallowed") ?? {}, {
          threshold: clause.n,
          dc: clause.dc,
        });
    default:
      return undefined;
  }
}
