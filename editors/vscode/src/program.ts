import { execFile } from "node:child_process";
import { promisify } from "node:util";

/** Returns what keeps a program from serving as grid, and what to do about it; or undefined if nothing does. */
export async function diagnose(program: string, cwd: string): Promise<string | undefined> {
  const setting = 'set "grid.path" to where it is';
  try {
    const { stdout } = await promisify(execFile)(program, ["help", "lsp"], { cwd, timeout: 20_000 });
    if (stdout.includes("grid lsp")) return undefined;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") {
      return `The program "${program}" was not found. Install grid, then put it on your PATH and restart the editor, or ${setting}.`;
    }
    if (code === "EACCES") {
      return `"${program}" cannot be run. "grid.path" must name the grid program itself, not its folder, and you must be allowed to run it.`;
    }
  }
  return `"${program}" has no language server. Install the latest grid, and ${setting}.`;
}
