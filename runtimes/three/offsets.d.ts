// An export's module defines these. See module.js.in.
export const AT_TRIGGER: number, AT_SEED: number, AT_PARAMETERS: number;
