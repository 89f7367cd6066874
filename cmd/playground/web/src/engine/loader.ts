// A Worker that unpacks and compiles the interpreter while the page is being drawn.
// It is packed by zstd, since gzip, which browsers unpack themselves, would take the page past 6 MB.
import { ZSTDDecoder } from "zstddec";
import { fromBase64 } from "../bytes";

async function compile(packed: string): Promise<void> {
  const decoder = new ZSTDDecoder();
  await decoder.init();
  postMessage(await WebAssembly.compile(decoder.decode(fromBase64(packed)) as BufferSource));
}

onmessage = ({ data }: MessageEvent<string>) => void compile(data).catch(reportError);
