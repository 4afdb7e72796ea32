/** Any image that a browser can show. An SVG is drawn once, at the size that it declares, so copies of it are quick. */
export async function loadImage(url: string | URL): Promise<ImageBitmap> {
  const image = new Image();
  image.src = String(url);
  await image.decode().catch((cause: unknown) => {
    throw new Error(`The image ${image.src} could not be loaded.`, { cause });
  });
  return createImageBitmap(image);
}

/** Waits for everything that is being loaded, and reports the share that is done, from 0 to 1. */
export async function loadAssets<Loading extends Record<string, Promise<unknown>>>(
  loading: Loading,
  onProgress?: (share: number) => void,
): Promise<{ [Name in keyof Loading]: Awaited<Loading[Name]> }> {
  const entries = Object.entries(loading);
  let done = 0;
  onProgress?.(0);
  const loaded = entries.map(async ([name, asset]) => {
    const entry = [name, await asset];
    onProgress?.(++done / entries.length);
    return entry;
  });
  return Object.fromEntries(await Promise.all(loaded));
}
