// All of a learner's work as one zip: to hand in, and to carry to another computer.
import { batch } from "@preact/signals";
import { fromBase64 } from "../bytes";
import { download } from "../download";
import { analyser } from "../engine/engines";
import * as documents from "../storage/documents";
import { advance, progressOf } from "../storage/progress";
import { counted } from "../wording";
import { notify } from "./notices";
import { freeName } from "./workspace";

export async function downloadWork(student: string): Promise<void> {
  const answers = documents.answeredLessons().map((lesson) => ({
    lesson,
    text: documents.textOf(documents.lessonID(lesson)) ?? "",
    ...progressOf(lesson),
  }));
  const files = Object.fromEntries(
    documents.fileNames().map((name) => [name, documents.textOf(documents.fileID(name)) ?? ""]),
  );
  // What came in a link under a name that was taken goes along under another.
  const owners = [
    ...documents.fileNames().map(documents.fileID),
    ...documents.answeredLessons().map(documents.lessonID),
  ];
  for (const [name, text] of owners.flatMap((id) => Object.entries(documents.attachmentsOf(id)))) {
    files[freeName(name, Object.keys(files))] = text;
  }
  const zip = await analyser.call("pack", { student, answers, files });
  download(zip.name, fromBase64(zip.data));
}

/** Stores the work in a zip. What it replaces is kept as a version. */
export async function restoreWork(name: string, data: string): Promise<void> {
  const { answers, files } = await analyser.call("unpack", { name, data });
  const reason = "Before a zip was restored";
  batch(() => {
    for (const answer of answers) {
      documents.replace(documents.lessonID(answer.lesson), answer.text, reason);
      advance(answer.lesson, answer);
    }
    for (const [file, text] of Object.entries(files)) documents.replace(documents.fileID(file), text, reason);
  });
  const restored = `${counted(answers.length, "answer")} and ${counted(Object.keys(files).length, "file")}`;
  notify(`Restored ${restored}. Whatever they replaced is under Earlier versions.`);
}
