/** The game, for code that runs only once the documents that it reads exist. */
export function world(): foundry.Game &
  Pick<
    ReadyGame,
    | "user"
    | "users"
    | "actors"
    | "items"
    | "scenes"
    | "messages"
    | "combats"
    | "settings"
    | "i18n"
    | "time"
    | "socket"
    | "packs"
    | "macros"
    | "system"
  > {
  return game as ReadyGame;
}

/** A GM may have the game open twice, and only one tab can be the referee. */
export const thisTab = { standsAside: false };

export function isReferee(): boolean {
  return game.user?.isActiveGM === true && !thisTab.standsAside;
}

export function randomId(): string {
  return foundry.utils.randomID();
}

/** False for an actor of another game or of a module's own type, and if its preparation failed. The rules pass these over. */
export function isCreature(actor: { system: object }): boolean {
  return "figures" in actor.system && "inPlay" in actor.system && actor.system.inPlay === true;
}

/** The actor, linked or a token's own, that a creature id names. */
export function actorOf(creatureId: string): Actor.Implementation | undefined {
  if (!/^(Actor|Scene)\./.test(creatureId)) return undefined;
  const found: unknown = fromUuidSync(creatureId);
  return found instanceof Actor && isCreature(found) ? (found as unknown as Actor.Implementation) : undefined;
}
