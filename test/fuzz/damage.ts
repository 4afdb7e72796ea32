/** Ways to spoil good input. Each returns a copy. */

const times = (random, most, value, change) =>
  Array.from({ length: random.pick([1, 1, 1, 2, most]) }).reduce(change, value);

export function damagedBytes(random, original) {
  return times(random, 6, original, (bytes) => {
    const at = random.int(0, Math.max(bytes.length - 1, 0));
    const span = random.pick([1, 1, 2, 3, 4, 7, 40]);
    const spliced = (drop, added) =>
      new Uint8Array(Buffer.concat([bytes.subarray(0, at), Uint8Array.from(added), bytes.subarray(at + drop)]));
    const noise = () => Array.from({ length: span }, () => random.int(0, 255));
    const flip = () => spliced(1, [bytes[at] ^ (1 << random.int(0, 7))]);
    return random.pick([
      flip,
      flip,
      flip,
      () => spliced(span, noise()),
      () => spliced(0, noise()),
      // Zeros make the next number huge.
      () => spliced(0, Array(span).fill(0)),
      () => spliced(span, Array(span).fill(255)),
      () => spliced(span, []),
      () => spliced(Infinity, []),
      () => spliced(0, bytes.subarray(random.int(0, at), at)),
    ])();
  });
}

const NUMBERS = [0, -1, 1, 0.5, 65, 2 ** 24, 2 ** 31, 2 ** 32, 2 ** 53 - 1, -(2 ** 53 - 1), 1e308, -1e308, 5e-324];
const ODD = [null, true, '', '__proto__', 'constructor', '\0', '\ud800', '1e999', [], [[]], {}, { toString: 1 }];

export function damagedJson(random, original) {
  const root = { json: JSON.parse(JSON.stringify(original)) };
  const places = [];
  (function visit(parent) {
    // A long run of numbers would otherwise take most of the damage.
    for (const key of Object.keys(parent).slice(0, 24)) {
      places.push([parent, key, parent[key]]);
      if (parent[key] && typeof parent[key] === 'object') visit(parent[key]);
    }
  })(root);
  times(random, 4, undefined, () => {
    const [parent, key, value] = random.pick(places);
    const [, otherKey, other] = random.pick(places);
    const alike = random.pick(places.filter((place) => place[1] === key))[2];
    const put = (name, part) => (parent[name] = structuredClone(part));
    random.pick([
      () => put(key, random.pick(typeof value === 'number' ? NUMBERS : ODD)),
      () => put(key, random.pick([...ODD, ...NUMBERS])),
      () => put(key, alike),
      () => put(key, other),
      () => put(otherKey, other),
      () => delete parent[key],
    ])();
  });
  return root.json ?? null;
}

/** Errors of any other class than these end the run. */
export async function outcome(expected, decode) {
  try {
    await decode();
    return 'accepted';
  } catch (error) {
    if ([expected].flat().includes(error.constructor) && error.message) return 'refused';
    throw error;
  }
}
