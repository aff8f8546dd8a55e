import path from "node:path";

/** Where builds go. ARBITER_DIST moves it, so that two builds of one checkout do not collide. */
export const DIST: string = path.resolve(process.env.ARBITER_DIST ?? "dist");
