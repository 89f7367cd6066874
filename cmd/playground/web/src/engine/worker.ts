// The Worker's side: it starts the Go program and passes messages. See cmd/playground/main_js.go.

/** The first message is the compiled module, and each later one a request in JSON. */
type Incoming = MessageEvent<WebAssembly.Module | string>;

const early: string[] = [];
let receive = (request: string): void => void early.push(request);

const turns = new MessageChannel();
const waiting: (() => void)[] = [];
turns.port1.onmessage = () => waiting.shift()?.();

Object.assign(globalThis, {
  playground: {
    send: (message: string) => postMessage(message),
    listen(listener: (request: string) => void) {
      receive = listener;
      queueMicrotask(() => early.splice(0).forEach((request) => listener(request)));
    },
    /** Calls back once the messages that wait have had their turn. A timer would take 4 ms. */
    afterMessages(callback: () => void) {
      waiting.push(callback);
      turns.port2.postMessage(null);
    },
  },
});

async function run(module: WebAssembly.Module): Promise<never> {
  const go = new Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  Object.assign(globalThis, { memory: instance.exports.mem }); // for whoever measures it
  await go.run(instance);
  throw new Error("the interpreter has ended");
}

onmessage = ({ data }: Incoming) => {
  if (typeof data === "string") receive(data);
  else run(data).catch(reportError);
};
