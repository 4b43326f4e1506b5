// A board's settings: its kind, then its rules and position, and folded away what few need.

import type { JSX } from "preact";
import type { Field, Form } from "../engine";
import { Tool } from "../ui/controls";
import { FieldControl, type SetKey } from "./fields";

interface SettingsProps {
  form: Form;
  /** Whether it lies in a homework or a worksheet. */
  isInSet: boolean;
  setKey: SetKey;
  setKind(kind: string): void;
  openSource(): void;
}

/** A set takes only a puzzle's position, so these would change nothing. */
const PLAYING_KEYS = ["opponent", "first", "hint", "undo", "confirm", "show"];

const isTicked = ({ takes }: Field): boolean => takes === "switch" || takes === "any";

export function Settings(props: SettingsProps): JSX.Element {
  const { form, isInSet, setKey, setKind, openSource } = props;
  const kind = form.kinds.find((it) => it.isChosen);
  const isGathered = isInSet && kind?.value === "puzzle";
  const fields = form.fields
    .filter((field) => field.takes !== "any" || field.offers.length > 0)
    .filter((field) => !isGathered || field.isWrong || !PLAYING_KEYS.includes(field.key))
    // The set has its own switch for its key.
    .filter((field) => !isInSet || field.key !== "answers" || field.value !== field.usual);
  const [usual, rare] = [fields.filter((it) => !it.isRare), fields.filter((it) => it.isRare)];
  const controls = (some: Field[], areTicked: boolean): JSX.Element[] =>
    some
      .filter((field) => isTicked(field) === areTicked)
      .map((field) => <FieldControl key={field.key} field={field} setKey={setKey} />);
  return (
    <div class="ed-form" role="group" aria-label={`${form.title} 설정`}>
      <div class="ed-fields">
        <label class="ed-field" title={kind?.hint}>
          종류
          <select value={kind?.value} onChange={(event) => setKind(event.currentTarget.value)}>
            {form.kinds.map((offer) => (
              <option value={offer.value}>{offer.label}</option>
            ))}
          </select>
        </label>
        {controls(usual, false)}
      </div>
      <div class="ed-row ed-ticks">{controls(usual, true)}</div>
      <details open={rare.some((field) => field.isWrong) || undefined}>
        <summary>그 밖의 설정</summary>
        <div class="ed-fields">{controls(rare, false)}</div>
        <div class="ed-row ed-ticks ed-end">
          {controls(rare, true)}
          <Tool icon="source" label="원문으로 고치기" act={openSource} />
        </div>
      </details>
    </div>
  );
}
