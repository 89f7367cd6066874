import { homedir } from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { diagnose } from "./program";

let client: LanguageClient | undefined;

/** Restarts run one after another, so that two servers never run at once. */
let restarting = Promise.resolve();

export function activate(context: vscode.ExtensionContext): void {
  const scripts = vscode.workspace.createFileSystemWatcher("**/*.grid");
  const restart = () => {
    const start = () => startServer(context, scripts);
    restarting = restarting.then(deactivate).then(start, start);
    return restarting;
  };
  context.subscriptions.push(
    scripts,
    vscode.commands.registerCommand("grid.run", (file?: vscode.Uri) => runOn(context, "run", file)),
    vscode.commands.registerCommand("grid.test", (file?: vscode.Uri) => runOn(context, "test", file)),
    vscode.commands.registerCommand("grid.restart", restart),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("grid.path")) await restart();
    }),
  );
  void restart();
}

export async function deactivate(): Promise<void> {
  const running = client;
  client = undefined;
  await running?.dispose();
}

/** Returns the grid program, or tells the user what to do and returns undefined. */
async function findProgram(context: vscode.ExtensionContext): Promise<string | undefined> {
  const program = vscode.workspace.getConfiguration("grid").get("path", "").trim() || "grid";
  const problem = await diagnose(program, context.extensionPath);
  if (problem === undefined) return program;
  const [install, settings] = ["How to Install", "Open Settings"];
  void vscode.window.showErrorMessage(problem, install, settings).then((choice) => {
    if (choice === install) void vscode.env.openExternal(vscode.Uri.parse("https://github.com/gridlang/gridlang#readme"));
    if (choice === settings) void vscode.commands.executeCommand("workbench.action.openSettings", "grid.path");
  });
  return undefined;
}

async function startServer(context: vscode.ExtensionContext, scripts: vscode.FileSystemWatcher): Promise<void> {
  const command = await findProgram(context);
  if (command === undefined) return;
  client = new LanguageClient(
    "grid",
    "gridlang",
    // Windows looks for a program in the working folder first, so that must not be the user's.
    { command, args: ["lsp", "--stdio"], options: { cwd: context.extensionPath } },
    {
      documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "grid" })),
      synchronize: { fileEvents: scripts },
    },
  );
  await client.start();
}

/** Saves a script, by default the one being edited, and gives it to grid run or grid test in a terminal. */
async function runOn(context: vscode.ExtensionContext, subcommand: "run" | "test", file?: vscode.Uri): Promise<void> {
  const chosen = file ?? vscode.window.activeTextEditor?.document.uri;
  const saved = chosen && (await vscode.workspace.save(chosen));
  const program = saved && (await findProgram(context));
  if (!saved || !program) return;
  // In a window with no folder open, VS Code starts a task nowhere but in the home folder.
  const cwd = vscode.workspace.workspaceFolders ? path.dirname(saved.fsPath) : homedir();
  // A process, and no shell, so that a file's name is never read as a command.
  const execution = new vscode.ProcessExecution(program, [subcommand, saved.fsPath], { cwd });
  const name = `${subcommand} ${path.basename(saved.fsPath)}`;
  const task = new vscode.Task({ type: "process" }, vscode.TaskScope.Workspace, name, "grid", execution, []);
  task.presentationOptions = { clear: true, focus: subcommand === "run", showReuseMessage: false };
  await vscode.tasks.executeTask(task);
}
