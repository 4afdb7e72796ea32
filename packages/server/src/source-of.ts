/**
 * A function as an expression for another thread or a page. It may use nothing outside itself but globals. Where esbuild
 * keeps names it wraps each inner function in `__name`, so that is supplied.
 */
export function sourceOf(code: (...args: never[]) => unknown): string {
  return `((__name) => ${code})((named) => named)`;
}
