import { ArrowRight, ChevronLeft, ChevronRight, CircleCheck, Lightbulb, RotateCcw } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { rich, t } from "../language";
import { exercise, goBackToPass, openLesson, resetAnswer, showHint } from "../state/course";
import { dialog } from "../state/panels";
import { showHandIn } from "../state/work";
import { dateAndTime, spaced } from "../wording";
import { Button } from "./Button";
import { Code } from "./Code";
import { Commands } from "./Commands";
import { Prose } from "./Prose";
import { showInPanel } from "./scrolling";

/** The open exercise: its task, the hints that were asked for and, once it has passed, the idea behind it. */
export function Task() {
  const latest = useRef<HTMLElement>(null);
  const { hints = 0, done = false } = exercise.value ?? {};
  const atFirst = useRef({ hints, done });
  useEffect(() => {
    if (hints !== atFirst.current.hints || done !== atFirst.current.done) showInPanel(latest.current);
  }, [hints, done]);
  // The button that led here is gone, and the focus with it.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);

  if (!exercise.value) return null;
  const { course, lesson, index, previous, next, isTicked, lastPass } = exercise.value;
  const lang = lesson.isEnglish ? "en" : undefined;
  const isNewlyDone = done && !atFirst.current.done;
  return (
    <article class="prose task">
      <nav aria-label={t("Exercises")}>
        <button type="button" class="link" onClick={() => (dialog.value = "courses")}>
          {course.title}
        </button>
        <span class="muted">{t("%d of %d", index + 1, course.lessons.length)}</span>
        <Button
          label={t("Previous exercise")}
          icon={ChevronLeft}
          showLabel="never"
          look="quiet"
          disabled={!previous}
          onClick={() => previous && openLesson(previous)}
        />
        <Button
          label={t("Following exercise")}
          icon={ChevronRight}
          showLabel="never"
          look="quiet"
          disabled={!next}
          onClick={() => next && openLesson(next)}
        />
      </nav>
      <h2 lang={lang} ref={heading} tabIndex={-1}>
        {lesson.title} {isTicked && <CircleCheck class="passed" role="img" aria-label={t("Passed")} />}
      </h2>
      {lastPass && (
        <p class="callout last-pass">
          {spaced(t("You have changed this answer since it passed, on %s.", dateAndTime(lastPass.at)))}
          <button type="button" class="link" onClick={goBackToPass}>
            {t("Go back to the answer that passed")}
          </button>
        </p>
      )}
      <Prose lang={lang} paragraphs={lesson.task} />
      <Commands commands={lesson.commands} />
      {index === 0 && (
        <p class="muted">
          {rich(
            "Press %s to try your program, and %s to see whether it passes.",
            <b>{t("Run")}</b>,
            <b>{t("Check")}</b>,
          )}
        </p>
      )}
      {/* These come before the hints and never go, so that neither moves. */}
      <div class="actions">
        {lesson.hints.length > 0 && (
          <Button
            label={
              hints === 0 ? t("Show a hint") : hints < lesson.hints.length ? t("Another hint") : t("No more hints")
            }
            icon={Lightbulb}
            disabled={hints >= lesson.hints.length}
            onClick={showHint}
          />
        )}
        <span class="gap" />
        <Button label={t("Start again")} icon={RotateCcw} look="quiet" onClick={resetAnswer} />
      </div>
      <div aria-live="polite">
        {lesson.hints.slice(0, hints).map((hint, i) => (
          <section class="callout hint" ref={i === hints - 1 && !isNewlyDone ? latest : undefined}>
            <h3 class="overline">{t("Hint %d", i + 1)}</h3>
            <Prose lang={lang} paragraphs={hint} />
          </section>
        ))}
      </div>
      {done && (lesson.debrief.length > 0 || lesson.model) && (
        <section class="callout done" ref={isNewlyDone ? latest : undefined}>
          <h3 class="overline">{t("The idea behind it")}</h3>
          <Prose lang={lang} paragraphs={lesson.debrief} />
          {lesson.model && (
            <details>
              <summary>{t("A model answer")}</summary>
              <Code text={lesson.model.trimEnd()} />
            </details>
          )}
        </section>
      )}
    </article>
  );
}

/** The way on from an exercise that has passed. */
export function NextExercise() {
  if (!exercise.value) return null;
  const { next, course } = exercise.value;
  if (!next) return <Button label={t("See what you hand in")} look="primary" onClick={() => showHandIn(course.name)} />;
  return <Button label={t("Next exercise")} icon={ArrowRight} look="primary" onClick={() => openLesson(next)} />;
}
