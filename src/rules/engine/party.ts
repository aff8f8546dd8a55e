/** The counter of a character's experience points. */
export const XP = "xp";
