import type { Progress } from "../engine/reasoning/grade";
import type { JobInput, JobName, JobRequest, JobResult, Reply } from "./jobs";

export interface Thread {
  post(request: JobRequest): void;
  stop(): void;
}

/** `onDeath` is called if the thread ends without having been stopped. */
export type StartThread = (onReply: (reply: Reply) => void, onDeath: (reason: Error) => void) => Promise<Thread>;

export interface JobOptions {
  readonly signal?: AbortSignal;
  readonly progress?: Progress;
}

interface Job extends JobOptions {
  readonly request: JobRequest;
  tries: number;
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

/** A new thread takes about this long to start, so a cancelled job gets as long to end by itself. */
const GRACE_MS = 100;
const MOST_TRIES = 3;

/** A queue runs jobs in turn on one worker thread, which starts when it is first needed. */
export class WorkerQueue {
  private thread: Promise<Thread> | undefined;
  private running: Job | undefined;
  private readonly waiting: Job[] = [];

  constructor(private readonly startThread: StartThread) {}

  /** Rejects at once, with the signal's reason, if the signal aborts. */
  run<Name extends JobName>(name: Name, input: JobInput<Name>, options: JobOptions = {}): Promise<JobResult<Name>> {
    const { signal } = options;
    let abort = (): void => {};
    return new Promise<JobResult<Name>>((resolve, reject) => {
      signal?.throwIfAborted();
      const job: Job = {
        ...options,
        request: { job: name, input },
        tries: 0,
        resolve: (result) => resolve(result as JobResult<Name>),
        reject,
      };
      abort = () => this.cancel(job);
      signal?.addEventListener("abort", abort);
      this.waiting.push(job);
      this.advance();
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  /** Starts the thread ahead of its first job. */
  warmUp(): Promise<Thread> {
    if (this.thread) return this.thread;
    const onDeath = (reason: Error): void => {
      if (this.thread === thread) this.recover(reason);
    };
    const thread = this.startThread((reply) => this.thread === thread && this.receive(reply), onDeath);
    this.thread = thread;
    thread.catch(onDeath);
    return thread;
  }

  /** Ends the thread. The next job starts another. */
  stop(): void {
    this.thread?.then(
      (thread) => thread.stop(),
      () => {},
    );
    this.thread = this.running = undefined;
  }

  private advance(): void {
    const job = this.running ? undefined : this.waiting.shift();
    if (!job) return;
    this.running = job;
    job.tries++;
    this.warmUp().then(
      (thread) => this.running === job && thread.post(job.request),
      () => {},
    );
  }

  private receive(reply: Reply): void {
    const job = this.running;
    if ("progress" in reply) {
      job?.progress?.(reply.progress);
      return;
    }
    if ("error" in reply) job?.reject(new Error(reply.error));
    else job?.resolve(reply.result);
    this.running = undefined;
    this.advance();
  }

  private cancel(job: Job): void {
    job.reject(job.signal?.reason);
    if (this.waiting.includes(job)) this.waiting.splice(this.waiting.indexOf(job), 1);
    setTimeout(() => {
      if (this.running !== job) return;
      this.stop();
      this.advance();
    }, GRACE_MS);
  }

  /** Jobs have no side effects, so one whose thread died can simply run again. */
  private recover(reason: Error): void {
    const job = this.running;
    this.stop();
    if (job && job.tries < MOST_TRIES && !job.signal?.aborted) this.waiting.unshift(job);
    else job?.reject(reason);
    this.advance();
  }
}
