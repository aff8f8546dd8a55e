import type { Trait } from "../../rules/engine/pieces.ts";
import { conditionRule, pageUuid, topicOf } from "../../stored/rule-pages.ts";
import { inOwnUnits } from "../i18n.ts";
import { world } from "../platform/game.ts";
import { rules } from "../rules.ts";
import { rulesOfTrait } from "./trait-rules.ts";

export interface RuleLink {
  uuid: string;
  /** The name of the page. */
  title: string;
  /** Plain text. */
  text: string;
}

/** A rule's text and page, in this world's game and this user's language. A module's own rule may have none. */
export function ruleLink(cited: string | undefined): RuleLink | undefined {
  if (cited === undefined) return undefined;
  const { i18n } = world();
  const game = rules().id;
  const read = (group: string, id: string): string | undefined => {
    const key = `ARBITER.${group}.${game}.${id}`;
    return i18n.has(key) ? i18n.localize(key) : undefined;
  };
  const ruleId = read("RuleFor", cited) ?? cited;
  const [title, text] = [read("RuleTopic", topicOf(ruleId)), read("RuleText", ruleId)];
  return title === undefined || text === undefined
    ? undefined
    : { uuid: pageUuid(game, ruleId), title, text: inOwnUnits(text) };
}

export function traitLink(trait: Trait): RuleLink | undefined {
  return rulesOfTrait(rules(), trait)
    .map(ruleLink)
    .find((link) => link !== undefined);
}

export function conditionLink(conditionId: string): RuleLink | undefined {
  return ruleLink(conditionRule(conditionId));
}
