/** How much of its work a long test does: the `usual` amount, or with `THOROUGH=1`, the `thorough` one. */
export const effort = (usual, thorough) => (process.env.THOROUGH === '1' ? thorough : usual);
