import { InvalidArgumentError } from 'commander';

/** Parses an option that is a whole number. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

/** Parses a server's address, and returns it with no slash at its end. */
export function serverAddress(text: string): string {
  const url = URL.canParse(text.trim()) ? new URL(text.trim()) : undefined;
  if (!url || !/^(http|ws)s?:$/.test(url.protocol))
    throw new InvalidArgumentError('It must start with http:// or https://, as in http://127.0.0.1:8010');
  return url.origin.replace(/^ws/, 'http') + url.pathname.replace(/\/+$/, '');
}
