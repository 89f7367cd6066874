// Bytes as text and back, and their compression.

export type Bytes = Uint8Array<ArrayBuffer>;

export function fromBase64(text: string): Bytes {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export function toBase64(bytes: Bytes): string {
  const chunk = 0x4000; // a call takes only so many arguments
  let binary = "";
  for (let i = 0; i < bytes.length; i += chunk) binary += String.fromCharCode(...bytes.subarray(i, i + chunk));
  return btoa(binary);
}

export function streamOf(data: Bytes | string): ReadableStream<Bytes> {
  return new Blob([data]).stream();
}

export async function bytesOf(source: ReadableStream | Blob): Promise<Bytes> {
  return new Uint8Array(await new Response(source).arrayBuffer());
}
