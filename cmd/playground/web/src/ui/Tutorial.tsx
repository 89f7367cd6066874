import { Lexer, type MarkedToken, type Token } from "marked";
import { h, type ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import tutorial from "../../../../../docs/tutorial.md";
import { language, rich, t } from "../language";
import { showTopic } from "../state/panels";
import { Example, Printed } from "./Code";

/** The manual's tutorial, from the same file. Its opening, which tells how to start in a terminal, is replaced. */
export function Tutorial() {
  const sections = useMemo(() => elementsOf(Lexer.lex(tutorial.slice(tutorial.indexOf("\n## ")))), []);
  return (
    <article class="prose" lang="en">
      <h2 lang={language.value}>{t("Tutorial")}</h2>
      <p lang={language.value}>
        {rich(
          "This takes about a quarter of an hour. Run each example, then change it and run it again. Where the text speaks of a terminal, use the buttons: Stop for Ctrl-C, Step for %s, and Courses for %s.",
          <code>grid debug</code>,
          <code>grid learn</code>,
        )}
      </p>
      {sections}
    </article>
  );
}

function elementsOf(tokens: Token[] | undefined): ComponentChildren {
  return (tokens as MarkedToken[] | undefined)?.map(elementOf);
}

function elementOf(token: MarkedToken): ComponentChildren {
  if (token.type === "heading") return h(`h${token.depth + 1}`, null, elementsOf(token.tokens));
  if (token.type === "paragraph") return <p>{elementsOf(token.tokens)}</p>;
  if (token.type === "strong" || token.type === "em") return h(token.type, null, elementsOf(token.tokens));
  if (token.type === "codespan") return <code>{token.text}</code>;
  if (token.type === "text" || token.type === "escape")
    return "tokens" in token ? elementsOf(token.tokens) : token.text;
  if (token.type === "list")
    return h(
      token.ordered ? "ol" : "ul",
      null,
      token.items.map((item) => <li>{elementsOf(item.tokens)}</li>),
    );
  if (token.type === "code") {
    if (token.lang === "grid") return <Example name="tutorial" text={token.text} />;
    return <Printed text={token.text} />;
  }
  if (token.type === "link") {
    // Of the manual's other pages, only the reference is in this one.
    if (!token.href.startsWith("reference.md")) return elementsOf(token.tokens);
    return (
      <button type="button" class="link" onClick={() => showTopic(token.href.split("#")[1])}>
        {elementsOf(token.tokens)}
      </button>
    );
  }
  if (token.type === "table") {
    return (
      <table>
        <tr>
          {token.header.map((cell) => (
            <th>{elementsOf(cell.tokens)}</th>
          ))}
        </tr>
        {token.rows.map((row) => (
          <tr>
            {row.map((cell) => (
              <td>{elementsOf(cell.tokens)}</td>
            ))}
          </tr>
        ))}
      </table>
    );
  }
  return null;
}
