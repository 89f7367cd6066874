// A program in a link. It lies after the #, which a browser sends to no server.
import { bytesOf, fromBase64, streamOf, toBase64, type Bytes } from "../bytes";
import { t } from "../language";
import type { LessonID } from "../protocol";
import { isFileName } from "./documents";

export interface Program {
  name: string;
  text: string;
  /** What it includes and loads. */
  files: Record<string, string>;
  /** The exercise that it answers, whose board and worlds it needs. */
  lesson?: LessonID;
}

const version = 1;
const mostBytes = 4 << 20;
const tooLarge = () => new Error(t("the program is past the limit of 4 MiB for a link"));

export async function linkTo(program: Program): Promise<string> {
  const json = new TextEncoder().encode(JSON.stringify(program));
  if (json.length > mostBytes) throw tooLarge();
  const packed = toBase64(await bytesOf(streamOf(json).pipeThrough(new CompressionStream("deflate"))));
  const safe = packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.href.split("#")[0] ?? ""}#v${version}=${safe}`;
}

/** Mail and chat programs may escape the signs in a link, and more than once. */
function unescaped(link: string): string {
  return link.replace(/%(?:25)*(23|2d|3d|5f)/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

/** Returns the program in a link, or nothing if it is some other address. It throws if the program cannot be read. */
export async function programIn(link: string): Promise<Program | undefined> {
  const [, linkVersion, packed] = /#v(\d+)=(.*)$/s.exec(unescaped(link)) ?? [];
  if (packed === undefined) return undefined;
  if (Number(linkVersion) > version)
    throw new Error(t("this link was made by a newer gridlang; open it in a newer page"));
  let size = 0;
  const bounded = new TransformStream<Bytes, Bytes>({
    transform(chunk, output) {
      if ((size += chunk.length) > mostBytes) throw tooLarge();
      output.enqueue(chunk);
    },
  });
  try {
    const bytes = fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const json: unknown = await new Response(
      streamOf(bytes).pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded),
    ).json();
    if (isProgram(json)) return json;
  } catch {
    if (size > mostBytes) throw tooLarge();
  }
  throw new Error(t("this link is damaged or cut short; ask for it again, and copy all of it"));
}

type Fields = Partial<Record<string, unknown>>;

function isProgram(json: unknown): json is Program {
  const { name, text, files, lesson } = json as Fields;
  return (
    typeof name === "string" &&
    typeof text === "string" &&
    typeof files === "object" &&
    files !== null &&
    Object.entries(files).every(([path, file]) => isFileName(path) && typeof file === "string") &&
    (lesson === undefined ||
      [(lesson as Fields).course, (lesson as Fields).name].every((part) => typeof part === "string"))
  );
}
