import type { Clause, ClauseOf } from "../clauses.ts";
import { instant } from "./instant.ts";
import { amendment, damageOf, heldTraits } from "./lasting.ts";
import { append, type Draft, knack, type Lasting, limited, type Save } from "./piece.ts";
import type { Line } from "./script.ts";
import { opposite, predicateOf } from "./tests.ts";

/** The effects that a run of sentences has on one creature. */
export class Outcome {
  readonly effects: Draft[] = [];
  /** The latest lasting effects, to which "while Poisoned" and "the target repeats the save" refer. */
  hosts: Lasting[] = [];
  #when: string[] = [];
  #lastTest: string[] = [];
  /** Conditions and traits of this sentence whose end has not been said yet. */
  #pending: Lasting[] = [];
  #joinsHost = false;
  #leadingEnd: object | undefined;

  constructor(readonly save?: Save) {}

  /** Takes from the line every clause that it can apply. It stops at a test that the rules cannot make. */
  read(line: Line): void {
    [this.#when, this.#joinsHost, this.#leadingEnd] = [[], false, undefined];
    const clauses = line.clauses.splice(0);
    const last = clauses.at(-1);
    // "It dies if it is reduced to 0 Hit Points" has its test last.
    if (last?.is === "if" && clauses.length > 1) clauses.splice(-2, 2, last, ...clauses.slice(-2, -1));
    for (const [index, clause] of clauses.entries()) {
      if (this.#apply(clause, index === 0 && clauses.length > 1)) continue;
      line.clauses.push(clause);
      if (["if", "while", "whileAttached"].includes(clause.is)) break;
    }
    this.#flush(this.#leadingEnd);
  }

  #add<D extends Draft>(draft: D): D {
    const added = limited(draft, this.#when);
    this.effects.push(added);
    return added;
  }

  #hold(traits: Draft[]): true {
    const [first] = this.#pending;
    if (first?.kind === "buff") append(first, "traits", traits);
    else this.#pending.unshift({ kind: "buff", traits });
    return true;
  }

  #flush(end?: object): void {
    const [pending, host] = [this.#pending.splice(0), this.hosts.at(-1)];
    if (pending.length === 0) return;
    // What is said of one that is cursed or swallowed, with no end of its own, lasts as that does.
    const isStanding = host?.id === "cursed" || host?.traits?.some(({ kind }) => kind === "swallowed");
    if (!host || end || !(this.#joinsHost || isStanding)) {
      this.hosts = pending.map((each) => this.#add({ ...each, ...end }));
      return;
    }
    for (const { id, traits = [] } of pending) {
      if (id && host.kind === "condition") append(host, "also", id === host.id ? [] : [id]);
      else append(host, "traits", id ? [{ kind: "condition", id }] : traits);
    }
  }

  #end(end: object, leads: boolean): boolean {
    if (this.#pending.length > 0) this.#flush(end);
    else if (leads) this.#leadingEnd = end;
    else return this.#amend((host) => Object.assign(host, end));
    return true;
  }

  #amend(change: (host: Lasting) => unknown): boolean {
    this.#flush(this.#leadingEnd);
    this.hosts.forEach(change);
    return this.hosts.length > 0;
  }

  #start(lasting: Lasting): true {
    this.#flush();
    this.hosts = [this.#add(lasting)];
    return true;
  }

  /** "While Poisoned, it is Unconscious, which ends early if…": the second condition may end without the first. */
  #branchOff(): void {
    const host = this.hosts.at(-1);
    const last = this.#joinsHost && host?.id !== undefined ? this.#pending.pop() : undefined;
    if (!last || !host) return;
    this.#flush();
    const branch: Lasting = { ...last, traits: [...(last.traits ?? []), { kind: "lastsWhile", id: host.id }] };
    // It comes after the first has landed, so that an immunity to that one keeps it off too.
    this.#add(limited({ kind: "either", test: [`foe:${host.id}`], effects: [branch] }, host.when ?? []));
    this.hosts = [branch];
  }

  /** Lands an effect as its user's next turn ends, if that creature still lives. */
  #afterUserTurn(effect: Draft): true {
    this.#flush();
    const due = limited(effect, ["!self:dead"]);
    const waiting = this.effects.find(({ kind }) => kind === "afterwards");
    if (waiting) waiting.effects = [waiting.effects, due].flat();
    else
      for (const each of [
        { kind: "buff", traits: [], until: "userTurnEnd" },
        { kind: "afterwards", effects: [due] },
      ])
        this.#add(each);
    return true;
  }

  #alternative({ is, damage, tests }: ClauseOf<"instead" | "extra">): boolean {
    const [when, usual] = [predicateOf(tests), this.effects.at(-1)];
    if (!when || (is === "instead" && usual?.kind !== "damage")) return false;
    if (is === "instead" && usual) usual.when = [...(usual.when ?? []), ...opposite(when)];
    this.#add(limited(damageOf(damage), when));
    return true;
  }

  #apply(clause: Clause, leads: boolean): boolean {
    const [now, held] = [instant(clause), heldTraits(clause)];
    if (now) return now.map((each) => this.#add(each)).length > 0;
    if (held) {
      this.#joinsHost ||= clause.is === "hardEscape";
      return this.#hold(held);
    }
    switch (clause.is) {
      case "if": {
        const when = predicateOf(clause.tests);
        if (when) this.#when = this.#lastTest = [...this.#when, ...when];
        return when !== undefined;
      }
      case "otherwise":
        this.#when = opposite(this.#lastTest);
        return this.#lastTest.length > 0;
      case "instead":
      case "extra":
        return this.#alternative(clause);
      case "feed": {
        const amount = this.effects.findLast(({ kind }) => kind === "drainHp")?.amount;
        return amount !== undefined && Boolean(this.#add({ kind: "heal", amount, onSelf: true }));
      }
      case "conditions":
        for (const id of clause.conditions) {
          if (id === "grappled") this.#start({ kind: "condition", id });
          else if (id === "prone") this.#add({ kind: "condition", id });
          else this.#pending.push({ kind: "condition", id });
        }
        return true;
      case "covered":
      case "suffocating":
        return this.#pending.push({ kind: "condition", id: clause.is === "covered" ? "totalCover" : clause.is }) > 0;
      case "cursed":
        return this.#start({ kind: "condition", id: "cursed" });
      case "attached":
        return this.#start({ kind: "buff", traits: [knack("bound")] });
      case "exposed": {
        const traits = [{ kind: "advantage", to: ["attacked"] }];
        return this.#start({
          kind: "buff",
          traits,
          endsOn: ["attacked"],
          until: clause.edge === "start" ? "userTurnStart" : "userTurnEnd",
        });
      }
      case "digests":
        return this.#afterUserTurn(damageOf(clause.damage));
      case "disgorges":
        return (
          this.#amend((host) => (host.until = "userTurnEnd")) && this.#afterUserTurn({ kind: "condition", id: "prone" })
        );
      case "wounded":
        return this.#start({ kind: "buff", name: { en: "Infernal wound", fr: "Plaie infernale" }, traits: [] });
      case "swallows":
      case "swallowed":
        return this.#start({ kind: "buff", traits: [{ kind: "swallowed" }] });
      case "nextAttack":
        this.#pending.push({
          ...{ kind: "buff", traits: [{ kind: clause.mode, to: ["attack"] }], endsOn: ["attackRoll"] },
          ...(clause.self && { onSelf: true }),
        });
        return true;
      case "whileAttached":
      case "while":
        return (this.#joinsHost = this.hosts.length > 0);
      case "whichDamageEnds":
        this.#branchOff();
        return this.#amend((host) => append(host, "endsOn", ["wound"]));
      case "untilTurn":
        if (!clause.selfs && !clause.next && clause.edge === "end") return this.#end({ until: "targetOwnTurn" }, leads);
        return this.#end(
          { until: `${clause.selfs ? "user" : "target"}Turn${clause.edge === "start" ? "Start" : "End"}` },
          leads,
        );
      case "thisTurn":
        return this.#end({ until: "thisTurn" }, leads);
      case "for":
        return this.#end({ duration: clause.time }, leads);
      default: {
        const change = amendment(clause, this.save);
        return change !== undefined && this.#amend(change);
      }
    }
  }
}
