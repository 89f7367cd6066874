// Downloading the board in view as a picture, or the timeline as a film.
import { computed, signal } from "@preact/signals";
import { fromBase64 } from "../bytes";
import { download, stem } from "../download";
import { analyser, runner } from "../engine/engines";
import type { ExportFormat, FilmProgress } from "../protocol";
import { draft } from "./draft";
import { game } from "./jobs";
import { stageMode } from "./panels";
import { programName } from "./program";
import { halt, lacksDrawing } from "./session";
import { chooseMode } from "./stage";
import { frameCount, position } from "./timeline";

/** The film that is being made. */
export const filming = signal<(FilmProgress & { name: string }) | undefined>(undefined);

export const hasPicture = computed(() => {
  const has = { watch: frameCount.value > 0, play: game.value !== undefined, draw: draft.value?.place !== undefined };
  return has[stageMode.value];
});

export const hasFilm = computed(() => !filming.value && (frameCount.value > 1 || lacksDrawing.value));

const nameFor = (format: ExportFormat) => `${stem(programName.value)}.${format}`;

export async function downloadPicture(format: ExportFormat): Promise<void> {
  const view = ({ watch: "timeline", play: "game", draw: "draft" } as const)[stageMode.value];
  const [name, frame] = [nameFor(format), view === "timeline" ? position.value : 0];
  const { data } = await (view === "draft" ? analyser : runner).call("export", { format, view, frame });
  download(name, fromBase64(data));
}

/** Rises with each film, and when one is given up, so that nothing more is heard of it. */
let films = 0;

export async function downloadFilm(format: ExportFormat): Promise<void> {
  await chooseMode("watch");
  const [name, mine] = [nameFor(format), ++films];
  filming.value = { name, done: 0, total: frameCount.value };
  try {
    const { data } = await runner.call("export", { format, view: "timeline", frame: 0 });
    if (mine === films) download(name, fromBase64(data));
  } catch (error) {
    if (mine === films) throw error;
  } finally {
    if (mine === films) filming.value = undefined;
  }
}

runner.onFilm = (progress) => {
  if (filming.value) filming.value = { ...filming.value, ...progress };
};

/** What Stop does: it gives up the film that is being made, or else halts the run. */
export async function stopFilmOrRun(): Promise<void> {
  if (!filming.value) return halt();
  films++;
  filming.value = undefined;
  await runner.call("cancel", "export");
}
