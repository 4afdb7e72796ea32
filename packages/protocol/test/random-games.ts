import { Grid, t } from '@game/core';

/** Random schemas, values and edits, and a plain model of what a viewer may see. It shares no code with the engine. */

const STEPS = 64;
const CELLS = 300;
const TEXTS = ['', 'a', 'b', 'Zoë', '\ufeffbom', '😀😀', 'a\0b', '<b>', '\uffff'];
const hash = (key) => [...String(key)].reduce((sum, letter) => sum + letter.codePointAt(0), 0);
const shown = (salt, key, viewer) => (salt + hash(key) + (viewer.seat ?? 0) + viewer.phase) % 3 > 0;
const sorted = (keys) => [...keys].sort((a, b) => (a < b ? -1 : 1));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function randomKey(random) {
  return random.pick([
    { kind: 'int', min: -5, max: 400 },
    { kind: 'int', min: -(2 ** 53 - 1), max: 2 ** 53 - 1 },
    { kind: 'seat' },
    { kind: 'string' },
    { kind: 'enum', values: ['z', 'y', 'x'] },
  ]);
}

export function randomFields(random, depth, count = random.int(0, 4)) {
  return Object.fromEntries(times(count, (index) => [`f${index}`, randomShape(random, depth)]));
}

function randomShape(random, depth) {
  const scalars = ['key', 'key', 'fixed', 'fixed', 'fixed', 'angle', 'float', 'bool', 'set', 'grid'];
  const containers = ['optional', 'union', 'list', 'list', 'map', 'map', 'map', 'secret', 'secret', 'object', 'object'];
  const kind = random.pick(depth && random.chance(0.75) ? containers : scalars);
  const of = () => randomShape(random, depth - 1);
  if (kind === 'key') return randomKey(random);
  if (kind === 'fixed') return { kind, step: random.pick([0.125, 1, 4]), limit: random.pick([64, 2 ** 40]) };
  if (kind === 'set') return { kind, key: randomKey(random) };
  if (kind === 'map')
    return {
      kind,
      key: randomKey(random),
      of: of(),
      rule: random.pick([0, 0, 0, 'visible', 'keys']),
      salt: random.int(0, 2),
    };
  if (kind === 'secret') return { kind, of: of(), rule: random.chance(0.5), salt: random.int(0, 2) };
  if (kind === 'object') return { kind, fields: randomFields(random, depth - 1) };
  if (kind === 'union')
    return { kind, variants: { a: randomFields(random, depth - 1), b: randomFields(random, depth - 1) } };
  return kind === 'optional' || kind === 'list' ? { kind, of: of() } : { kind };
}

const mapFields = (fields, convert) =>
  Object.fromEntries(Object.entries(fields).map(([name, shape]) => [name, convert(shape, name)]));
const fieldsOf = (shape, value) => (shape.kind === 'object' ? shape.fields : shape.variants[value.type]);

export function schemaOf(shape) {
  const { kind, of, key, rule, salt } = shape;
  if (kind === 'int') return t.int(shape.min, shape.max);
  if (kind === 'fixed') return t.fixed(shape.step, { min: -shape.limit, max: shape.limit });
  if (kind === 'grid') return t.grid(CELLS, 9);
  if (kind === 'angle') return t.angle(STEPS);
  if (kind === 'string') return t.string(6);
  if (kind === 'enum') return t.enum(shape.values);
  if (kind === 'set') return t.set(schemaOf(key));
  if (kind === 'object') return mapFields(shape.fields, schemaOf);
  if (kind === 'union') return t.union(mapFields(shape.variants, (fields) => mapFields(fields, schemaOf)));
  if (kind === 'secret')
    return t.secret(schemaOf(of), rule ? (_value, viewer, owner) => shown(salt, owner, viewer) : undefined);
  if (kind !== 'map') return of ? t[kind](schemaOf(of)) : t[kind]();
  return t.map(schemaOf(key), schemaOf(of), {
    visible: rule === 'visible' ? (id, _value, viewer) => shown(salt, id, viewer) : undefined,
    keys:
      rule === 'keys' ? (map, viewer) => [...map.keys()].filter((id) => shown(salt, id, viewer)).reverse() : undefined,
  });
}

/** Now and then a collection is large enough to be cut into chunks. */
function randomSize(random, room) {
  return room && random.chance(0.15) ? random.int(60, 150) : random.int(0, 4);
}

function paint(random, grid) {
  for (let strokes = random.int(0, 3); strokes; strokes--) {
    const [from, length, value] = [random.int(0, CELLS - 1), random.pick([1, 1, 5, CELLS]), random.pick([0, 0, 1, 9])];
    for (let at = from; at < Math.min(from + length, CELLS); at++) grid.set(at, value);
  }
  return grid;
}

export function randomValue(random, shape, room = true) {
  const { kind, of, key } = shape;
  if (kind === 'int') return random.chance(0.1) ? random.pick([shape.min, shape.max]) : random.int(-5, 400);
  if (kind === 'seat') return random.int(1, 200);
  if (kind === 'fixed')
    return random.chance(0.1) ? random.pick([-shape.limit, shape.limit]) : random.int(-16, 16) * shape.step;
  if (kind === 'angle') return random.int(-STEPS / 2, STEPS / 2 - 1) * ((2 * Math.PI) / STEPS);
  if (kind === 'float') return random.pick([0, 1e-300, -1.5, random.float()]);
  if (kind === 'grid') return paint(random, new Grid(CELLS));
  if (kind === 'bool') return random.chance(0.5);
  if (kind === 'string') return random.pick(TEXTS) + random.pick(['', random.int(0, 99)]);
  if (kind === 'enum') return random.pick(shape.values);
  if (kind === 'optional') return random.chance(0.3) ? undefined : randomValue(random, of, room);
  if (kind === 'secret') return randomValue(random, of, room);
  if (kind === 'set') return new Set(times(randomSize(random, room), () => randomValue(random, key)));
  if (kind === 'list') return times(randomSize(random, room), () => randomValue(random, of, false));
  if (kind === 'map')
    return new Map(times(randomSize(random, room), () => [randomValue(random, key), randomValue(random, of, false)]));
  const tag = kind === 'union' ? { type: random.pick(['a', 'b']) } : {};
  return { ...tag, ...mapFields(fieldsOf(shape, tag), (field) => randomValue(random, field, room)) };
}

/** Moves every `fixed` and `angle` at a steady speed. */
export function drift(shape, value) {
  const { kind, of } = shape;
  if (value === undefined) return value;
  if (kind === 'fixed') return Math.min(value + 2 * shape.step, shape.limit);
  if (kind === 'angle')
    return (
      (((Math.round((value / (2 * Math.PI)) * STEPS) + 5 + STEPS * 1.5) % STEPS) - STEPS / 2) * ((2 * Math.PI) / STEPS)
    );
  if (kind === 'optional' || kind === 'secret') return drift(of, value);
  if (kind === 'list') value.forEach((element, index) => (value[index] = drift(of, element)));
  if (kind === 'map') {
    for (const [key, entry] of value) {
      const moved = hash(key) % 4 ? drift(of, entry) : entry;
      if (moved !== entry) value.set(key, moved);
    }
  }
  if (kind === 'object' || kind === 'union')
    mapFields(fieldsOf(shape, value), (field, name) => (value[name] = drift(field, value[name])));
  return value;
}

/** Makes one change, in place where it can. The same dice make the same change to a live state and to its model. */
export function edit(random, shape, value) {
  const { kind, of } = shape;
  if (value === undefined || random.chance(0.05)) return randomValue(random, shape, false);
  if (kind === 'optional' || kind === 'secret') return edit(random, of, value);
  if (kind === 'object' || kind === 'union') {
    const fields = Object.entries(fieldsOf(shape, value));
    if (fields.length) {
      const [name, field] = random.pick(fields);
      value[name] = edit(random, field, value[name]);
    }
  } else if (kind === 'grid') paint(random, value);
  else if (kind === 'list') {
    const at = random.int(0, Math.max(value.length - 1, 0));
    const fresh = () => randomValue(random, of, false);
    random.pick([
      () => value.push(fresh()),
      () => value.unshift(fresh()) && value.pop(),
      () => value.push(fresh()) && value.shift(),
      () => value.splice(at, random.int(0, 3), ...times(random.int(0, 2), fresh)),
      () => value.reverse(),
      () => value.length && (value[at] = edit(random, of, value[at])),
    ])();
  } else if (kind === 'map' || kind === 'set') {
    const keys = sorted(value.keys());
    const put = (key) => (kind === 'set' ? value.add(key) : value.set(key, randomValue(random, of, false)));
    const action = keys.length ? random.pick(['add', 'add', 'delete', 'thin', 'change', 'change', 'change']) : 'add';
    if (action === 'add') put(randomValue(random, shape.key));
    else if (action === 'thin') keys.filter(() => random.chance(0.3)).forEach((key) => value.delete(key));
    else if (action === 'delete' || kind === 'set') value.delete(random.pick(keys));
    else {
      const key = random.pick(keys);
      const entry = value.get(key);
      const changed = edit(random, of, entry);
      if (changed !== entry) value.set(key, changed);
    }
  } else return randomValue(random, shape);
  return value;
}

/** Rebuilds a value part by part. `hidden` stands in for each secret, and each map's entries, that the viewer lacks. */
function rebuild(shape, value, viewer, owner, hidden) {
  const { kind, of, rule, salt } = shape;
  const part = (child, each, key = owner) => rebuild(child, each, viewer, key, hidden);
  if (kind === 'secret') return !viewer || (rule && shown(salt, owner, viewer)) ? part(of, value) : hidden(shape);
  if (value === undefined) return value;
  if (kind === 'optional') return part(of, value);
  if (kind === 'list') return value.map((element) => part(of, element));
  if (kind === 'set') return new Set(sorted(value));
  if (kind === 'grid') {
    const copy = new Grid(CELLS);
    for (let at = 0; at < CELLS; at++) copy.set(at, value.get(at));
    return copy;
  }
  if (kind === 'object' || kind === 'union')
    return { ...value, ...mapFields(fieldsOf(shape, value), (field, name) => part(field, value[name])) };
  if (kind !== 'map') return value;
  const sees = (key) => !viewer || !rule || shown(salt, key, viewer);
  const unseen = [...((rule && viewer && hidden(shape)) || [])].filter(([key]) => !sees(key));
  return new Map([
    ...sorted(value.keys())
      .filter(sees)
      .map((key) => [key, part(of, value.get(key), key)]),
    ...unseen,
  ]);
}

/** What the viewer may see. Without one, everything. */
export const modelView = (shape, value, viewer) => rebuild(shape, value, viewer, undefined, () => undefined);

/** A value that differs from this one only in what the viewer may not see. */
export const withOtherSecrets = (random, shape, value, viewer) =>
  rebuild(shape, value, viewer, undefined, (hidden) => randomValue(random, hidden, false));

/** Text that is equal for equal values, and that minds the order of maps and sets. */
export function canonical(value) {
  return JSON.stringify(value, (_name, part) => {
    if (!part || typeof part !== 'object' || Array.isArray(part)) return part;
    if (part instanceof Grid) return times(part.length, (at) => part.get(at)).join('');
    return part.forEach ? [...part] : Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}
