import type { Paragraph } from "../protocol";

/** A line of text in which code stands between backquotes. */
export function Words({ text }: { text: string }) {
  return <>{text.split("`").map((part, i) => (i % 2 === 1 ? <code>{part}</code> : part))}</>;
}

/** Lines that are laid out already, as a board's are. They scroll rather than wrap. */
export function Verbatim({ text, isOutput }: { text: string; isOutput?: boolean }) {
  return (
    <pre class={isOutput ? "code verbatim printed" : "code verbatim"} tabIndex={0}>
      {text}
    </pre>
  );
}

/** The paragraphs of a task, a hint or an entry of the reference. */
export function Prose({ paragraphs }: { paragraphs: Paragraph[] }) {
  return (
    <>
      {paragraphs.map(({ text, verbatim }) =>
        verbatim ? (
          <Verbatim text={text} />
        ) : (
          <p>
            <Words text={text} />
          </p>
        ),
      )}
    </>
  );
}
