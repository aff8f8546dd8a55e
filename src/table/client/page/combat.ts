import { button, h, iconButton, repaint, valueOf, type Child } from "../apps/dom.ts";
import { notifications } from "../apps/notifications.ts";
import { canvas } from "../canvas/canvas.ts";
import type { Token } from "../canvas/token.ts";
import { CONFIG } from "../core/config.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { t } from "../core/i18n.ts";
import { onRefresh } from "../core/session.ts";
import { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import { confirm } from "./directory.ts";
import { shownEffects } from "./token-view.ts";

export async function addToCombat(tokens: Token[]): Promise<void> {
  if (!game.combat && game.user.isGM) await Combat.implementation.create({ scene: canvas.scene?.id, active: true });
  if (!game.combat) notifications.warn(t("combat.none"));
  const joining = tokens.map(({ document }) => document).filter((token) => !token.inCombat);
  await game.combat?.createEmbeddedDocuments(
    "Combatant",
    joining.map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden })),
  );
}

function initiative(combat: Combat, combatant: Combatant): Child {
  const { id, name, initiative: value } = combatant;
  if (value === null)
    return (
      combatant.isOwner &&
      iconButton("roll-initiative", t("combat.roll"), () => combat.rollInitiative([id]), "dice-d20")
    );
  const shown = String(Number(value.toFixed(CONFIG.Combat.initiative.decimals)));
  if (!game.user.isGM) return h("span.initiative", {}, shown);
  const onchange = (event: Event): unknown =>
    combat.setInitiative(id, valueOf(event) === "" ? null : Number(valueOf(event)));
  return h("input.initiative", {
    type: "number",
    step: "any",
    name: "initiative",
    value: shown,
    "aria-label": t("combat.initiativeOf", { name }),
    onchange,
  });
}

function row(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, name, img, isDefeated } = combatant;
  const toggleDefeated = async (): Promise<void> => {
    await combatant.update({ defeated: !isDefeated });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, {
      active: !isDefeated,
      overlay: true,
    });
  };
  return h(
    "li.entry.combatant",
    {
      "data-key": id,
      "data-combatant-id": id,
      "data-defeated": isDefeated,
      "aria-current": combat.started && combat.combatant === combatant && "true",
    },
    h("img", { src: img || null, alt: "" }),
    h("button.entry-name", { type: "button", onclick: () => combatant.token?.object?.control() }, name),
    shownEffects(combatant.actor).map((effect) =>
      h("img.effect", { src: effect.img, alt: effect.name, "data-tooltip-text": effect.name }),
    ),
    game.user.isGM && [
      iconButton("toggle-defeated", t("combat.defeated"), toggleDefeated, "skull", {
        "aria-pressed": String(isDefeated),
      }),
      iconButton("remove-combatant", t("combat.remove"), () => combatant.delete(), "xmark"),
    ],
    initiative(combat, combatant),
  );
}

function turnControls(combat: Combat): Child {
  if (!game.user.isGM)
    return (
      combat.started &&
      combat.combatant?.isOwner &&
      button("next-turn", t("combat.endTurn"), () => combat.nextTurn(), "check")
    );
  const end = async (): Promise<unknown> =>
    (await confirm(t("combat.end"), t("combat.endQuestion"))) && combat.endCombat();
  const stop = iconButton("end-combat", t("combat.end"), end, "flag-checkered");
  if (!combat.started) return [button("start-combat", t("combat.start"), () => combat.startCombat(), "play"), stop];
  return [
    iconButton("previous-round", t("combat.previousRound"), () => combat.previousRound(), "backward-step"),
    iconButton("previous-turn", t("combat.previousTurn"), () => combat.previousTurn(), "arrow-left"),
    button("next-turn", t("combat.nextTurn"), () => combat.nextTurn(), "arrow-right"),
    iconButton("next-round", t("combat.nextRound"), () => combat.nextRound(), "forward-step"),
    stop,
  ];
}

export function combatPanel(): HTMLElement {
  const body = h("div.combat-tracker-body");
  const panel = h("section", {}, h("header.combat-tracker-header"), body);
  onRefresh(() => {
    const { combat } = game;
    const title = combat?.started
      ? t("combat.round", { round: combat.round })
      : t(combat ? "combat.notStarted" : "combat.none");
    repaint(
      body,
      h("h2", { "data-round": combat?.round, "data-key": combat?.id }, title),
      game.user.isGM &&
        h(
          "div.toolbar",
          {},
          button("add-selected", t("combat.addSelected"), () => addToCombat(canvas.tokens.controlled), "plus", {
            disabled: canvas.tokens.controlled.length === 0,
          }),
          button("add-all", t("combat.addAll"), () => addToCombat(canvas.tokens.placeables), "users", {
            disabled: !canvas.scene,
          }),
          button("roll-all", t("combat.rollAll"), () => game.combat?.rollAll(), "dice-d20", { disabled: !combat }),
        ),
      h(
        "ol.entries",
        {},
        combat?.turns.filter((combatant) => combatant.visible).map((combatant) => row(combat, combatant)),
      ),
      combat && h("div.toolbar", {}, turnControls(combat)),
    );
    Hooks.callAll("renderCombatTracker", { element: panel, viewed: combat }, panel, {}, {});
  });
  return panel;
}
