import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { valueOf, type Field, type Form, type FormValues } from '../../text/forms/form.js';
import { useTerminalSize, useTheme } from '../context.js';
import { useScreens } from '../hooks/use-screens.js';
import { backKey, stepOf, type Binding } from '../keys.js';
import { Dialog, useDialogWidth } from './dialog.js';
import { List, useListCursor } from './list.js';
import { Badge, Divider } from './panel.js';
import { TextInput } from './text-input.js';

const LABEL_WIDTH = 17;
// Room for the tallest explanation is kept, so that the form does not jump about.
const EXPLANATION_ROWS = 11;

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

/** Every choice with its line if there is width for that, and else the line of the one chosen. */
function Explanation(props: FieldProps & { onPick: (value: string) => void }): ReactElement {
  const { field, values, onPick } = props;
  const theme = useTheme();
  const width = useFormWidth();
  if (!('choices' in field)) return <Text color={theme.dim}>{field.help}</Text>;
  const { choices } = field;
  const chosen = choices.findIndex(({ value }) => value === valueOf(field, values));
  if (choices.some(({ help }) => LABEL_WIDTH + help.length > width)) {
    return <Text color={theme.dim}>{choices[chosen]?.help}</Text>;
  }
  return (
    <List
      key={field.id}
      items={choices}
      chosen={chosen}
      onClick={(at) => onPick(choices[at]!.value)}
    >
      {({ value, help }, isChosen) => (
        <Text color={isChosen ? undefined : theme.dim} wrap="truncate">
          {`${isChosen ? '●' : '○'} ${value}`.padEnd(LABEL_WIDTH) + help}
        </Text>
      )}
    </List>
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
  const { back } = useScreens();
  const { height } = useTerminalSize();
  const width = useFormWidth();
  const fields = form.fields(values);
  const { chosen: focus, ...cursor } = useListCursor(fields.length);
  const field = fields[focus]!;
  const set = (value: string): void => onChange(field.id, value);
  const cycle = (step: number): void => {
    if (!('choices' in field)) return;
    const at = field.choices.findIndex(({ value }) => value === valueOf(field, values));
    set(field.choices.at((at + step) % field.choices.length)!.value);
  };
  const move = (key: string): void =>
    cursor.move(key === 'tab' ? 1 : key === 'shift-tab' ? -1 : stepOf(key).row);
  const change: Binding = {
    keys: ['left', 'right', 'space'],
    label: 'change',
    run: (key) => cycle(stepOf(key).col || 1),
  };
  const keys = [
    {
      keys: ['up', 'down', 'tab', 'shift-tab', 'wheel-up', 'wheel-down'],
      label: 'choose',
      run: move,
    },
    ...('choices' in field ? [change] : []),
    { keys: ['enter'], label: verb, run: onSubmit },
    backKey(back),
  ];
  const click = (index: number, x: number): void =>
    index === focus ? cycle(Math.abs(x - LABEL_WIDTH - 1) <= 1 ? -1 : 1) : cursor.choose(index);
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
        height={EXPLANATION_ROWS}
        flexShrink={100}
        minHeight={remarks.length > 0 ? 5 : 2}
      >
        <Box flexDirection="column" flexGrow={1} overflowY="hidden">
          <Explanation {...{ field, values }} onPick={set} />
        </Box>
        <Box flexShrink={0}>
          <Text color={problem ? theme.bad : theme.accent}>{remarks.join('\n')}</Text>
        </Box>
      </Box>
      {height >= fields.length + 24 && preview}
    </Dialog>
  );
}
