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
    | "system"
  > {
  return game as ReadyGame;
}

export function isReferee(): boolean {
  return game.user?.isActiveGM === true;
}

export function randomId(): string {
  return foundry.utils.randomID();
}

/** The actor, linked or a token's own, that a creature id names. */
export function actorOf(creatureId: string): Actor.Implementation | undefined {
  if (!/^(Actor|Scene)\./.test(creatureId)) return undefined;
  const found: unknown = fromUuidSync(creatureId);
  return found instanceof Actor ? (found as unknown as Actor.Implementation) : undefined;
}
