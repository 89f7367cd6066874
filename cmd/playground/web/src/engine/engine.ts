// The page's side of a Worker that runs the interpreter.
import { language, t } from "../language";
import type { FilmProgress, Methods, Reply, Setup, Update } from "../protocol";
import { compiled } from "./module";

interface Pending {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** An Engine starts its Worker at the first request, and another whenever that one is lost. */
export class Engine {
  onUpdate?: (update: Update) => void;
  onFilm?: (progress: FilmProgress) => void;
  onLost?: () => void;

  private worker?: Promise<Worker>;
  private sent?: { setup: Setup; language: string };
  private lastID = 0;
  private readonly pending = new Map<number, Pending>();

  /** The setup is sent ahead of a request whenever it is another object than the last time, or the language another. */
  constructor(private readonly setup: () => Setup) {}

  call<M extends keyof Methods>(method: M, params: Methods[M]["params"]): Promise<Methods[M]["result"]> {
    const worker = (this.worker ??= this.start());
    const now = { setup: this.setup(), language: language.peek() };
    const isSent = now.setup === this.sent?.setup && now.language === this.sent.language;
    const setup = isSent ? undefined : { ...now.setup, language: now.language };
    const id = ++this.lastID;
    const request = JSON.stringify({ id, method, params, setup });
    this.sent = now;
    return new Promise((resolve, reject) => {
      this.pending.set(id, { resolve, reject });
      worker.then((started) => started.postMessage(request), reject);
    });
  }

  /** Ends the Worker, with all that it holds. The requests under way fail for the given reason. */
  terminate(reason: string): void {
    void this.worker?.then((worker) => {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    });
    this.worker = this.sent = undefined;
    this.onLost?.();
    for (const request of this.pending.values()) request.reject(new Error(reason));
    this.pending.clear();
  }

  private async start(): Promise<Worker> {
    const worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));
    const module = await compiled; // if that fails, it has the true reason
    worker.onmessage = ({ data }: MessageEvent<string>) => this.receive(JSON.parse(data) as Reply);
    worker.onerror = (event) => {
      event.preventDefault();
      this.terminate(t("the script needed more memory, or went deeper, than this browser allows"));
    };
    worker.postMessage(module);
    return worker;
  }

  private receive(reply: Reply): void {
    if (reply.update) this.onUpdate?.(reply.update);
    if (reply.film) this.onFilm?.(reply.film);
    const request = this.pending.get(reply.id);
    this.pending.delete(reply.id);
    if (reply.error) request?.reject(new Error(reply.error));
    else request?.resolve(reply.result);
  }
}
