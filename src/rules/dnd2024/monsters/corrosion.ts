import * as v from "valibot";
import { isGear } from "../../common/body.ts";
import { pick } from "../../common/procedure.ts";
import { addAll } from "../../common/steps.ts";
import type { Feature } from "../../engine/feature.ts";
import { msg } from "../../engine/message.ts";
import { defineEffect } from "../../engine/pieces.ts";
import { Run } from "../../engine/run.ts";
import type { Strike, Use } from "../../engine/use.ts";
import { armor } from "../creature/armor.ts";
import { corrosionOn, isMagicItem } from "../creature/gear.ts";
import type { FifthRules } from "../hooks.ts";
import { knackOf } from "./knacks.ts";

const RULE = "24-OBJ-1";
/** Armor is destroyed at this AC, and a weapon at this penalty. */
const [RUINED_AC, RUINED_PENALTY] = [10, 5];

function isMundane(feature: Feature): boolean {
  return isGear(feature) && !isMagicItem(feature);
}

function armorClassOf({ traits }: Feature): number | undefined {
  return traits.filter(armor.is).find(({ category }) => category !== "shield")?.bonus;
}

function eatAt(run: Run, ownerId: string, item: Feature): void {
  const earlier = corrosionOn(run.creature(ownerId), item);
  const penalty = Number(earlier?.memo?.penalty ?? 0) + 1;
  const ac = armorClassOf(item);
  const isRuined = ac === undefined ? penalty >= RUINED_PENALTY : ac - penalty <= RUINED_AC;
  const name = isRuined
    ? msg("Monsters24.destroyed", { name: item.name })
    : msg("Monsters24.corroded", { name: item.name, penalty: { signed: -penalty } });
  if (earlier) run.end(ownerId, earlier);
  const memo = { corrodes: item.id, penalty };
  run.start(ownerId, { key: "corroded", name, memo, ...(isRuined && { withholds: item.id }) });
  run.note(ownerId, msg("Reason.plain", { name }), { rule: RULE, tone: "failure" });
}

/** −1 to the target's nonmagical armor or, with `weapons`, to the armor or weapon that its user picks. */
export const corrode = defineEffect({
  kind: "corrode",
  order: 30,
  qualities: ["harmful"],
  fields: { weapons: v.optional(v.boolean(), false) },
  describe: ({ weapons }) => msg(weapons ? "Monsters24.corrodesGear" : "Monsters24.corrodesArmor"),
  land({ run, use, targetId }, effects) {
    for (const { weapons } of effects) {
      const { creature } = run.figures(targetId);
      const options = creature.features
        .filter((item) => isMundane(item) && corrosionOn(creature, item)?.withholds === undefined)
        .filter((item) =>
          armorClassOf(item) === undefined ? weapons && item.type === "weapon" : weapons || item.active,
        )
        .map((item) => ({ id: item.key, label: item.name, item }));
      // No entry says what it is made of.
      const none = { id: "none", label: msg("Monsters24.noMetal"), item: undefined };
      const chosen = pick(run, use.userId, msg("Monsters24.askMetal"), weapons ? [...options, none] : options);
      if (chosen?.item) eatAt(run, targetId, chosen.item);
    }
  },
});

/** Takes the penalty off one corroded item. What was destroyed stays so. */
export const mend = defineEffect({
  kind: "mend",
  order: 30,
  qualities: [],
  fields: {},
  describe: () => msg("Monsters24.mend"),
  land({ run, use, targetId }) {
    const options = run
      .creature(targetId)
      .running.filter(({ memo, withholds }) => memo?.corrodes !== undefined && withholds === undefined)
      .map((running) => ({ id: running.id, label: running.name, running }));
    const chosen = pick(run, use.userId, msg("Fifth.Ask.item"), options);
    if (chosen) run.end(targetId, chosen.running, msg("Reason.ended", { name: chosen.label }), RULE);
    else run.note(targetId, msg("Sorcery.nothingToEnd"), { tone: "aside" });
  },
});

/** Ammunition is counted off whatever it hits. */
function corrodeWhatStruck({ run, use, targetId, facts }: Strike): void {
  const { feature, userId } = use;
  const touches = facts.has("hit") && (use.facts.has("melee") || use.facts.has("tag:thrown"));
  if (touches && feature?.type === "weapon" && isMundane(feature) && knackOf(run.figures(targetId), "corrosive"))
    eatAt(run, userId, feature);
}

function allowUnlessRuined({ run, userId, feature }: Use): void {
  if (feature && corrosionOn(run.creature(userId), feature)?.withholds !== undefined)
    run.refuse(msg("Monsters24.isDestroyed", { name: feature.name }), RULE);
}

export function installCorrosion({ catalogue, use, fifth }: FifthRules): void {
  catalogue.effects.register(corrode, mend);
  addAll(use.allow, { ruined: allowUnlessRuined }, "wielded");
  addAll(fifth.afterDamage, { corrosive: corrodeWhatStruck });
}
