// Work that needs much memory runs in a child process. A thread would not do: the system's allocator keeps what a
// thread has freed, and one that runs out of memory can take the server with it.
import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { InvalidError } from './errors'
import { heavyWork } from './heavy-work.server'
import { packageRoot } from './package-root.server'

/** `vite.config.ts` builds a program from each, under the same name. */
const SOURCES = {
  'html-child': 'app/features/rich-text/child/entry.server.ts',
  'image-child': 'app/features/media/child-entry.server.ts',
}
type Program = keyof typeof SOURCES

type Outcome = { result: unknown } | { refusal: string } | { fault: unknown }
type Answer = Outcome & { residentBytes: number }

const MAX_HEAP_MB = 160
/** A child is kept for a program that sends one thing after another, unless it has grown. */
const MAX_IDLE_MS = 5000
const MAX_KEPT_BYTES = 110 * 1024 * 1024
/** With a fixed threshold, glibc gives each large block back as soon as it is freed. */
const ALLOCATOR = { MALLOC_MMAP_THRESHOLD_: '131072' }

let idle: { program: Program; child: ChildProcess; timer: NodeJS.Timeout } | undefined

async function start(program: Program): Promise<ChildProcess> {
  const [file, ...args] = import.meta.env.DEV
    ? ['scripts/vite/run-source.js', join(packageRoot, SOURCES[program])]
    : [`build/server/${program}.js`]
  const child = fork(join(packageRoot, file), args, {
    execArgv: [`--max-old-space-size=${MAX_HEAP_MB}`, '--max-semi-space-size=4'],
    env: { ...process.env, ...ALLOCATOR },
    serialization: 'advanced',
    stdio: 'ignore',
  })
  // A failure to start, as when no more files can be opened, comes as an event. Unheard, it would end the server.
  await once(child, 'spawn')
  return child
}

export function endIdleChild(): void {
  clearTimeout(idle?.timer)
  idle?.child.kill('SIGKILL')
  idle = undefined
}

async function take(program: Program): Promise<ChildProcess> {
  if (idle?.program !== program || !idle.child.connected) endIdleChild()
  const child = idle?.child ?? (await start(program))
  clearTimeout(idle?.timer)
  idle = undefined
  child.ref()
  child.channel?.ref()
  return child
}

function keep(program: Program, child: ChildProcess): void {
  child.unref()
  child.channel?.unref()
  idle = { program, child, timer: setTimeout(endIdleChild, MAX_IDLE_MS).unref() }
}

/** `tooHard` is the refusal for input that outruns the child's memory or `maxMs`. */
type Limits = { maxMs: number; tooHard: string }

async function ask(program: Program, input: object, { maxMs, tooHard }: Limits): Promise<Answer> {
  const child = await take(program)
  const deadline = setTimeout(() => child.kill('SIGKILL'), maxMs)
  const listening = new AbortController()
  const ended = once(child, 'exit', listening).then(([code]) => {
    throw code === null ? new InvalidError(tooHard) : new Error(`${program} ended with status ${code}`)
  })
  try {
    child.send(input)
    const [answer] = (await Promise.race([once(child, 'message', listening), ended])) as [Answer]
    if (answer.residentBytes < MAX_KEPT_BYTES) keep(program, child)
    // The next work waits until this memory is back.
    else if (child.kill('SIGKILL')) await once(child, 'exit')
    return answer
  } finally {
    clearTimeout(deadline)
    listening.abort()
  }
}

/** Gives what the program's `answerParent` makes of the input, or throws its `InvalidError`. */
export async function runInChild<Result>(program: Program, input: object, limits: Limits): Promise<Result> {
  const answer = await heavyWork(() => ask(program, input, limits))
  if ('refusal' in answer) throw new InvalidError(answer.refusal)
  if ('fault' in answer) throw answer.fault
  return answer.result as Result
}

/** Runs in the child, which ends by itself when its parent has gone. */
export function answerParent<Input>(work: (input: Input) => unknown): void {
  // Ctrl+C and systemd signal the child too, but the server finishes its open requests first.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined)
  const send = (outcome: Outcome): unknown =>
    process.send?.({ ...outcome, residentBytes: process.memoryUsage.rss() } satisfies Answer)
  process.on('message', (input) => {
    void Promise.resolve(input as Input)
      .then(work)
      .then(
        (result) => send({ result }),
        // An error would lose its class on leaving the process.
        (fault: unknown) => send(fault instanceof InvalidError ? { refusal: fault.message } : { fault }),
      )
  })
}
