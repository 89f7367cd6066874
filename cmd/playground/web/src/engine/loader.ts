// A Worker that unpacks and compiles the interpreter while the page is being drawn.
// It is packed by zstd, since gzip, which browsers unpack themselves, would take the page past 7 MB.
import { ZSTDDecoder } from "zstddec/stream";
import { fromBase64 } from "../bytes";

async function compile(packed: string): Promise<void> {
  const decoder = new ZSTDDecoder();
  await decoder.init();
  // Piece by piece, the decoder's own memory need not grow to hold all of it, which is a fifth quicker.
  const module = new Uint8Array(MODULE_BYTES);
  let filled = 0;
  for (const piece of decoder.decodeStreaming([fromBase64(packed)])) {
    module.set(piece, filled);
    filled += piece.length;
  }
  postMessage(await WebAssembly.compile(module));
}

onmessage = ({ data }: MessageEvent<string>) => void compile(data).catch(reportError);
