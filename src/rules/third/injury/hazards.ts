import type { Running } from "../../engine/creature.ts";
import { ROUND } from "../../engine/duration.ts";
import type { Figures } from "../../engine/figures.ts";
import { msg } from "../../engine/message.ts";
import { afflict } from "../../engine/pipeline.ts";
import type { Run } from "../../engine/run.ts";
import type { Use } from "../../engine/use.ts";
import { inflictCondition } from "../../common/buffs.ts";
import { check } from "../tests.ts";
import { damage } from "./damage.ts";
import { isAlive, kill, loseHp } from "./hit-points.ts";
import { type Control, offer } from "../../common/procedure.ts";
import { endWhere } from "./restore.ts";

const [FEET_PER_DIE, MOST_FALLING_DICE] = [10, 20];
const FIRST_BREATH_DC = 10;

export function canFly({ creature }: Figures): boolean {
  return (creature.profile.speeds.fly ?? 0) > 0;
}

export function isWithoutAir({ creature }: Figures): boolean {
  return creature.running.some(({ process }) => process?.kind === "suffocation");
}

/** 35-PARA-3: only the table knows whether it was on the wing or in the water. */
export function offerParalysisHazards({ run, targetIds }: Use): void {
  for (const id of targetIds) {
    const before = run.snapshot.creatures.get(id);
    const { conditions, creature } = run.figures(id);
    if (!before || !conditions.has("paralyzed") || run.figuresOf(before).conditions.has("paralyzed")) continue;
    if ((run.place(id)?.elevation ?? 0) > 0) offer(run, id, "fallFromFlight");
    const { speeds, subtypes } = creature.profile;
    if ((speeds.swim ?? 0) > 0 && !subtypes.includes("aquatic")) offer(run, id, "withoutAir");
  }
}

/** Until a check fails, `dc` is the next one's. Then `hp` is where the next round leaves the creature. */
interface Breath {
  dc?: number;
  hp?: number;
}

export function suffocate(run: Run, creatureId: string, [running]: Running[]): void {
  if (!running?.process) return;
  const { dc, hp = 0 } = running.process.state as Breath;
  const next = (state: Breath, conditions: string[] = []): void =>
    run.edit(creatureId, running, {
      conditions,
      process: { kind: "suffocation", due: { at: run.now + ROUND, turnOf: creatureId }, state },
    });
  if (!isAlive(run.figures(creatureId)) || hp < -1) {
    run.end(creatureId, running);
    kill(run, creatureId, msg("Lasting.air.dies"), "35-PARA-3");
    return;
  }
  if (dc !== undefined) {
    check(run, { kind: "check", by: creatureId, figure: "check.con", dc });
    if (run.outcomes.get(creatureId)?.passed) {
      next({ dc: dc + 1 });
      return;
    }
  }
  const lost = Math.max(0, run.figures(creatureId).hp.value - hp);
  loseHp(run, creatureId, lost);
  run.count(creatureId, "privation:damage", lost);
  run.note(creatureId, msg(hp === 0 ? "Lasting.air.blacksOut" : "Lasting.air.fading"), {
    rule: "35-PARA-3",
    tone: "failure",
  });
  next({ hp: hp - 1 }, ["unconscious"]);
}

export const HAZARD_CONTROLS: Control[] = [
  {
    key: "fallFromFlight",
    name: { en: "Fall from flight", fr: "Chuter en plein vol" },
    notes: {
      en: "A helpless creature cannot beat its wings: it takes falling damage and lands prone.",
      fr: "Une créature sans défense ne peut battre des ailes : elle subit les dégâts de la chute et se retrouve à terre.",
    },
    when: ["self:helpless", "self:state:flier"],
    inputs: [
      {
        id: "squares",
        name: { en: "Squares fallen (0: the token’s height)", fr: "Cases de chute (0 : la hauteur du pion)" },
        initial: 0,
      },
    ],
    perform({ run, use, targetId }) {
      const feet = 5 * (use.variables["input.squares"] ?? 0) || (run.place(targetId)?.elevation ?? 0);
      if (feet <= 0) run.refuse(msg("Lasting.notAloft", { name: { creature: targetId } }), "35-PARA-3");
      const dice = Math.min(MOST_FALLING_DICE, Math.floor(feet / FEET_PER_DIE));
      run.note(targetId, msg("Lasting.falls", { distance: { feet } }), { rule: "35-PARA-3", tone: "failure" });
      const hurt = dice > 0 ? [damage.make({ amount: `${dice}d6`, type: "untyped", tags: ["falling"] })] : [];
      const place = run.place(targetId);
      if (place) run.moveTo(targetId, place, Math.max(Math.min(0, place.elevation), place.elevation - feet));
      afflict(run, targetId, use.name, [...hurt, inflictCondition.make({ id: "prone" })]);
    },
  },
  {
    key: "withoutAir",
    name: { en: "Drown or suffocate", fr: "Se noyer ou étouffer" },
    notes: {
      en: "It holds its breath for two rounds per point of Constitution, then makes a harder Constitution check each round. After a failure it dies in three rounds.",
      fr: "Il retient son souffle deux rounds par point de Constitution, puis joue chaque round un test de Constitution plus difficile. Après un échec, il meurt en trois rounds.",
    },
    when: ["!self:state:withoutAir", "!self:dead"],
    perform({ run, targetId }) {
      const { scores, conditions } = run.figures(targetId);
      if (scores.con === null || conditions.has("gaseous"))
        run.refuse(msg("Lasting.air.needless", { name: { creature: targetId } }), "35-GAS-4");
      const seconds = 2 * (scores.con ?? 0) * ROUND;
      const process = {
        kind: "suffocation",
        due: { at: run.now + seconds, turnOf: targetId },
        state: { dc: FIRST_BREATH_DC },
      };
      run.start(targetId, { key: "withoutAir", name: msg("Lasting.air.name"), process });
      run.note(targetId, msg("Lasting.air.holds", { time: { seconds } }), { rule: "35-PARA-3" });
    },
  },
  {
    key: "breatheAgain",
    name: { en: "Breathe again", fr: "Respirer de nouveau" },
    notes: { en: "It has reached air.", fr: "Il a retrouvé de l’air." },
    when: ["self:state:withoutAir"],
    perform: ({ run, targetId }) => endWhere(run, targetId, ({ process }) => process?.kind === "suffocation"),
  },
  {
    key: "privation",
    name: { en: "Suffer hunger or thirst", fr: "Souffrir de la faim ou de la soif" },
    notes: {
      en: "1d6 nonlethal damage, which fast healing and regeneration cannot mend, and fatigue.",
      fr: "1d6 points de dégâts non-létaux, que ni la guérison accélérée ni la régénération ne soignent, et la fatigue.",
    },
    when: ["!self:dead"],
    perform({ run, use, targetId }) {
      const tiring = run.figures(targetId).conditions.has("fatigued")
        ? []
        : [inflictCondition.make({ id: "fatigued" })];
      afflict(run, targetId, use.name, [
        damage.make({ amount: "1d6", type: "untyped", tags: ["privation"], nonlethal: true }),
        ...tiring,
      ]);
    },
  },
];
