import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { normalizePath } from 'vite';
import { compileForNode } from '../bundle.ts';
import { GameProcess, type ProcessSettings } from './game-process.ts';

const PROBLEMS_KEPT = 5;

/**
 * Keeps the project's server running on its newest code. A reload is a restart: the old server stores its matches, and
 * the new one recovers them. Code that does not compile leaves the old server running.
 */
export class Reloader {
  loads = 0;
  /** What has gone wrong since the last save. */
  problems: string[] = [];
  /** Called when the server is back after a time in which it was down. */
  onRevived = (): void => {};
  #running: GameProcess | undefined;
  /** Started ahead, so that a reload need not wait for the packages to load. */
  #spare: GameProcess | undefined;
  #sources: ReadonlySet<string> | undefined;
  #work: Promise<void> = Promise.resolve();
  #queued = false;
  #builds = 0;

  constructor(
    private readonly entry: string,
    private readonly scratch: string,
    private readonly settings: Omit<ProcessSettings, 'complain'>,
  ) {}

  /** The server, once no reload is under way. */
  async server(): Promise<GameProcess> {
    for (let work; work !== this.#work;) await (work = this.#work);
    if (!this.#running) throw new Error('The server is down. It starts again when you save.');
    return this.#running;
  }

  /** After a failure any file may be the cure. */
  saved(path: string): void {
    if (this.#sources?.has(normalizePath(path)) ?? /\.([cm]?[jt]sx?|json)$/.test(path)) void this.reload();
  }

  reload(): Promise<void> {
    if (!this.#queued)
      this.#work = this.#work.then(() => this.#load().catch((error: Error) => this.#fail(error.message)));
    this.#queued = true;
    return this.#work;
  }

  async stop(): Promise<void> {
    this.#queued = true;
    await Promise.all([this.#take()?.stop(), this.#spare?.stop()]);
  }

  async #load(): Promise<void> {
    this.#queued = false;
    this.problems = [];
    const next = (this.#spare ??= this.#spawn());
    const folderOf = (build: number): string => join(this.scratch, `build-${build}`);
    const folder = folderOf(++this.#builds);
    // The server expects its page beside it. Here the bundler serves that.
    mkdirSync(join(folder, 'page'), { recursive: true });
    const { main, sources } = await compileForNode(this.settings.root, this.entry, folder);
    const earlier = this.#take();
    await earlier?.stop();
    rmSync(folderOf(this.#builds - 1), { recursive: true, force: true });
    try {
      await next.start(main);
    } catch (error) {
      await next.stop();
      return this.#fail(next.lastWords || (error as Error).message, !!next.lastWords);
    } finally {
      this.#spare = this.#spawn();
    }
    [this.#running, this.#sources] = [next, sources];
    if (!earlier && this.#builds > 1) this.onRevived();
    if (this.loads++) console.log('Reloaded the rules.');
  }

  #spawn(): GameProcess {
    const spawned = new GameProcess({ ...this.settings, complain: (text) => this.#complain(text) });
    void spawned.ended.then(() => {
      if (spawned === this.#running) this.#fail(`The server stopped.\n${this.#take()!.lastWords}`);
    });
    return spawned;
  }

  #take(): GameProcess | undefined {
    const running = this.#running;
    this.#running = undefined;
    return running;
  }

  #fail(text: string, printed = false): void {
    this.#sources = undefined;
    this.#complain(text, printed);
  }

  #complain(text: string, printed = false): void {
    if (!printed) console.error(text);
    this.problems = [...new Set([...this.problems, stripVTControlCharacters(text).trim()])].slice(-PROBLEMS_KEPT);
  }
}
