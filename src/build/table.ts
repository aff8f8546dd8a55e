export function tableBuild() { return {}; }
