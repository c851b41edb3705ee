import { Box, Text } from 'ink';
import { useMemo, useState, type ReactElement } from 'react';
import { ok } from '../../game/result.js';
import { NO_LIVE_GAMES, type GameLibrary } from '../../session/game-library.js';
import { wrapWords } from '../../text/columns.js';
import { HOST_FORM, INVITE_FORM } from '../../text/forms/network.js';
import { WAYS_TO_ASK, type WayToAsk } from '../../text/friends.js';
import { CHALLENGE_FORM } from '../../text/modes/challenge-form.js';
import { parseName } from '../../text/names.js';
import { defaultName } from '../../text/words.js';
import { Dialog, useDialogWidth } from '../components/dialog.js';
import { List, MenuItem, useListCursor } from '../components/list.js';
import { Panel } from '../components/panel.js';
import { TextInput } from '../components/text-input.js';
import { useGames, useSettings, useTerminalSize, useTheme } from '../context.js';
import { hostFromForm, inviteFromForm } from '../forms/network.js';
import { readSent } from '../forms/sent.js';
import { challengeFromForm } from '../forms/start.js';
import { useOpenGame } from '../hooks/use-open-game.js';
import { useSaves } from '../hooks/use-saves.js';
import { useScreens } from '../hooks/use-screens.js';
import { Clickable } from '../host/hooks.js';
import { ANY_TEXT, backKey, stepOf, type Binding } from '../keys.js';
import { StartForm } from './setup.js';

const FORMS: Record<WayToAsk, (games: GameLibrary) => ReactElement> = {
  invite: () => <StartForm form={INVITE_FORM} verb="invite" start={inviteFromForm} />,
  host: () => <StartForm form={HOST_FORM} verb="invite" start={hostFromForm} />,
  challenge: () => <StartForm form={CHALLENGE_FORM} verb="start" start={challengeFromForm} />,
};

const WIDTH = 70;
const BOX_HELP = 'Paste the whole message that your friend sent, then press Enter.';

interface FriendsProps {
  readonly pasted?: string;
  /** For a line that came whole, as by a link. */
  readonly startsOnName?: boolean;
}

/** The ways to ask a friend, and one box for whatever a friend sent. Any typing goes to the box. */
export function FriendsScreen({ pasted = '', startsOnName }: FriendsProps): ReactElement {
  const theme = useTheme();
  const games = useGames();
  const settings = useSettings();
  const { openDialog, back } = useScreens();
  const openGame = useOpenGame();
  const width = useDialogWidth(WIDTH);
  const gap = Number(useTerminalSize().height >= 20);
  const [text, setText] = useState(pasted);
  const [name, setName] = useState(settings.name);
  const [wasNameAsked, setNameAsked] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const { saves, remark: reading } = useSaves();
  const sent = useMemo(() => readSent(games, text), [games, text]);
  const own = useMemo(() => (name.trim() ? parseName(name) : ok(undefined)), [name]);
  const preview = useMemo(
    () => (sent.ok && saves ? sent.value.preview(saves, own.ok ? own.value : undefined) : null),
    [sent, saves, own],
  );
  const verb = preview?.ok ? preview.value.verb : 'open';

  const ways = WAYS_TO_ASK.filter(({ live }) => games.hasNetwork || !live);
  const [boxRow, nameRow] = [ways.length, ways.length + 1];
  // Two people may share a folder, so the name can be changed even where it is set.
  const asksName = sent.ok && sent.value.takesName;
  const firstRow = startsOnName && asksName ? nameRow : pasted ? boxRow : 0;
  const { chosen, move, choose } = useListCursor(nameRow + Number(asksName), firstRow);
  const way = ways[chosen];
  const ask = (index: number): void => {
    choose(index);
    openDialog(FORMS[ways[index]!.word](games));
  };
  const change = (typed: string): void => {
    setText(typed);
    setProblem(null);
    choose(boxRow);
  };
  const submit = (): void => {
    if (!sent.ok) return setProblem(sent.error);
    const needsName = preview ? preview.ok && preview.value.asksName : asksName;
    if (needsName && name === '' && chosen !== nameRow && !wasNameAsked) {
      setNameAsked(true);
      return choose(nameRow);
    }
    if (!own.ok) return setProblem(own.error);
    openGame(
      (index, cancelled) => sent.value.open(index, own.value, cancelled),
      setProblem,
      sent.value.whileOpening,
    );
  };
  const keys: Binding[] = [
    {
      keys: ['up', 'down', 'tab', 'shift-tab', 'wheel-up', 'wheel-down'],
      label: 'choose',
      run: (key) => move(key === 'shift-tab' ? -1 : stepOf(key).row || 1),
    },
    way
      ? { keys: ['enter'], label: 'select', run: () => ask(chosen) }
      : { keys: ['enter'], label: verb, run: submit },
    {
      keys: ['ctrl-u'],
      label: 'clear',
      when: text !== '' && chosen !== nameRow,
      run: () => change(''),
    },
    backKey(back),
  ];
  const press = `${chosen === nameRow ? 'Type your name, then press' : 'Press'} Enter to ${verb}.`;
  const notes = preview?.ok ? [...preview.value.notes, press].join(' ') : (reading ?? '');
  const remark = sent.ok ? notes : BOX_HELP;
  const refusal = problem ?? (preview?.ok === false ? preview.error : null);
  const isInBox = chosen === boxRow;
  return (
    <Dialog title="Play a friend" {...{ width, keys }}>
      <Box flexDirection="column" flexShrink={0} marginY={gap}>
        <List items={ways} chosen={chosen} onClick={ask}>
          {({ label }, isChosen) => <MenuItem isChosen={isChosen}>{label}</MenuItem>}
        </List>
      </Box>
      <Clickable flexShrink={0} onClick={() => choose(boxRow)}>
        <Panel
          title={`${isInBox ? '▶ ' : ''}What a friend sent`}
          color={isInBox ? 'accent' : 'border'}
          width={width}
          paddingX={1}
        >
          {chosen === nameRow ? (
            <Text wrap="truncate">{text.slice(0, width)}</Text>
          ) : (
            <TextInput
              text={text}
              fallback="Paste it here"
              onChange={change}
              // Where pastes are not marked, a wrapped message comes as lines with an Enter between.
              typedBy={(key, own) => (key === ANY_TEXT && problem ? ` ${own}` : own)}
            />
          )}
        </Panel>
      </Clickable>
      <Clickable height={1} flexShrink={0} onClick={() => choose(nameRow)}>
        {chosen === nameRow ? (
          <TextInput
            label="▶ Your name:"
            text={name}
            fallback={defaultName(1)}
            onChange={(typed) => {
              setName(typed);
              setProblem(null);
            }}
          />
        ) : (
          asksName && <Text wrap="truncate">{`  Your name: ${name || defaultName(1)}`}</Text>
        )}
      </Clickable>
      <Box height={width < WIDTH ? 6 : 3} marginTop={gap} overflowY="hidden">
        <Text color={refusal && !way ? theme.bad : theme.dim}>
          {wrapWords(way?.help ?? refusal ?? remark, width).join('\n')}
        </Text>
      </Box>
      {!games.hasNetwork && !sent.ok && <Text color={theme.dim}>{NO_LIVE_GAMES}</Text>}
    </Dialog>
  );
}
