import type { FieldAccess } from './access.ts';

/** Writes `template` once a field, given the field's index and its name as a string literal. */
type Each = (template: (index: number, name: string) => string, separator?: string) => string;

/** Compiles a function in which `f0`, `f1`, … and `g0`, `g1`, … are constants, which lets V8 inline them. */
function compile<T>(names: string[], f: unknown[], g: unknown[], source: (each: Each) => string): T {
  const each: Each = (template, separator = '\n') =>
    names.map((name, index) => template(index, JSON.stringify(name))).join(separator);
  const constants = each((i) => `const f${i} = f[${i}], g${i} = g[${i}];`);
  return new Function('f', 'g', `'use strict'; ${constants} return ${source(each)}`)(f, g) as T;
}

/** Access that is specialised to each object's fields. It needs `new Function`, so it is for servers. */
export const compiledAccess: FieldAccess = {
  capture: (names, settle, capture) =>
    compile(
      names,
      settle,
      capture,
      (each) => `(live, before) => {
        let same = before !== undefined;
        ${each(
          (i, name) => `
          let v${i} = live[${name}];
          const b${i} = before?.[${name}];
          if (before === undefined || v${i} !== b${i}) {
            const settled = f${i}(v${i});
            if (settled !== v${i}) live[${name}] = settled;
            v${i} = g${i}(settled, b${i});
            if (v${i} !== b${i}) same = false;
          }`,
        )}
        return same ? before : { ${each((i, name) => `${name}: v${i}`, ',')} };
      }`,
    ),

  combine: (names, combine) =>
    compile(
      names,
      combine,
      [],
      (each) =>
        `(a, b, c) => ({ ${each((i, name) => `${name}: f${i}(a?.[${name}], b?.[${name}], c[${name}])`, ',')} })`,
    ),

  make: (names, make) =>
    compile(names, make, [], (each) => `(context) => ({ ${each((i, name) => `${name}: f${i}(context)`, ',')} })`),

  visit: (names, visit, skip) =>
    compile(
      names,
      visit,
      names.map(() => skip),
      (each) => `(context, a, b, c) => {
        let any = false;
        ${each(
          (i, name) => `
          const a${i} = a[${name}], b${i} = b[${name}], c${i} = c[${name}];
          if (a${i} === b${i} && b${i} === c${i}) g${i}(context);
          else if (f${i}(context, a${i}, b${i}, c${i})) any = true;`,
        )}
        return any;
      }`,
    ),
};
