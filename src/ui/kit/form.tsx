import { Box } from 'ink';
import { useState, type ReactElement, type ReactNode } from 'react';
import stringWidth from 'string-width';
import {
  valueOf,
  type Choice,
  type Field,
  type FormSpec,
  type FormValues,
} from '../../text/forms/form.js';
import { backAction, mainAction, stepOf, type Action } from '../actions.js';
import { Clickable } from '../host/hooks.js';
import { Area, Gap, Optional, useRows } from './area.js';
import { Menu, Rows, useRowsOnShow } from './menu.js';
import { Divider, Border } from './panel.js';
import { Dialog } from './screens.js';
import { useScreens } from './shared/screens.js';
import { fieldsAction, useMenu } from './shared/use-menu.js';
import { TextInput, type TextInputProps } from './text-input.js';
import { Badge, Line, Paragraph, Text } from './text.js';
import { useWidth } from './window.js';

const MORE = 'More…';

interface ChoicesProps {
  readonly choices: readonly Choice[];
  readonly chosen: Choice;
  readonly onPick: (value: string) => void;
  readonly onMore: () => void;
}

/** They run across, as the keys that change them do. The rare ones show once one of them is chosen. */
function Choices({ choices, chosen, onPick, onMore }: ChoicesProps): ReactElement {
  const shown = choices.filter(({ isRare }) => !isRare || chosen.isRare);
  return (
    <Box flexWrap="wrap" columnGap={2} flexShrink={0}>
      {shown.map(({ value }) => (
        <Clickable key={value} onClick={() => onPick(value)}>
          <Text tone={value === chosen.value ? 'accent' : 'dim'}>
            {`${value === chosen.value ? '●' : '○'} ${value}`}
          </Text>
        </Clickable>
      ))}
      {shown.length < choices.length && (
        <Clickable onClick={onMore}>
          <Text tone="dim">{MORE}</Text>
        </Clickable>
      )}
    </Box>
  );
}

interface ChoiceListProps extends Pick<ChoicesProps, 'choices' | 'onPick'> {
  readonly title: string;
  readonly start: number;
}

/** All of them, each with its help. */
function ChoiceList({ title, choices, start, onPick }: ChoiceListProps): ReactElement {
  const { back } = useScreens();
  const pick = ({ value }: Choice): void => {
    back();
    onPick(value);
  };
  const menu = useMenu(choices, { start, onPick: pick });
  return (
    <Dialog title={title} size="large" actions={[...menu.actions, backAction(back)]}>
      <Menu {...menu} row={({ value, help }) => ({ label: value, detail: help })} />
    </Dialog>
  );
}

// The fields and what is under them keep to so many rows, so that the dialog does not jump about.
const ROWS = { least: 2, wide: 8, narrow: 14, preview: 6 };

interface ExplanationProps {
  readonly fields: number;
  readonly hasPreview: boolean;
  readonly children: ReactNode;
}

function Explanation({ fields, hasPreview, children }: ExplanationProps): ReactElement {
  const width = useWidth();
  const words = fields > 1 ? Math.max(4, ROWS[width < 70 ? 'narrow' : 'wide'] - fields) : 3;
  const share = useRows(ROWS.least, [
    { rank: 'wanted', rows: 5, isElastic: true },
    { rank: 'spare', rows: words + (hasPreview ? ROWS.preview : 0), isElastic: true },
  ]);
  return (
    <Box {...share}>
      <Area width={width} rows={share.height}>
        {children}
      </Area>
    </Box>
  );
}

interface FieldListProps {
  readonly rows: readonly (Field | null)[];
  readonly values: FormValues;
  readonly chosen: number;
  readonly onType: (text: string) => void;
  /** `step` is the way that a click on the chosen row would change it. */
  readonly onClick: (index: number, step: number) => void;
}

/** A null among the rows stands for the rare fields. */
function FieldList({ rows, values, chosen, onType, onClick }: FieldListProps): ReactElement {
  const labels = rows.map((field) => field?.label ?? MORE);
  const longest = Math.max(...labels.map((label) => stringWidth(label)));
  const labelWidth = Math.min(Math.floor(useWidth() / 2), longest + 2);
  const answer = (field: Field, isChosen: boolean): ReactElement => {
    if (!isChosen) return <Line>{valueOf(field, values)}</Line>;
    if ('choices' in field)
      return (
        <Line>
          <Badge>◀ {valueOf(field, values)} ▶</Badge>
        </Line>
      );
    return <TextInput text={values[field.id] ?? ''} fallback={field.fallback} onChange={onType} />;
  };
  const draw = (index: number): ReactElement => {
    const [field, isChosen] = [rows[index], index === chosen];
    const hasArrows = isChosen && field && 'choices' in field;
    return (
      <Box>
        <Box width={labelWidth + (hasArrows ? 0 : 3)} flexShrink={0} flexDirection="column">
          <Line tone={isChosen ? 'accent' : 'dim'} isBold={isChosen}>
            {`${isChosen ? '▶' : ' '} ${labels[index]}`}
          </Line>
        </Box>
        <Box flexGrow={1} flexBasis={0} flexDirection="column">
          {field && answer(field, isChosen)}
        </Box>
      </Box>
    );
  };
  const click = (index: number, x: number): void =>
    onClick(index, Math.abs(x - labelWidth - 1) <= 1 ? -1 : 1);
  return <Rows {...useRowsOnShow(rows.length, chosen)} draw={draw} onClick={click} />;
}

interface FormProps {
  readonly form: FormSpec;
  readonly initial: FormValues;
  /** What submitting it is called. */
  readonly verb: string;
  /** It stays open, and shows what `refuse` is told. */
  readonly onSubmit: (values: FormValues, refuse: (problem: string) => void) => void;
  /** Hears a choice as it changes, and typing as its field is left. A problem keeps the player there. */
  readonly onChange?: (changed: FormValues) => string | null;
  /** A picture of what the values mean, shown where there is room. */
  readonly preview?: (values: FormValues) => ReactNode;
}

/** Any form, as a dialog. Its rare fields are behind "More". */
export function Form(props: FormProps): ReactElement {
  const { form, initial, verb, onSubmit, onChange, preview } = props;
  const { back, openDialog } = useScreens();
  const [values, setValues] = useState(initial);
  const [problem, setProblem] = useState<string | null>(null);
  const [showsAll, setShowsAll] = useState(false);
  const fields = form.fields(values);
  const usual = fields.filter(({ isRare }) => !isRare);
  const rare = fields.filter(({ isRare }) => isRare);
  const rows = [...usual, ...(showsAll || rare.length === 0 ? rare : [null])];
  const { chosen, choose, move } = useMenu(rows);
  const field = rows[chosen];
  const choices = field && 'choices' in field ? field.choices : [];
  const at = choices.findIndex(({ value }) => value === valueOf(field!, values));
  const set = (value: string): void => {
    setValues({ ...values, [field!.id]: value });
    setProblem((at >= 0 && onChange?.({ [field!.id]: value })) || null);
  };
  const leave = (go: () => void): void => {
    const refusal = field && at < 0 && onChange?.({ [field.id]: values[field.id] ?? '' });
    if (refusal) setProblem(refusal);
    else go();
  };
  const cycle = (step: number): void => set(choices.at((at + step) % choices.length)!.value);
  const list = (): void =>
    openDialog(<ChoiceList title={field!.label} start={at} onPick={set} {...{ choices }} />);
  const changing: Action[] = [
    { keys: ['left', 'right'], label: 'change', run: (key) => cycle(stepOf(key).col) },
    choices.length > 2
      ? { keys: ['space'], label: 'list', shown: 'spare', run: list }
      : { keys: ['space'], run: () => cycle(1) },
  ];
  const actions = [
    ...(rows.length > 1 ? [fieldsAction((by) => leave(() => move(by)))] : []),
    ...(at >= 0 ? changing : []),
    field
      ? mainAction(verb, () => onSubmit(values, setProblem), ['enter'])
      : mainAction('show more', () => setShowsAll(true), ['enter', 'space', 'right']),
    // Once a problem has been told, it gives up what was typed.
    backAction(problem ? back : () => leave(back)),
  ];
  const click = (index: number, step: number): void => {
    if (!rows[index]) setShowsAll(true);
    if (index !== chosen) leave(() => choose(index));
    else if (at >= 0) cycle(step);
  };
  const help = !field
    ? rare.map(({ label }) => label).join(' · ')
    : 'help' in field
      ? field.help
      : choices[at]!.help;
  return (
    <Dialog title={form.title} size={rows.length > 1 ? 'large' : 'medium'} actions={actions}>
      <FieldList {...{ rows, values, chosen }} onType={set} onClick={click} />
      <Divider />
      <Explanation fields={rows.length} hasPreview={preview !== undefined}>
        <Paragraph tone="bad">{problem}</Paragraph>
        <Optional rank="picture">
          {at >= 0 && <Choices {...{ choices }} chosen={choices[at]!} onPick={set} onMore={list} />}
        </Optional>
        <Optional>
          <Paragraph tone={at >= 0 ? 'text' : 'dim'}>{help}</Paragraph>
        </Optional>
        <Paragraph tone="accent">{!problem && form.notes(values).join('\n')}</Paragraph>
        <Optional rank="picture">
          <Gap />
          {preview?.(values)}
        </Optional>
      </Explanation>
    </Dialog>
  );
}

interface TextBoxProps extends TextInputProps {
  readonly label: string;
  readonly isChosen: boolean;
  /** Whether typing goes to it. */
  readonly isLive: boolean;
  readonly onChoose: () => void;
}

/** A field by itself, in a frame. */
export function TextBox(props: TextBoxProps): ReactElement {
  const { label, isChosen, isLive, onChoose, ...input } = props;
  return (
    <Clickable flexShrink={0} onClick={onChoose}>
      <Border
        title={`${isChosen ? '▶ ' : ''}${label}`}
        tone={isChosen ? 'accent' : 'border'}
        width={useWidth()}
        paddingX={1}
      >
        {isLive ? (
          <TextInput {...input} />
        ) : (
          <Line>{input.text.slice(0, 200) || input.fallback}</Line>
        )}
      </Border>
    </Clickable>
  );
}
