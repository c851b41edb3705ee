import { useId, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { valueOf, type Field } from '../../text/forms/form.js';
import { LONGEST_INPUT, printable } from '../../text/printable.js';
import { ANY_TEXT, backAction, mainAction } from '../../ui/actions.js';
import { useKeys } from '../../ui/kit/shared/keys.js';
import { useScreens } from '../../ui/kit/shared/screens.js';
import { fieldsAction } from '../../ui/kit/shared/use-menu.js';
import { Button } from './button.js';
import { Frame } from './frame.js';
import type { Kit, Props } from './props.js';
import { Paragraph } from './text.js';

export const UNUSED_SETTINGS: Kit['UNUSED_SETTINGS'] = ['mouse', 'bell', 'color', 'ascii', 'relay'];

interface TextFieldProps extends Props<'TextInput'> {
  /** Typing comes here even while the focus is elsewhere. */
  readonly isLive?: boolean;
  readonly wantsFocus?: boolean;
  readonly onFocus?: () => void;
  readonly onBlur?: () => void;
}

function TextField(props: TextFieldProps): ReactElement {
  const { label, text, fallback, onChange, leaves = ['up', 'down'] } = props;
  const { isLive = false, wantsFocus, onFocus, onBlur } = props;
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (wantsFocus && field.current!.focus()), [wantsFocus]);
  const type = (_: string, typed: string): void => {
    onChange((text + typed).slice(0, LONGEST_INPUT));
    field.current!.focus();
  };
  useKeys([{ keys: [ANY_TEXT], except: leaves, when: isLive, run: type }], 'part');
  return (
    <label className="field">
      <b>{label}</b>
      <input
        ref={field}
        value={text}
        placeholder={fallback}
        maxLength={LONGEST_INPUT}
        data-leaves={leaves.join(' ')}
        {...{ autoComplete: 'off', autoCorrect: 'off', spellCheck: false }}
        onChange={({ target }) => onChange(printable(target.value))}
        onFocus={onFocus}
        onBlur={onBlur}
      />
    </label>
  );
}

export function TextInput(props: Props<'TextInput'>): ReactElement {
  return <TextField {...props} isLive wantsFocus />;
}

export function TextBox({ isChosen, onChoose, ...props }: Props<'TextBox'>): ReactElement {
  return <TextField {...props} wantsFocus={isChosen} onFocus={onChoose} />;
}

interface ChoicesProps {
  readonly field: Extract<Field, { choices: unknown }>;
  readonly value: string;
  readonly onPick: (value: string) => void;
}

function Choices({ field: { label, choices }, value, onPick }: ChoicesProps): ReactElement {
  const name = useId();
  const chosen = choices.find((one) => one.value === value)!;
  const [showsAll, setShowsAll] = useState(chosen.isRare);
  const shown = choices.filter(({ isRare }) => showsAll || !isRare);
  return (
    <fieldset className="field">
      <legend>
        <b>{label}</b>
      </legend>
      <div className="choices">
        {shown.map((one) => (
          <label key={one.value}>
            <input
              type="radio"
              name={name}
              data-leaves="up down"
              checked={one === chosen}
              onChange={() => onPick(one.value)}
            />
            {one.value}
          </label>
        ))}
        {shown.length < choices.length && (
          <Button aria-label={`More ${label.toLowerCase()}`} onPress={() => setShowsAll(true)}>
            More…
          </Button>
        )}
      </div>
      <small>{chosen.help}</small>
    </fieldset>
  );
}

export function Form(props: Props<'Form'>): ReactElement {
  const { form, initial, verb, onSubmit, onChange, preview } = props;
  const { back } = useScreens();
  const [values, setValues] = useState(initial);
  const [problem, setProblem] = useState<string | null>(null);
  const list = useRef<HTMLDivElement>(null);
  const report = (id: string, value: string): void =>
    setProblem(onChange?.({ [id]: value }) ?? null);
  const draw = (field: Field): ReactElement => {
    const { id, label } = field;
    const set = (value: string): void => {
      setValues({ ...values, [id]: value });
      if ('choices' in field) report(id, value);
      else setProblem(null);
    };
    if ('choices' in field)
      return <Choices key={id} field={field} value={valueOf(field, values)} onPick={set} />;
    const text = values[id] ?? '';
    return (
      <div key={id}>
        <TextField
          {...{ label, text }}
          fallback={field.fallback}
          onChange={set}
          onBlur={() => onChange && report(id, text)}
        />
        <small>{field.help}</small>
      </div>
    );
  };
  const move = (by: number): void => {
    const stops = [
      ...list.current!.querySelectorAll<HTMLElement>('input:not([type=radio]), :checked, summary'),
    ];
    const shown = stops.filter((stop) => stop.checkVisibility());
    shown[Math.max(0, shown.indexOf(document.activeElement as HTMLElement) + by)]?.focus();
  };
  const fields = form.fields(values);
  const rare = fields.filter(({ isRare }) => isRare);
  const actions = [
    fieldsAction(move),
    mainAction(verb, () => onSubmit(values, setProblem), ['enter']),
    // What is being typed is kept, and once a problem has been told, given up.
    backAction(() => void (!problem && onChange ? onSubmit(values, setProblem) : back())),
  ];
  const status = (
    <p role="alert" className="problem">
      {problem}
    </p>
  );
  return (
    <Frame kind="large" title={form.title} {...{ actions, status }}>
      <div className="stack" ref={list}>
        {fields.filter(({ isRare }) => !isRare).map(draw)}
        {rare.length > 0 && (
          <details>
            <summary>More</summary>
            <div className="stack">{rare.map(draw)}</div>
          </details>
        )}
      </div>
      <Paragraph tone="accent">{!problem && form.notes(values).join('\n')}</Paragraph>
      {preview?.(values)}
    </Frame>
  );
}
