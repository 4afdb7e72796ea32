/** Which pages may use the server, beside its own: a list of origins such as `https://example.com`, or `'*'`. */
export type Origins = readonly string[] | '*';

export type OriginCheck = (origin: string | undefined, host: string | undefined) => boolean;

function parsed(origin: string): URL | undefined {
  return URL.canParse(origin) ? new URL(origin) : undefined;
}

/** A request with no origin does not come from a page, and is allowed. */
export function originCheck(origins: Origins = []): OriginCheck {
  if (origins.includes('*')) return () => true;
  const allowed = new Set(
    [origins].flat().map((origin) => {
      const clean = parsed(origin)?.origin;
      if (!clean || clean === 'null')
        throw new TypeError(`The origin ${JSON.stringify(origin)} must look like https://example.com`);
      return clean;
    }),
  );
  return (origin, host) =>
    origin === undefined || allowed.has(origin) || (!!host && parsed(origin)?.host === host.toLowerCase());
}
