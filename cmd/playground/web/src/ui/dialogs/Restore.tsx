import { useSignal } from "@preact/signals";
import { rich, t, tn } from "../../language";
import type { Document } from "../../protocol";
import { askWhoFor } from "../../state/opening";
import { pupil } from "../../state/pupil";
import {
  finishOffer,
  isTakenUnasked,
  lacksPupil,
  offers,
  ownerOfOffer,
  relationOf,
  restore,
  type Offer,
  type Relation,
} from "../../state/restoring";
import { idOf, titleOfSet } from "../../state/work";
import { watchStore } from "../../state/workspace";
import { editedAt } from "../../storage/documents";
import { nameOf, nobody, owner, type Owner } from "../../storage/pupils";
import { dateAndTime, sentences } from "../../wording";
import { Button } from "../Button";
import { Dialog } from "../Dialog";

export function Restore() {
  const [first] = offers.value;
  return first ? <Question key={first} offer={first} /> : null;
}

function describe(relation: Relation, one: Document, who: Owner): string {
  const edited = editedAt(idOf(one, who));
  const here = edited > 0 ? t("the text here, of %s", dateAndTime(edited)) : t("the text here");
  return {
    new: t("It is not here yet."),
    same: t("It is the same as the text here."),
    newer: t("It is newer than %s.", here),
    older: t("It is older than %s.", here),
    differs: t("It differs from %s, and may be older.", here),
    deleted: t("It was deleted here."),
  }[relation];
}

/** Says whose work a file holds and what it would replace, and lets the pupil choose. */
function Question({ offer }: { offer: Offer }) {
  watchStore();
  const { name, work, otherwise } = offer;
  const recorded = ownerOfOffer(offer);
  const chosenOwner = useSignal(recorded);
  const who = chosenOwner.value;
  const choices = useSignal(new Map<Document, boolean>());
  const rows = work.documents.map((one) => {
    const relation = relationOf(one, who);
    return { one, relation, isTaken: relation !== "same" && (choices.value.get(one) ?? isTakenUnasked(relation)) };
  });
  const having = (...relations: Relation[]) => rows.filter(({ relation }) => relations.includes(relation));
  const [fresh, same, clashing] = [having("new"), having("same"), having("newer", "older", "differs", "deleted")];
  const taken = rows.filter(({ isTaken }) => isTaken).map(({ one }) => one);
  const setOf = ({ lesson }: Document) =>
    lesson && (titleOfSet(lesson.course) ?? work.sets.find(({ id }) => id === lesson.course)?.title ?? lesson.course);
  const whose = nameOf(who) ?? work.student;
  const student = (
    <b>
      <bdi>{work.student}</bdi>
    </b>
  );
  const isStranger = recorded !== owner.value && owner.value !== nobody;
  const option = (value: Owner, label: string) => (
    <label>
      <input
        type="radio"
        name="owner"
        checked={who === value}
        onChange={() => {
          chosenOwner.value = value;
          choices.value = new Map();
        }}
      />
      {label}
    </label>
  );
  return (
    <Dialog title={t("Restore %s?", name)}>
      {work.student ? (
        <p>
          {work.saved > 0
            ? rich("This is the work of %s, saved %s.", student, dateAndTime(work.saved))
            : rich("This is the work of %s.", student)}
        </p>
      ) : (
        <p>
          {sentences(
            otherwise && t("It is named like an exercise."),
            t("It does not say whose work it is."),
            whose && t("It would become the work of %s.", whose),
          )}
        </p>
      )}
      {isStranger && (
        <div class="picks" role="radiogroup" aria-label={t("Whose work it becomes")}>
          {option(recorded, t("Restore it for %s, and go on as %s", work.student, work.student))}
          {option(owner.value, t("Make it the work of %s", pupil.value ?? ""))}
        </div>
      )}
      {fresh.length > 0 && (
        <>
          <h3 class="overline">{t("To be added")}</h3>
          <p class="muted excerpt">{fresh.map(({ one }) => one.name).join(", ")}</p>
        </>
      )}
      {clashing.length > 0 && (
        <>
          <h3 class="overline">{t("Tick what is to replace the text here")}</h3>
          <div class="picks">
            {clashing.map(({ one, relation, isTaken }) => (
              <label key={one}>
                <input
                  type="checkbox"
                  checked={isTaken}
                  onChange={() => (choices.value = new Map(choices.value).set(one, !isTaken))}
                />
                <span>
                  {one.name} <span class="muted">{setOf(one)}</span>
                  <small class="muted">{describe(relation, one, who)}</small>
                </span>
              </label>
            ))}
          </div>
          <p class="muted">{t("Whichever text does not stand is kept under Earlier versions.")}</p>
        </>
      )}
      {clashing.length === 0 && !lacksPupil(offer) && <p class="muted">{t("It replaces nothing.")}</p>}
      {same.length > 0 && (
        <p class="muted">{tn(same.length, "Here already: %d text.", "Here already: %d texts.", same.length)}</p>
      )}
      <div class="actions dialog-foot">
        {lacksPupil(offer) ? (
          <Button
            label={t("Choose whose it is")}
            look="primary"
            onClick={() => askWhoFor("restore", { needsName: true })}
          />
        ) : (
          <Button label={t("Restore")} look="primary" onClick={() => finishOffer(() => restore(offer, who, taken))} />
        )}
        {otherwise && <Button label={t("Add it to my files instead")} onClick={() => finishOffer(otherwise)} />}
        <Button label={t("Cancel")} look="quiet" onClick={() => finishOffer(() => Promise.resolve())} />
      </div>
    </Dialog>
  );
}
