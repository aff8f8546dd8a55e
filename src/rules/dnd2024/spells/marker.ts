/** For an effect that only tells the steps of its action something, and lands nothing. */
export const MARKER = { order: 0, qualities: ["aimless"], land: (): void => undefined };

/** Its nested effects answer for themselves after a save for half. */
export const NESTING = ["halvable"];
