// What an export's module gets from module.js.in instead. A test holds the two against each other.

// Where each value lies in an instance's record.
export const [AT_TRIGGER, AT_SEED, AT_PARAMETERS] = [0, 3, 4];
/** @type {URL | undefined} */
export const OWN_MANIFEST = undefined;
