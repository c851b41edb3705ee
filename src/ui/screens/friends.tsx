import { useMemo, useState, type ReactElement } from 'react';
import { UNNAMED } from '../../game/player.js';
import { ok } from '../../game/result.js';
import { HOST_FORM, INVITE_FORM } from '../../text/forms/network.js';
import { CHALLENGE_FORM } from '../../text/modes/challenge-form.js';
import { parseName } from '../../text/names.js';
import { ANY_TEXT, backAction, type Action } from '../actions.js';
import { useGames, useSettings } from '../context.js';
import { hostFromForm, inviteFromForm } from '../forms/network.js';
import { readSent } from '../forms/sent.js';
import { challengeFromForm } from '../forms/start.js';
import { useOpenGame } from '../hooks/use-open-game.js';
import { useSaves } from '../hooks/use-saves.js';
import {
  Dialog,
  fieldsAction,
  Gap,
  howTo,
  Lines,
  Menu,
  nameOf,
  Optional,
  Paragraph,
  Picture,
  TextBox,
  useBookmark,
  useMenu,
  useScreens,
} from '../kit/index.js';
import { FIRING_SHIP } from '../theme/art.js';
import { StartForm } from './setup.js';

/** The ways to start a game with a friend. A `live` one needs the network. */
const WAYS_TO_ASK = [
  {
    live: true,
    label: 'Invite someone anywhere',
    help: 'Play now, over the internet. You choose the rules, and get a line to send.',
    form: <StartForm form={INVITE_FORM} verb="invite" start={inviteFromForm} />,
  },
  {
    live: true,
    label: 'Invite someone on this network',
    help: 'Play now, on the same Wi-Fi. You choose the rules, and their phone or terminal joins.',
    form: <StartForm form={HOST_FORM} verb="invite" start={hostFromForm} />,
  },
  {
    live: false,
    label: 'Send a challenge',
    help: 'Play by messages, each in your own time. You hide a fleet, and get a line to send.',
    form: <StartForm form={CHALLENGE_FORM} verb="start" start={challengeFromForm} />,
  },
];

const SUBMIT = { keys: ['enter'], isMain: true };
const BOX_HELP = `Paste the whole message that your friend sent, then press ${nameOf({ ...SUBMIT, label: 'open' })}.`;

interface FriendsProps {
  readonly pasted?: string;
  /** A line that came by a link needs no box, and only the player's name is left to ask. */
  readonly cameWhole?: boolean;
}

/** The ways to ask a friend, and one box for whatever a friend sent. Any typing goes to the box. */
export function FriendsScreen({ pasted = '', cameWhole }: FriendsProps): ReactElement {
  const games = useGames();
  const settings = useSettings();
  const { openDialog, back } = useScreens();
  const openGame = useOpenGame();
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
  useBookmark({ screen: 'sent', line: sent.ok ? text : '' });
  const verb = preview?.ok ? preview.value.verb : 'open';

  // Two people may share a folder, so the name can be changed even where it is set.
  const asksName = sent.ok && sent.value.takesName;
  const hasBox = !(cameWhole && asksName);
  const ways = WAYS_TO_ASK.filter(({ live }) => hasBox && (games.canHost || !live));
  const rows = [...ways, ...(hasBox ? ['box'] : []), ...(asksName ? ['name'] : [])];
  const [boxRow, nameRow] = [rows.indexOf('box'), rows.indexOf('name')];
  const { chosen, move, choose } = useMenu(rows, { start: pasted && hasBox ? boxRow : 0 });
  const way = ways[chosen];
  const ask = (index: number): void => {
    choose(index);
    openDialog(ways[index]!.form);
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
  const actions: Action[] = [
    fieldsAction(move),
    {
      ...SUBMIT,
      label: way ? 'select' : verb,
      isForKeys: Boolean(way),
      run: way ? () => ask(chosen) : submit,
    },
    {
      keys: ['ctrl-u'],
      label: 'clear',
      when: text !== '' && chosen !== nameRow,
      run: () => change(''),
    },
    backAction(back),
  ];
  const press = `${chosen === nameRow ? 'Type your name, then press' : 'Press'} ${howTo({ keys: `${nameOf(SUBMIT)} to ${verb}`, touch: nameOf({ ...SUBMIT, label: verb }) })}.`;
  const notes = preview?.ok ? [...preview.value.notes, press].join(' ') : (reading ?? '');
  const remark = sent.ok ? notes : BOX_HELP;
  const refusal = problem ?? (preview?.ok === false ? preview.error : null);
  return (
    <Dialog title="Play a friend" size="large" actions={actions}>
      <Optional rank="picture">
        <Picture art={FIRING_SHIP} isAfloat />
        <Gap />
      </Optional>
      {hasBox && (
        <>
          <Menu
            items={ways}
            chosen={chosen}
            click={ask}
            row={({ label, help }) => ({
              label,
              detail: howTo({ keys: '', touch: help }) || undefined,
            })}
          />
          <Gap />
          <TextBox
            label="What a friend sent"
            isChosen={chosen === boxRow}
            isLive={chosen !== nameRow}
            onChoose={() => choose(boxRow)}
            text={text}
            fallback="Paste it here"
            onChange={change}
            // Where pastes are not marked, a wrapped message comes as lines with an Enter between.
            typedBy={(key, own) => (key === ANY_TEXT && problem ? ` ${own}` : own)}
          />
        </>
      )}
      {asksName && (
        <TextBox
          label="Your name"
          isChosen={chosen === nameRow}
          isLive={chosen === nameRow}
          onChoose={() => choose(nameRow)}
          text={name}
          fallback={UNNAMED[1]}
          onChange={(typed) => {
            setName(typed);
            setProblem(null);
          }}
        />
      )}
      <Gap />
      <Lines least={3}>
        <Paragraph tone={refusal && !way ? 'bad' : 'dim'}>
          {way ? howTo({ keys: way.help, touch: '' }) : (refusal ?? remark)}
        </Paragraph>
      </Lines>
    </Dialog>
  );
}
