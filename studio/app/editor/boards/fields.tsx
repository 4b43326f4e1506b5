// A board's form. All that it knows of games comes with the fields, from the blocks' own readers.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Field } from "../engine";
import { escapeValues } from "../markdown/escape";
import { Tool } from "../ui/controls";

/** Resolves once the board has been made again with this value. */
export type SetKey = (key: string, value: string) => Promise<void>;

interface ControlProps {
  field: Field;
  id: string;
  /** What it shows, which runs ahead of the field while the board is being made. */
  value: string;
  set(value: string): void;
}

function Stepper({
  label,
  value,
  field,
  set,
  unset,
}: {
  label: string;
  value: number | undefined;
  field: Field;
  set(value: number): void;
  /** Leaves the number to the engine, where that is possible. */
  unset?(): void;
}): JSX.Element {
  const { least, greatest } = field;
  const [typed, setTyped] = useState<string>();
  function type(text: string): void {
    setTyped(text);
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= greatest) set(Number(text));
    if (text === "") unset?.();
  }
  function step(by: number): void {
    setTyped(undefined);
    set(value === undefined ? least : value + by);
  }
  return (
    <span class="ed-stepper">
      <Tool
        isBare
        icon="minus"
        label={`${label} 줄이기`}
        isDisabled={value === undefined || value <= least}
        act={() => step(-1)}
      />
      <input
        type="text"
        inputMode="numeric"
        aria-label={label}
        title={`${least}부터 ${greatest}까지`}
        value={typed ?? value ?? ""}
        placeholder={unset && "자동"}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => setTyped(undefined)}
      />
      <Tool
        isBare
        icon="plus"
        label={`${label} 늘리기`}
        isDisabled={value !== undefined && value >= greatest}
        act={() => step(1)}
      />
    </span>
  );
}

const numbersIn = (text: string): number[] =>
  (text.normalize("NFKC").match(/\d+/g) ?? []).map(Number);

function Numbers({ field, value, set }: ControlProps): JSX.Element {
  const numbers = numbersIn(value);
  const last = useRef([3, 4, 5]);
  if (numbers.length > 0) last.current = numbers;
  const write = (list: number[]): void => set(list.join(" "));
  const canDeal = field.usual === "random";
  const isDealt = canDeal && numbers.length === 0;
  return (
    <div class="ed-row">
      {numbers.map((number, at) => (
        <Stepper
          label={`${at + 1}번 무더기`}
          field={field}
          value={number}
          set={(it) => write(numbers.with(at, it))}
        />
      ))}
      {!isDealt && (
        <span class="ed-row ed-count">
          <Tool
            label="무더기 추가"
            isDisabled={numbers.length >= field.most}
            act={() => write([...numbers, last.current.at(-1) ?? field.least])}
          />
          <Tool
            label="무더기 빼기"
            isDisabled={numbers.length <= 1}
            act={() => write(numbers.slice(0, -1))}
          />
        </span>
      )}
      {canDeal && (
        <Check label="무작위" isOn={isDealt} set={(isOn) => write(isOn ? [] : last.current)} />
      )}
    </div>
  );
}

function Size({ field, value, set }: ControlProps): JSX.Element {
  const [rows = 1, columns = rows] = numbersIn(value);
  return (
    <div class="ed-row">
      <Stepper
        label="세로 칸 수"
        field={field}
        value={rows}
        set={(it) => set(`${it}x${columns}`)}
      />
      ×
      <Stepper
        label="가로 칸 수"
        field={field}
        value={columns}
        set={(it) => set(`${rows}x${it}`)}
      />
    </div>
  );
}

/** The offers that hold, also while the board is being made. */
const chosenIn = ({ field, value }: ControlProps): string[] =>
  field.offers
    .filter((it) => (value === field.value ? it.isChosen : value.split(", ").includes(it.value)))
    .map((it) => it.value);

function One(props: ControlProps): JSX.Element {
  const { field, id, value, set } = props;
  const [chosen] = chosenIn(props);
  return (
    <select
      id={id}
      value={chosen ?? value}
      aria-invalid={field.isWrong}
      onChange={(event) => set(event.currentTarget.value)}
    >
      {chosen === undefined && <option value={value}>{value || "알아서"}</option>}
      {field.offers.map((offer) => (
        <option value={offer.value}>{offer.label}</option>
      ))}
    </select>
  );
}

function Check({
  label,
  isOn,
  set,
}: {
  label: string;
  isOn: boolean;
  set(isOn: boolean): void;
}): JSX.Element {
  return (
    <label class="ed-check">
      <input
        type="checkbox"
        checked={isOn}
        onChange={(event) => set(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

function Any(props: ControlProps): JSX.Element {
  const chosen = chosenIn(props);
  const toggle = (value: string, isOn: boolean): void =>
    props.set([...chosen.filter((it) => it !== value), ...(isOn ? [value] : [])].join(", "));
  return (
    <div class="ed-row">
      {props.field.offers.map(({ label, value }) => (
        <Check label={label} isOn={chosen.includes(value)} set={(isOn) => toggle(value, isOn)} />
      ))}
    </div>
  );
}

function Text({ field, id, value, set }: ControlProps): JSX.Element {
  // The field comes back trimmed, or with what is usual, and must not change under the cursor.
  const [typed, setTyped] = useState<string>();
  // Braces are text, unless the author has already put a value among them.
  const hasValue = /(?<!\\)\{\{/.test(value);
  return (
    <input
      id={id}
      type="text"
      value={typed ?? (hasValue ? value : value.replaceAll("\\{", "{"))}
      aria-invalid={field.isWrong}
      onInput={({ currentTarget }) => (
        setTyped(currentTarget.value),
        set(hasValue ? currentTarget.value : escapeValues(currentTarget.value))
      )}
      onBlur={() => setTyped(undefined)}
    />
  );
}

const OneNumber = ({ field, value, set }: ControlProps): JSX.Element => (
  <Stepper
    label={field.label}
    field={field}
    value={numbersIn(value)[0]}
    set={(it) => set(String(it))}
    unset={field.usual === "" ? () => set("") : undefined}
  />
);

const CONTROLS = {
  text: Text,
  one: One,
  any: Any,
  number: OneNumber,
  numbers: Numbers,
  size: Size,
};

export function FieldControl({ field, setKey }: { field: Field; setKey: SetKey }): JSX.Element {
  const id = `ed-field-${useRef(++fieldCount).current}`;
  const [ahead, setAhead] = useState<string>();
  const changes = useRef(0);
  async function set(value: string): Promise<void> {
    const change = ++changes.current;
    setAhead(value);
    await setKey(field.key, value);
    if (change === changes.current) setAhead(undefined);
  }
  const props = { field, id, value: ahead ?? field.value, set };
  if (field.takes === "switch") {
    const [on = "", off = ""] = field.offers.map((offer) => offer.value);
    return (
      <Check
        label={field.label}
        isOn={chosenIn(props)[0] === on}
        set={(isOn) => set(isOn ? on : off)}
      />
    );
  }
  const Control = CONTROLS[field.takes];
  const isGroup = field.takes !== "text" && field.takes !== "one";
  return (
    <div
      class="ed-field"
      data-takes={field.takes}

      role={isGroup ? "group" : undefined}
      aria-label={isGroup ? field.label : undefined}
    >
      {isGroup ? <span>{field.label}</span> : <label for={id}>{field.label}</label>}
      <Control {...props} />
      {field.hint && <small>{field.hint}</small>}
    </div>
  );
}

/** Each form is drawn by itself, so Preact's own ids would repeat. */
let fieldCount = 0;
