import type * as Fs from 'node:fs';
import type { Debugger } from 'node:inspector';
import type * as Inspector from 'node:inspector/promises';
import type { MessagePort } from 'node:worker_threads';

export interface Watch {
  /** The number of the call that is being watched, or 0; how long it may take, in ms; and the last call that had to give up. */
  readonly shared: Int32Array;
  /** The name of the function to start again, whose first argument is the match's id. */
  readonly restartable: string;
  /** Takes the stack of each call that is given up. */
  readonly stacks: MessagePort;
}

type Frame = Debugger.CallFrame & { canBeRestarted: boolean };

/**
 * Watches the main thread, and unwinds a call that has gone on too long through the debugger's `restartFrame`. That
 * costs nothing until it is needed, where `vm`'s time-out starts a thread for each call. Merely terminating the call
 * would corrupt Node's own state. This function's text is the thread's source, so it can use nothing outside itself.
 */
export function watchdogThread({ Session }: typeof Inspector, fs: typeof Fs, watch: Watch): void {
  const { shared, restartable, stacks } = watch;
  const SAMPLE_MS = 100;
  /** A loop that reaches no statement in this much CPU time has none: it is empty, or in a regular expression. */
  const STATEMENT_MS = 150;
  const GENERATOR_MS = 600;
  /** An attempt that has taken this much CPU time is stuck. After a few, the process is better restarted. */
  const ATTEMPT = { cpuMs: 3000, most: 3 };
  const MAX_FRAMES = 20;
  const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
  const cpuMs = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

  function endProcess(why: string, fields: object = {}): void {
    const msg = `${why}. The process ends, to be restarted`;
    fs.writeSync(2, `${JSON.stringify({ level: 60, time: Date.now(), ...fields, msg })}\n`);
    process.kill(process.pid, 'SIGKILL');
  }

  async function unwind(session: Inspector.Session, call: number): Promise<void> {
    const urls = new Map<string, string>();
    let frames: Debugger.CallFrame[] | undefined;
    session.on('Debugger.scriptParsed', ({ params }) => urls.set(params.scriptId, params.url));
    session.on('Debugger.paused', ({ params }) => (frames = params.callFrames));

    /** Gives the stack at the next pause. If the command brings none about, `otherwise` must. */
    async function pauseAfter(command: string, params?: object, otherwise?: string): Promise<Debugger.CallFrame[]> {
      frames = undefined;
      await session.post(command, params);
      for (const from = cpuMs(); !frames; await sleep(1)) {
        if (cpuMs() - from > ATTEMPT.cpuMs) throw new Error(`${command} brought no pause`);
        if (!otherwise || cpuMs() - from < STATEMENT_MS) continue;
        session.post(otherwise).catch(() => {});
        otherwise = undefined;
      }
      return frames;
    }

    /** A restart is sound only from a statement. A step alone would pass over a loop that has just one. */
    async function nextStatement(callers: Debugger.CallFrame[]): Promise<Debugger.CallFrame[]> {
      for (const { functionLocation, location } of callers) {
        const range = { start: functionLocation ?? location, restrictToFunction: true };
        const found: unknown = await session.post('Debugger.getPossibleBreakpoints', range);
        // A breakpoint that is already set is refused.
        for (const each of (found as Debugger.GetPossibleBreakpointsReturnType).locations)
          await session.post('Debugger.setBreakpoint', { location: each }).catch(() => {});
      }
      return pauseAfter('Debugger.stepInto', undefined, 'Debugger.pause');
    }

    /** Puts a value that cannot be used in each local variable of these calls, so that they throw by themselves. */
    async function spoil(callers: Debugger.CallFrame[]): Promise<void> {
      const expression = '(({ proxy, revoke }) => (revoke(), proxy))(Proxy.revocable({}, {}))';
      const newValue = { objectId: (await session.post('Runtime.evaluate', { expression })).result.objectId };
      for (const { callFrameId, scopeChain } of callers) {
        const own = scopeChain.slice(0, scopeChain.findIndex(({ type }) => type === 'local') + 1);
        for (const [scopeNumber, { object }] of own.entries()) {
          const { result } = await session.post('Runtime.getProperties', { objectId: object.objectId! });
          for (const { name: variableName } of result)
            await session.post('Debugger.setVariableValue', { callFrameId, scopeNumber, variableName, newValue });
        }
      }
    }

    /** The innermost generator, what it has called, and those of its callers whose variables it shares. */
    function aroundGenerator(callers: Debugger.CallFrame[]): Debugger.CallFrame[] {
      const at = callers.findIndex((frame) => !(frame as Frame).canBeRestarted);
      const placeOf = (scope?: Debugger.Scope): string => JSON.stringify(scope?.startLocation);
      const closures = callers[at].scopeChain.filter(({ type }) => type === 'closure').map(placeOf);
      return callers.filter(
        ({ scopeChain }, depth) =>
          depth <= at || closures.includes(placeOf(scopeChain.find(({ type }) => type === 'local'))),
      );
    }

    await session.post('Debugger.enable');
    let spoilt = false;
    let stack = await nextStatement((await pauseAfter('Debugger.pause')).slice(0, 1));
    for (let from = cpuMs(); Atomics.load(shared, 0) === call;) {
      const depth = stack.findIndex(({ functionName }) => functionName === restartable);
      if (depth < 1) return;
      const { callFrameId, canBeRestarted } = stack[depth] as Frame;
      const trace = stack.slice(0, Math.min(depth, MAX_FRAMES)).map(({ functionName, location }) => {
        return `${functionName || '<anonymous>'} (${urls.get(location.scriptId)}:${location.lineNumber + 1})`;
      });
      if (canBeRestarted) {
        if (!spoilt) stacks.postMessage(trace);
        Atomics.store(shared, 2, call);
        stack = await pauseAfter(
          'Debugger.restartFrame',
          { callFrameId, mode: 'StepInto' },
          'Runtime.terminateExecution',
        );
      } else if (cpuMs() - from < GENERATOR_MS) {
        // V8 does not unwind a generator, but the loop may be outside it.
        stack = await nextStatement(stack.slice(0, Math.min(depth, MAX_FRAMES)));
      } else if (!spoilt) {
        spoilt = true;
        stacks.postMessage(trace);
        await spoil(aroundGenerator(stack.slice(0, depth)));
        from = cpuMs();
        stack = await nextStatement([]);
      } else {
        const { result } = await session.post('Debugger.evaluateOnCallFrame', {
          callFrameId,
          expression: 'arguments[0]',
        });
        endProcess('A rule loops for ever in a generator that has no variable to stop it by', {
          match: result.value,
          trace,
        });
      }
    }
  }

  /** Resolves to false at an error of the debugger's, or an answer that never comes. Neither may end the watch. */
  async function attempt(call: number): Promise<boolean> {
    const session = new Session();
    let done: boolean | undefined;
    session.connectToMainThread();
    unwind(session, call).then(
      () => (done = true),
      () => (done = false),
    );
    for (const from = cpuMs(); done === undefined && cpuMs() - from < ATTEMPT.cpuMs;) await sleep(1);
    session.disconnect();
    return !!done;
  }

  async function keepWatch(): Promise<void> {
    let seen = { call: 0, samples: 0, cpuMs: 0, attempts: 0 };
    for (; ; await sleep(SAMPLE_MS)) {
      const [call, limitMs] = [Atomics.load(shared, 0), Atomics.load(shared, 1)];
      if (call !== seen.call) seen = { call, samples: 0, cpuMs: cpuMs(), attempts: 0 };
      // Samples and CPU time are counted, so that a frozen process or a breakpoint is not taken for a loop.
      if (!call || seen.samples++ * SAMPLE_MS < limitMs || cpuMs() - seen.cpuMs < limitMs / 4) continue;
      if (await attempt(call)) seen.call = 0;
      else if (++seen.attempts === ATTEMPT.most && Atomics.load(shared, 0) === call)
        endProcess('A rule loops for ever, and could not be unwound');
    }
  }

  // Waiting for the debugger's answer would not keep the thread alive.
  stacks.on('message', () => {});
  void keepWatch();
}
