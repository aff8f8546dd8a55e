import { toId } from "../../../rules/engine/ids.ts";
import type { Ability } from "../abilities.ts";
import type { Context } from "./context.ts";
import { readMovement, shapeVariants } from "./movement.ts";
import { type ActionDraft, type Draft, limited } from "./piece.ts";
import { outcomeOf, readSave, type SaveResult } from "./rolls.ts";
import { readRoutines, type Roster } from "./routines.ts";
import type { Line, Script } from "./script.ts";
import { readAim } from "./targets.ts";
import { predicateOf } from "./tests.ts";

function rosterOf({ keys, attacks, spells }: Context): Roster {
  return {
    keyOf: ({ name, spell }) => (spell ? spells.get(toId(spell.name)) : keys.get(name)),
    weapons: (ranged) => [...attacks].filter(([, ways]) => (ranged ? ways.ranged : ways.melee)).map(([key]) => key),
  };
}

/** Its first attacks are a routine; whatever else it does follows them, in the printed order. */
function routineActions(script: Script, lines: readonly Line[], context: Context): ActionDraft[] {
  const isAttack = (key: string): boolean => context.attacks.has(key);
  return readRoutines(script, lines, rosterOf(context)).map((keys, index) => {
    const pause = keys.findIndex((key, at) => !isAttack(key) && keys.slice(0, at).some(isAttack));
    const opens = (key: string, at: number): boolean => isAttack(key) && (pause < 0 || at < pause);
    return {
      ...(index > 0 && { id: `option${index + 1}` }),
      routine: keys.filter(opens).map((feature) => ({ feature })),
      effects: keys
        .filter((key, at) => !opens(key, at))
        .map((feature) =>
          feature === context.spellList
            ? { kind: "spareCasting" }
            : { kind: "useAction", feature, name: context.names.get(feature) },
        ),
    };
  });
}

/** Where a success has effects of its own, each effect says which way it lands. */
function savedAction({ type, dc, onSuccess, effects, otherwise, always, immunity }: SaveResult): ActionDraft {
  const isPlain = otherwise.length + always.length === 0;
  const action = {
    ...(immunity && { immunity }),
    save: { type, dc, onSuccess: isPlain ? onSuccess : ("partial" as const) },
  };
  if (isPlain) return { ...action, effects };
  const halves = onSuccess === "half";
  return {
    ...action,
    effects: [
      ...effects.map((each) => limited(each, halves && each.kind === "damage" ? [] : ["!saved"])),
      ...(halves ? [{ kind: "halfOnSave" }] : []),
      ...otherwise.map((each) => limited(each, ["saved"])),
      ...always,
    ],
  };
}

/** The move comes first, and the rest is a second action, taken where the token has been put. */
function onArrival(base: ActionDraft, moves: readonly Draft[], rest: ActionDraft): ActionDraft[] {
  const name = { en: "On arrival", fr: "À l’arrivée" };
  return [
    { ...base, range: { type: "personal" }, effects: [...moves, { kind: "sequel", action: "arrive" }] },
    { ...rest, id: "arrive", name, activation: "free", when: ["running"] },
  ];
}

const OWN_STATES = ["sunlight", "sheltered", "underwater", "selfBloodied", "able"];

/** "While underwater, it moves…": a test of its user's own state is a condition of the whole action. */
function proviso(lines: readonly Line[]): string[] {
  for (const { clauses } of lines) {
    const at = clauses.findIndex((each) => each.is === "if" && each.tests.every(({ is }) => OWN_STATES.includes(is)));
    const [test] = at < 0 ? [] : clauses.splice(at, 1);
    if (test?.is === "if") return predicateOf(test.tests) ?? [];
  }
  return [];
}

/** The actions of an ability that is no attack and no spell. `base` is what is known of them already. */
export function readActions({ section }: Ability, script: Script, base: ActionDraft, context: Context): ActionDraft[] {
  const lead = script.under("lead", "response");
  const when = [...(base.when ?? []), ...proviso([...lead.slice(0, 1), ...script.under("save")])];
  const shift = script.take("shifts", lead);
  if (shift) {
    script.takeAll("keepsFigures");
    return [
      {
        ...base,
        ...(when.length > 0 && { when }),
        range: { type: "personal" },
        variants: shapeVariants(shift, context.language),
      },
    ];
  }
  const routines = routineActions(script, lead, context);
  const moves = readMovement(script, script.lines);
  const isAtArrival = script.lines.some(({ clauses }) => clauses.some((each) => "arrived" in each));
  const aim = readAim(script, [...script.under("save"), ...lead]);
  const save = readSave(script);
  if (save) script.take("subjected");
  if (save && !aim && !base.trigger) script.doubt(script.under("save")[0]);
  // Loose words land on somebody only where the text has said on whom.
  const isAimed = aim !== undefined || base.trigger !== undefined || routines.length > 0;
  const direct = isAimed ? outcomeOf(lead.filter(({ sentence }) => sentence.whole)).effects : [];
  const { effects: saved = [], ...saving } = save ? savedAction(save) : {};
  if (isAtArrival && moves.length > 0 && routines.length === 0)
    return onArrival({ ...base, ...(when.length > 0 && { when }) }, [...(base.effects ?? []), ...moves], {
      ...aim,
      ...saving,
      effects: [...direct, ...saved],
    });
  const effects = [...(base.effects ?? []), ...direct, ...saved, ...moves];
  if (effects.length + routines.length === 0 && !save) return [];
  const isOwn = !aim && !save && !base.trigger && routines.length === 0;
  const action: ActionDraft = {
    ...(isOwn && { range: { type: "personal" } }),
    ...base,
    ...aim,
    ...saving,
    ...(when.length > 0 && { when }),
  };
  if (routines.length === 0) return [{ ...action, effects }];
  return routines.map((routine) => ({
    ...{ ...action, ...routine, effects: [...(routine.effects ?? []), ...effects] },
    ...(section === "action" && routine.routine?.length && { activation: "attack" }),
  }));
}

/** "Any creature that starts its turn within…" is an aura. */
export function asAura({ area, save, immunity, affects = [], effects }: ActionDraft): Draft | undefined {
  if (!area || affects.some((clause) => !/^!?foe:/.test(clause))) return undefined;
  return {
    ...{ kind: "aura", nature: "ex", feet: area.feet, trigger: "turn", affects: area.affects ?? "others", effects },
    ...(affects.length > 0 && { whom: affects.map((clause) => clause.replaceAll("foe:", "self:")) }),
    ...(save && { save: save.type, dc: save.dc, onSave: save.onSuccess }),
    ...(immunity && { immunity }),
  };
}
