export function systemBuild() { return {}; }
