import {
  createContext,
  useContext,
  useLayoutEffect,
  useRef,
  type ReactElement,
  type ReactNode,
} from 'react';
import { backAction, type Action } from '../../ui/actions.js';
import { useGames, useSettings } from '../../ui/context.js';
import { captionsOf, HELP, type Help } from '../../ui/kit/shared/captions.js';
import { IsOnTopContext, useIsOnTop, useKeys } from '../../ui/kit/shared/keys.js';
import { useScreens } from '../../ui/kit/shared/screens.js';
import { FIRING_SHIP, TITLE, type Art } from '../../ui/theme/art.js';
import type { Color } from '../../ui/theme/colors.js';
import { ActionBar } from './action-bar.js';
import { Button } from './button.js';
import { Facts } from './lists.js';
import { Legend, Picture } from './pictures.js';
import { cssColor, styleOf, type Props } from './props.js';
import { Paragraph } from './text.js';

/** The id for a screen's heading, by which its dialog is named. */
export const HeadingContext = createContext<string | undefined>(undefined);

const SPEAKER: Art = [
  '...h.....',
  '..hh...a.',
  'hhhh.a..a',
  'hhhh.a..a',
  'hhhh.a..a',
  '..hh...a.',
  '...h.....',
];
const MUTED: Art = SPEAKER.map((row) => row.replaceAll('a', '.'));

function SoundButton(): ReactElement {
  const { settings } = useGames();
  const { sound } = useSettings();
  return (
    <Button
      className="icon"
      aria-label="Sound"
      aria-pressed={sound}
      onPress={() => settings.change({ sound: !sound })}
    >
      <Picture art={sound ? SPEAKER : MUTED} />
    </Button>
  );
}

function HelpDialog({ help, actions }: Pick<FrameProps, 'actions'> & { help: Help }): ReactElement {
  const { back } = useScreens();
  const keys = (help.actions ?? actions)
    .filter(({ label, keys }) => label && keys[0] !== 'tab')
    .map((one) => [captionsOf(one).join(' '), one.help ?? one.label!] as const);
  return (
    <Dialog title="Help" actions={[{ keys: ['?', 'q'], run: back }, backAction(back)]}>
      <h2>{help.heading}</h2>
      {help.paragraphs().map((words) => (
        <Paragraph key={words}>{words}</Paragraph>
      ))}
      <h2>Cells</h2>
      <Legend />
      <div className="for-keys stack">
        <h2>Keys</h2>
        <Facts facts={keys} />
      </div>
    </Dialog>
  );
}

interface FrameProps {
  /** Its classes in the style sheet. */
  readonly kind: string;
  readonly title?: ReactNode;
  readonly caption?: ReactNode;
  readonly tone?: Color | undefined;
  readonly actions: readonly Action[];
  readonly help?: Help | undefined;
  /** Always on show, above the buttons. */
  readonly status?: ReactNode;
  readonly children?: ReactNode;
}

/** Beneath every screen and dialog: a heading, a body that scrolls, and the actions. */
export function Frame(props: FrameProps): ReactElement {
  const { kind, title, caption, tone, actions, help, status, children } = props;
  const { openDialog } = useScreens();
  const showHelp = (): void => openDialog(<HelpDialog help={help!} actions={actions} />);
  useKeys([...actions, { ...HELP, when: help !== undefined, run: showHelp }], 'screen');
  const body = useRef<HTMLDivElement>(null);
  const isOnTop = useIsOnTop();
  // A screen reader then starts from here, and the arrows scroll. A field may have been quicker.
  useLayoutEffect(() => {
    if (isOnTop && !body.current!.contains(document.activeElement)) body.current!.focus();
  }, [isOnTop]);
  return (
    <div className={`screen ${kind}`}>
      <header>
        <h1 id={useContext(HeadingContext)} style={styleOf({ tone })}>
          {title}
        </h1>
        <span className="caption">{caption}</span>
        <SoundButton />
        {help && (
          <Button className="icon" aria-label="Help" onPress={showHelp}>
            ?
          </Button>
        )}
      </header>
      <div className="body stack" ref={body} tabIndex={0}>
        {children}
      </div>
      <ActionBar actions={actions}>{status}</ActionBar>
    </div>
  );
}

export function Dialog({ size = 'medium', ...props }: Props<'Dialog'>): ReactElement {
  return <Frame kind={size} {...props} />;
}

export function Screen(props: Props<'Screen'>): ReactElement {
  return <Frame kind="wide" title="Battleship" {...props} />;
}

export function HarbourScreen({ children, ...props }: Props<'HarbourScreen'>): ReactElement {
  return (
    <Frame kind="harbour" title={<Picture art={TITLE} label="Battleship" />} {...props}>
      <Picture art={FIRING_SHIP} isAfloat />
      <div className="water stack">{children}</div>
    </Frame>
  );
}

export function Card({ title, tone, lettering, ship, children }: Props<'Card'>): ReactElement {
  return (
    <section className="card stack" style={{ borderColor: cssColor(tone) }} role="status">
      <h2 style={styleOf({ tone })}>
        {lettering ? <Picture art={lettering} label={title} /> : title}
      </h2>
      {ship && <Picture art={ship} isAfloat />}
      {children}
    </section>
  );
}

export function Covered({ by, children }: Props<'Covered'>): ReactElement {
  return (
    <>
      <div className="layer" hidden={Boolean(by)}>
        <IsOnTopContext value={useIsOnTop() && !by}>{children}</IsOnTopContext>
      </div>
      {by}
    </>
  );
}
