import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import {
  valueOf,
  type Choice,
  type Field,
  type Form,
  type FormValues,
} from '../../text/forms/form.js';
import { useTerminalSize, useTheme } from '../context.js';
import { useScreens } from '../hooks/use-screens.js';
import { Clickable, useHeldKeyGuard } from '../host/hooks.js';
import { backKey, listKeys, stepOf, type Binding } from '../keys.js';
import { Dialog, useDialogWidth } from './dialog.js';
import { List, MenuItem, useListCursor } from './list.js';
import { Badge, Divider } from './panel.js';
import { TextInput } from './text-input.js';

const LABEL_WIDTH = 17;
// Room for the tallest explanation is kept, so that the form does not jump about.
const EXPLANATION_ROWS = { wide: 8, narrow: 15 };

/** Wider where there is room for a preview. */
export function useFormWidth(): number {
  return useDialogWidth(useTerminalSize().width >= 100 ? 82 : 70);
}

interface FieldProps {
  readonly field: Field;
  readonly values: FormValues;
}

interface FieldRowProps extends FieldProps {
  readonly focused: boolean;
  readonly onType: (text: string) => void;
}

function FieldRow({ field, values, focused, onType }: FieldRowProps): ReactElement {
  const theme = useTheme();
  const value = valueOf(field, values);
  return (
    <>
      <Box width={LABEL_WIDTH + (focused && 'choices' in field ? 0 : 3)} flexShrink={0}>
        <Text bold={focused} color={focused ? theme.accent : theme.dim}>
          {focused ? '▶' : ' '} {field.label}
        </Text>
      </Box>
      {!focused && <Text wrap="truncate">{value}</Text>}
      {focused && 'choices' in field && <Badge>◀ {value} ▶</Badge>}
      {focused && 'fallback' in field && (
        <TextInput text={values[field.id] ?? ''} fallback={field.fallback} onChange={onType} />
      )}
    </>
  );
}

interface ChoicesProps {
  readonly choices: readonly Choice[];
  readonly chosen: number;
  readonly onPick: (value: string) => void;
}

/** They run across, as the keys that change them do. The one that is chosen explains itself. */
function ChoicesAcross({ choices, chosen, onPick }: ChoicesProps): ReactElement {
  const theme = useTheme();
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Text>{choices[chosen]?.help}</Text>
      <Box flexWrap="wrap" columnGap={2}>
        {choices.map(({ value }, at) => (
          <Clickable key={value} onClick={() => onPick(value)}>
            <Text color={at === chosen ? theme.accent : theme.dim}>
              {`${at === chosen ? '●' : '○'} ${value}`}
            </Text>
          </Clickable>
        ))}
      </Box>
    </Box>
  );
}

/** Every choice with its line, to compare. They run down, and are chosen with up and down. */
function ChoicesDialog(props: ChoicesProps & { readonly title: string }): ReactElement {
  const { title, choices, onPick } = props;
  const theme = useTheme();
  const { back } = useScreens();
  const guard = useHeldKeyGuard();
  const { chosen, move } = useListCursor(choices.length, props.chosen);
  const valueWidth = Math.max(...choices.map(({ value }) => value.length)) + 2;
  const wanted = valueWidth + Math.max(...choices.map(({ help }) => help.length)) + 4;
  const width = useDialogWidth(wanted);
  const hasLines = width === wanted;
  const pick = (index: number): void => {
    back();
    guard.raiseAfterEnter();
    onPick(choices[index]!.value);
  };
  const keys = [
    ...listKeys('choose', choices.length, move),
    { keys: ['enter', 'space'], label: 'select', run: () => pick(chosen) },
    backKey(back),
  ];
  return (
    <Dialog {...{ title, width, keys }}>
      <List items={choices} chosen={chosen} onClick={pick}>
        {({ value, help }, isChosen) => (
          <MenuItem isChosen={isChosen}>
            {(value.padEnd(valueWidth) + (hasLines ? help : '')).padEnd(width - 4)}
          </MenuItem>
        )}
      </List>
      {!hasLines && (
        <Box height={3} flexShrink={0} alignItems="flex-end" overflowY="hidden">
          <Text color={theme.dim}>{choices[chosen]?.help}</Text>
        </Box>
      )}
    </Dialog>
  );
}

interface FormDialogProps {
  readonly form: Form;
  readonly values: FormValues;
  readonly problem: string | null;
  /** What Enter does, in the footer. */
  readonly verb: string;
  readonly onChange: (id: string, value: string) => void;
  readonly onSubmit: () => void;
  /** A picture of what the values mean, shown where there is room. */
  readonly preview?: ReactNode;
}

/** Any form: up and down pick a field, left and right or typing change it, and Enter submits. */
export function FormDialog(props: FormDialogProps): ReactElement {
  const { form, values, problem, verb, onChange, onSubmit, preview } = props;
  const theme = useTheme();
  const { back, openDialog } = useScreens();
  const { height } = useTerminalSize();
  const width = useFormWidth();
  const fields = form.fields(values);
  const { chosen: focus, ...cursor } = useListCursor(fields.length);
  const field = fields[focus]!;
  const set = (value: string): void => onChange(field.id, value);
  const choices = 'choices' in field ? field.choices : [];
  const chosen = choices.findIndex(({ value }) => value === valueOf(field, values));
  const cycle = (step: number): void => {
    if (choices.length > 0) set(choices.at((chosen + step) % choices.length)!.value);
  };
  const compare = (): void =>
    openDialog(<ChoicesDialog title={field.label} {...{ choices, chosen }} onPick={set} />);
  const move = (key: string): void =>
    cursor.move(key === 'tab' ? 1 : key === 'shift-tab' ? -1 : stepOf(key).row);
  const changing: Binding[] = [
    { keys: ['left', 'right'], label: 'change', run: (key) => cycle(stepOf(key).col) },
    choices.length > 2
      ? { keys: ['space'], label: 'list', run: compare }
      : { keys: ['space'], run: () => cycle(1) },
  ];
  const keys = [
    {
      keys: ['up', 'down', 'tab', 'shift-tab', 'wheel-up', 'wheel-down'],
      label: 'choose',
      run: move,
    },
    ...('choices' in field ? changing : []),
    { keys: ['enter'], label: verb, run: onSubmit },
    backKey(back),
  ];
  const click = (index: number, x: number): void =>
    index === focus ? cycle(Math.abs(x - LABEL_WIDTH - 1) <= 1 ? -1 : 1) : cursor.choose(index);
  const explanationRows = EXPLANATION_ROWS[width < 70 ? 'narrow' : 'wide'];
  const remarks = problem ? [problem] : form.notes(values);
  return (
    <Dialog title={form.title} width={width} keys={keys}>
      <List items={fields} chosen={focus} onClick={click}>
        {(one, focused) => <FieldRow field={one} {...{ values, focused }} onType={set} />}
      </List>
      <Divider />
      {/* It gives way long before the fields do. */}
      <Box
        flexDirection="column"
        height={explanationRows}
        flexShrink={100}
        minHeight={remarks.length > 0 ? 5 : 2}
      >
        <Box flexDirection="column" flexGrow={1} overflowY="hidden">
          {'choices' in field ? (
            <ChoicesAcross {...{ choices, chosen }} onPick={set} />
          ) : (
            <Text color={theme.dim}>{field.help}</Text>
          )}
        </Box>
        <Box flexShrink={0}>
          <Text color={problem ? theme.bad : theme.accent}>{remarks.join('\n')}</Text>
        </Box>
      </Box>
      {height >= fields.length + explanationRows + 12 && preview}
    </Dialog>
  );
}
