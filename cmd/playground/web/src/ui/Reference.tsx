import { signal } from "@preact/signals";
import { ChevronLeft } from "lucide-preact";
import { analyser } from "../engine/engines";
import { t } from "../language";
import type { ManualEntry } from "../protocol";
import { showTopic, topic } from "../state/panels";
import { Button } from "./Button";
import { Example, Printed } from "./Code";
import { useAnswer } from "./hooks";
import { Prose, Words } from "./Prose";

const query = signal("");

export function Reference() {
  const entries = useAnswer(() => analyser.call("manual", {}), []);
  if (!entries) return null;
  const open = entries.find(({ title }) => title === topic.value);
  const namesakes = entries.filter(({ title }) => title === open?.title);
  if (!open) return <Index entries={entries} />;
  return (
    <article class="prose">
      <Button label={t("All entries")} icon={ChevronLeft} look="quiet" onClick={() => showTopic(undefined)} />
      {namesakes.map((entry) => (
        <Entry key={entry.section} entry={entry} />
      ))}
    </article>
  );
}

function Entry({ entry }: { entry: ManualEntry }) {
  return (
    <>
      <h2>{entry.title}</h2>
      <p class="lead">
        <Words text={entry.summary} />
      </p>
      {entry.usage && <pre class="code">{entry.usage}</pre>}
      <Prose lang="en" paragraphs={entry.details} />
      <h3>{t("Example")}</h3>
      <Example name={entry.title.replace(/\W/g, "")} text={entry.example} />
      {entry.output && <Printed text={entry.output} />}
    </>
  );
}

function Index({ entries }: { entries: ManualEntry[] }) {
  const wanted = query.value.trim().toLowerCase();
  const named = entries.filter(({ title }) => title.includes(wanted));
  const mentioning = (words: (entry: ManualEntry) => string[]) =>
    entries.filter((entry) => !named.includes(entry) && words(entry).join("\n").toLowerCase().includes(wanted));
  const mentioned = [
    ...new Set([
      ...mentioning(({ usage, summary }) => [usage, summary]),
      ...mentioning(({ details, example }) => [...details.map(({ text }) => text), example]),
    ]),
  ];
  const sections = [...new Set(named.map(({ section }) => section))]
    .map((title) => ({ title, found: named.filter(({ section }) => section === title) }))
    .concat(mentioned.length > 0 ? { title: t("Mentioned in"), found: mentioned } : []);
  return (
    <div class="index">
      <input
        type="search"
        aria-label={t("Search the reference")}
        placeholder={t("Search the reference")}
        value={query}
        onInput={({ currentTarget }) => (query.value = currentTarget.value)}
      />
      {sections.length === 0 && <p class="muted">{t("No entry has that word.")}</p>}
      {sections.map(({ title, found }) => (
        <section key={title}>
          <h2 class="overline">{title}</h2>
          {found.map((entry) => (
            <button type="button" class="row" onClick={() => showTopic(entry.title)}>
              <code>{entry.title}</code>
              <span class="muted">
                <Words text={entry.summary} />
              </span>
            </button>
          ))}
        </section>
      ))}
    </div>
  );
}
