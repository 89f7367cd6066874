import { SmallBoard } from "../board/Thumbnail";
import type { Paragraph } from "../protocol";

/** A line of text in which code stands between backquotes. */
export function Words({ text }: { text: string }) {
  return <>{text.split("`").map((part, i) => (i % 2 === 1 ? <code>{part}</code> : part))}</>;
}

/** The paragraphs of a task, a hint or an entry of the reference. */
export function Prose({ paragraphs, lang }: { paragraphs: Paragraph[]; lang?: string }) {
  return (
    <>
      {paragraphs.map(({ text, verbatim, boards = [] }) =>
        boards.length > 0 ? (
          <figure class="small-boards">
            {boards.map((drawing) => (
              <SmallBoard drawing={drawing} />
            ))}
            <pre class="unseen">{text}</pre>
          </figure>
        ) : verbatim ? (
          <pre class="code">{text}</pre>
        ) : (
          <p lang={lang}>
            <Words text={text} />
          </p>
        ),
      )}
    </>
  );
}
