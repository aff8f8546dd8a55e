import { type Link, LINK_KINDS, readLink } from "../../modules/links.ts";
import { InputError, msg } from "../../rules/engine/message.ts";
import { reportErrors, say, warn } from "../i18n.ts";
import { world } from "../platform/game.ts";
import { submit, targetedCreatures } from "../referee/submit.ts";
import { rulesInPlay } from "../rules.ts";

const PATTERN = new RegExp(`@(${LINK_KINDS.join("|")})\\[([^\\]]{0,200})\\](?:\\{([^}]{1,200})\\})?`, "gi");

/** A word is understood by its id, or by its name in any of the system's languages, so every reader gets the same link. */
function linkOf(kind: string, text: string): Link {
  return readLink(rulesInPlay(), kind, text, (name) => [
    say(name),
    say({ key: `Elsewhere.${name.key}`, fallback: "" }),
  ]);
}

function enrich([written, kind = "", text = "", label]: RegExpMatchArray): HTMLElement {
  try {
    const link = linkOf(kind, text);
    // Not a button, which Foundry disables on a sheet that its reader cannot edit.
    const anchor = Object.assign(document.createElement("a"), {
      className: "arbiter-link",
      role: "button",
      tabIndex: 0,
    });
    Object.assign(anchor.dataset, { kind, text });
    anchor.textContent = label ?? say(link.label);
    return anchor;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const fault = { className: "arbiter-link broken", textContent: written, title: say(error.reason) };
    return Object.assign(document.createElement("span"), fault);
  }
}

function ownCreatures(): string[] {
  const controlled = canvas?.ready ? (canvas.tokens?.controlled ?? []) : [];
  const actors = controlled.length > 0 ? controlled.map(({ actor }) => actor) : [world().user.character];
  return [...new Set(actors.flatMap((actor) => actor?.uuid ?? []))];
}

async function follow({ kind = "", text = "" }: DOMStringMap): Promise<void> {
  const link = linkOf(kind, text);
  const targets = link.isRoll ? [] : targetedCreatures();
  const ids = targets.length > 0 ? targets : ownCreatures();
  if (ids.length === 0) {
    warn(msg("Link.noTokens"));
    return;
  }
  for (const intent of link.intents(ids)) await submit(intent);
}

export function registerEnrichers(): void {
  const enricher = {
    id: "arbiter",
    pattern: PATTERN,
    enricher: (match: RegExpMatchArray) => Promise.resolve(enrich(match)),
    onRender(element: HTMLElement): void {
      const anchor = element.querySelector("a");
      if (!anchor) return;
      // The same element may be put in the page again, and must still act once.
      anchor.onclick = () => void reportErrors(() => follow(anchor.dataset));
      anchor.onkeydown = (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        // Space would also pause the game.
        event.stopPropagation();
        if (!event.repeat) anchor.click();
      };
    },
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}
