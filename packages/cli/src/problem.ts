/** Something that the user can put right. It is shown as its message alone, with no stack, and the exit code is 1. */
export class Problem extends Error {}
