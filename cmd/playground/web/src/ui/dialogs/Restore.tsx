import { useSignal } from "@preact/signals";
import type { Document } from "../../protocol";
import { pupil } from "../../state/pupil";
import {
  askWhoseOffer,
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
import { counted, dateAndTime } from "../../wording";
import { Button } from "../Button";
import { Dialog } from "../Dialog";

export function Restore() {
  const [first] = offers.value;
  return first ? <Question key={first} offer={first} /> : null;
}

function describe(relation: Relation, one: Document, who: Owner): string {
  const edited = editedAt(idOf(one, who));
  const here = edited > 0 ? `the text here, of ${dateAndTime(edited)}` : "the text here";
  return {
    new: "It is not here yet.",
    same: "It is the same as the text here.",
    newer: `It is newer than ${here}.`,
    older: `It is older than ${here}.`,
    differs: `It differs from ${here}, and may be older.`,
    deleted: "It was deleted here.",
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
    <Dialog title={`Restore ${name}?`}>
      {work.student ? (
        <p>
          This is the work of{" "}
          <b>
            <bdi>{work.student}</bdi>
          </b>
          {work.saved > 0 && `, saved ${dateAndTime(work.saved)}`}.
        </p>
      ) : (
        <p>
          {otherwise && "It is named like an exercise. "}It does not say whose work it is.
          {whose && ` It would become the work of ${whose}.`}
        </p>
      )}
      {isStranger && (
        <div class="picks" role="radiogroup" aria-label="Whose work it becomes">
          {option(recorded, `Restore it for ${work.student}, and go on as ${work.student}`)}
          {option(owner.value, `Make it the work of ${pupil.value ?? ""}`)}
        </div>
      )}
      {fresh.length > 0 && (
        <>
          <h3 class="overline">To be added</h3>
          <p class="muted excerpt">{fresh.map(({ one }) => one.name).join(", ")}</p>
        </>
      )}
      {clashing.length > 0 && (
        <>
          <h3 class="overline">Tick what is to replace the text here</h3>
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
          <p class="muted">Whichever text does not stand is kept under Earlier versions.</p>
        </>
      )}
      {clashing.length === 0 && !lacksPupil(offer) && <p class="muted">It replaces nothing.</p>}
      {same.length > 0 && <p class="muted">Here already: {counted(same.length, "text")}.</p>}
      <div class="actions dialog-foot">
        {lacksPupil(offer) ? (
          <Button label="Choose whose it is" look="primary" onClick={askWhoseOffer} />
        ) : (
          <Button label="Restore" look="primary" onClick={() => finishOffer(() => restore(offer, who, taken))} />
        )}
        {otherwise && <Button label="Add it to my files instead" onClick={() => finishOffer(otherwise)} />}
        <Button label="Cancel" look="quiet" onClick={() => finishOffer(() => Promise.resolve())} />
      </div>
    </Dialog>
  );
}
