import type { ReactElement } from 'react';
import type { GameReview } from '../../../ai/coach/game-review.js';
import { emptyDraft } from '../../../game/fleet.js';
import { isAtKeyboard } from '../../../game/player.js';
import { other } from '../../../game/seat.js';
import { soleKeyboardSeat } from '../../../session/match/view.js';
import { describeSurvival } from '../../../text/coach/fleet.js';
import { describeHeadline, describeSkills, describeTitle } from '../../../text/coach/summary.js';
import { describeVerdict } from '../../../text/network.js';
import type { Action } from '../../actions.js';
import { watersOf } from '../../board/waters.js';
import {
  Filler,
  Gap,
  GridScreen,
  Line,
  Menu,
  Optional,
  Paragraph,
  Progress,
  useMenu,
  useScreens,
} from '../../kit/index.js';
import { toneOf } from '../../theme/tones.js';
import { Remarks } from '../game/coach-note.js';
import { COACH_HELP, useLeaving, type PageProps } from './page.js';

/** One thing done well, one to do next time, both skills, and how well the fleet was hidden. */
function Notes({
  coach,
  review,
  state: { seat },
}: PageProps & { review: GameReview }): ReactElement {
  const { reviewed } = coach;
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
export function SummaryPage(props: PageProps): ReactElement {
  const { coach, review, progress, state, dispatch } = props;
  const { reviewed } = coach;
  const { game, players, verdict } = reviewed;
  const { seat } = state;
  const hasMistakes = review?.players[seat].shots.some(({ reason }) => reason) ?? true;
  const canRetry = isAtKeyboard(players[seat]) && hasMistakes;
  const retry = { keys: ['2', 't'], label: 'Try your mistakes again', page: 'retry' } as const;
  const watch = {
    keys: ['1', 'right', 'l'],
    label: 'Watch the game again',
    page: 'moves',
  } as const;
  const ways = (canRetry ? [retry, watch] : [watch]).map(({ page, ...way }) => ({
    ...way,
    run: () => dispatch({ type: 'open', page }),
  }));
  const menu = useMenu(ways, { onPick: ({ run }) => run() });
  const actions: Action[] = [
    ...menu.actions,
    {
      keys: ['tab'],
      label: players[other(seat)].name,
      when: players.every(isAtKeyboard),
      run: () => dispatch({ type: 'other-player' }),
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
      {review ? (
        <Notes {...props} review={review} />
      ) : (
        <Progress label="Reviewing:" share={progress} />
      )}
      <Gap />
      <Filler />
      <Menu {...menu} row={({ label }) => ({ label })} />
    </GridScreen>
  );
}
