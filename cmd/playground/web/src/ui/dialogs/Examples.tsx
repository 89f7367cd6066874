import { Thumbnail } from "../../board/Thumbnail";
import { analyser } from "../../engine/engines";
import { t } from "../../language";
import type { Drawing, Example } from "../../protocol";
import { attempt } from "../../state/notices";
import { openExample } from "../../state/opening";
import { closeDialog } from "../../state/panels";
import { welcome } from "../../welcome";
import { Dialog } from "../Dialog";
import { useAnswer } from "../hooks";

const first = (): Example => ({
  group: t("Start here"),
  name: "welcome.grid",
  title: t("Welcome"),
  summary: t("Larry fetches every nut by the shortest way."),
  text: welcome(),
  files: {},
});

export function Examples() {
  const others = useAnswer(() => analyser.call("examples", {}), []);
  const examples = others ? [first(), ...others] : [];
  return (
    <Dialog title={t("Examples and worlds")} isWide>
      {[...new Set(examples.map(({ group }) => group))].map((group) => (
        <section key={group}>
          <h3 class="overline">{group}</h3>
          <div class="gallery">
            {examples
              .filter((example) => example.group === group)
              .map((example) => (
                <Tile key={example.name} example={example} />
              ))}
          </div>
        </section>
      ))}
    </Dialog>
  );
}

/** Each thumbnail takes a short run. They are made once, and one at a time, so that the editor's requests fit in between. */
const thumbnails = new Map<string, Promise<Drawing | null>>();

function thumbnailOf(example: Example): Promise<Drawing | null> {
  const made =
    thumbnails.get(example.name) ?? Promise.all(thumbnails.values()).then(() => analyser.call("thumbnail", example));
  thumbnails.set(example.name, made);
  return made;
}

function Tile({ example }: { example: Example }) {
  const { name, title, summary, text, files } = example;
  function open(): void {
    closeDialog();
    attempt(openExample(name, text, files));
  }
  return (
    <button type="button" class="tile" onClick={open}>
      <Thumbnail drawing={useAnswer(() => thumbnailOf(example), [name])} />
      <span>
        <b>{title}</b>
        <span class="muted">{summary}</span>
      </span>
    </button>
  );
}
