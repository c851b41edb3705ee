import { useMemo, useState, type ReactElement } from 'react';
import type { GameReview } from '../../../ai/coach/game-review.js';
import { emptyDraft } from '../../../game/fleet.js';
import { isAtKeyboard } from '../../../game/player.js';
import { other, type Seat } from '../../../game/seat.js';
import type { ReviewedGame } from '../../../session/coach.js';
import { soleKeyboardSeat } from '../../../session/match/view.js';
import { describeSurvival } from '../../../text/coach/fleet.js';
import { NOTHING_TO_RETRY } from '../../../text/coach/puzzles.js';
import {
  describeHeadline,
  describeSkills,
  describeTitle,
  pupilsOf,
} from '../../../text/coach/summary.js';
import { describeVerdict } from '../../../text/network.js';
import type { Action } from '../../actions.js';
import { watersOf } from '../../board/waters.js';
import { useGames } from '../../context.js';
import { useAsk } from '../../hooks/use-ask.js';
import { useJob } from '../../hooks/use-job.js';
import { useSaves } from '../../hooks/use-saves.js';
import {
  Filler,
  Gap,
  GridScreen,
  Line,
  Menu,
  Optional,
  Paragraph,
  Progress,
  useBookmark,
  useMenu,
  useScreens,
} from '../../kit/index.js';
import { toneOf } from '../../theme/tones.js';
import { Remarks } from '../game/coach-note.js';
import { COACH_HELP, useLeaving } from './commentary.js';
import { FROM_THE_START, MovesPage, type Showing } from './moves-page.js';
import { PuzzleNotice, Puzzles } from './puzzles.js';

type Page = 'summary' | 'moves' | 'retry';

interface SummaryProps {
  readonly reviewed: ReviewedGame;
  /** Missing while the coach is at work. */
  readonly review: GameReview | undefined;
  readonly progress: number;
  /** Whose review it is. */
  readonly seat: Seat;
  readonly setSeat: (seat: Seat) => void;
  readonly setPage: (page: Page) => void;
}

/** One thing done well, one to do next time, both skills, and how well the fleet was hidden. */
function Notes({ reviewed, review, progress, seat }: SummaryProps): ReactElement {
  if (!review) return <Progress label="Reviewing:" share={progress} />;
  const fleet = review.fleets[seat];
  return (
    <>
      {reviewed.game.charts[seat].shots.length > 0 && (
        <>
          <Gap />
          <Remarks {...{ reviewed, seat }} appraisal={review.players[seat]} />
          <Optional>
            <Gap />
            <Paragraph>{describeSkills(reviewed, review, seat)}</Paragraph>
          </Optional>
        </>
      )}
      {fleet && (
        <Optional>
          <Gap />
          <Paragraph tone="dim">{describeSurvival(fleet)}</Paragraph>
        </Optional>
      )}
    </>
  );
}

/** The result, the coach's notes, and the way to the rest. */
function SummaryPage(props: SummaryProps): ReactElement {
  const { reviewed, review, seat, setSeat, setPage } = props;
  const { game, players, verdict } = reviewed;
  const hasMistakes = review?.players[seat].shots.some(({ reason }) => reason) ?? true;
  const retry = { keys: ['2', 't'], label: 'Try your mistakes again', run: () => setPage('retry') };
  const watch = {
    keys: ['1', 'right', 'l'],
    label: 'Watch the game again',
    run: () => setPage('moves'),
  };
  const ways = isAtKeyboard(players[seat]) && hasMistakes ? [retry, watch] : [watch];
  const menu = useMenu(ways, { onPick: ({ run }) => run() });
  const actions: Action[] = [
    ...menu.actions,
    {
      keys: ['tab'],
      label: players[other(seat)].name,
      when: players.every(isAtKeyboard),
      run: () => setSeat(other(seat)),
    },
    ...ways.map((way): Action => ({ ...way, shown: 'help', isForKeys: true })),
    ...useLeaving(useScreens().back),
  ];
  const title = `${soleKeyboardSeat(players) === null ? `${players[seat].name}'s` : 'Your'} shots`;
  const waters = watersOf(game.rules, emptyDraft(game.rules), game.charts[seat]);
  return (
    <GridScreen
      title={['Review']}
      grids={[{ waters, title, tone: toneOf(seat) }]}
      isGridOptional
      actions={actions}
      help={COACH_HELP}
      lead={
        <Paragraph isBold>
          {describeHeadline(reviewed)}
          {verdict && verdict.kind !== 'verified' && ` ${describeVerdict(players, verdict)}`}
        </Paragraph>
      }
      status={<Line tone="dim">{describeTitle(reviewed)}</Line>}
    >
      <Notes {...props} />
      <Gap />
      <Filler />
      <Menu {...menu} row={({ label }) => ({ label })} />
    </GridScreen>
  );
}

interface ReviewScreenProps {
  readonly reviewed: ReviewedGame;
  readonly page?: Page;
  readonly showing?: Showing;
}

/** The review of a finished game. Every page can be used while the coach is still at work. */
export function ReviewScreen({
  reviewed,
  page: opening = 'summary',
  showing,
}: ReviewScreenProps): ReactElement {
  const games = useGames();
  const [coach] = useState(() => games.coach(reviewed));
  const [page, setPage] = useState(opening);
  const [seat, setSeat] = useState(
    soleKeyboardSeat(reviewed.players) ?? pupilsOf(reviewed)[0] ?? 0,
  );
  const [watching, setWatching] = useState(FROM_THE_START);
  const { saves } = useSaves();
  const request = useMemo(() => saves && coach.reviewRequest(saves), [coach, saves]);
  const { result: review, progress = 0 } = useJob('review', request);
  const puzzles = useMemo(
    () => (review && page === 'retry' ? coach.puzzles(review, [seat]) : null),
    [coach, review, page, seat],
  );
  useBookmark(showing ? null : { screen: 'replay', id: reviewed.id });

  const onClose = (): void => setPage('summary');
  if (page === 'summary')
    return <SummaryPage {...{ reviewed, review, progress, seat, setSeat, setPage }} />;
  if (page === 'moves')
    return <MovesPage {...{ coach, review, seat, watching, setWatching, showing, onClose }} />;
  const retry = { title: 'Try again', onClose };
  if (puzzles?.length) return <Puzzles {...retry} puzzles={puzzles} total={puzzles.length} />;
  return <PuzzleNotice {...retry}>{puzzles ? NOTHING_TO_RETRY : undefined}</PuzzleNotice>;
}

/** Opens the review of a saved game, or says why it has none. */
export function useOpenReview(): (id: string) => void {
  const games = useGames();
  const { open } = useScreens();
  const { tell } = useAsk();
  return (id) => {
    const finished = games.finished(id);
    if (finished.ok) open(<ReviewScreen reviewed={finished.value} />);
    else tell('Cannot review')(finished.error);
  };
}
