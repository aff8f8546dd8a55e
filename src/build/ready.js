// Makes `npm start` and `npm test` work in a fresh clone: installs if need be, and builds.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import process from "node:process";

// Installing builds too.
const command = existsSync("node_modules/vite") ? "npm run --silent build" : "npm ci --include=dev";
process.exitCode = spawnSync(command, { shell: true, stdio: "inherit" }).status ?? 1;
