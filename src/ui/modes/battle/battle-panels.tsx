import { memo, type ReactElement } from 'react';
import { formatCell } from '../../../game/cell.js';
import { scoreOf } from '../../../game/chart.js';
import { weaponsOf } from '../../../game/rules.js';
import { other, type Seat } from '../../../game/seat.js';
import { CHARGES, STRIKE_CELLS } from '../../../game/weapons.js';
import { isAuditDue, soleKeyboardSeat, type MatchView } from '../../../session/match/view.js';
import type { GameAndPlayers } from '../../../text/battle.js';
import { describeOwnResult } from '../../../text/coach/result.js';
import { pupilsOf } from '../../../text/coach/summary.js';
import { describeRematchOffer, describeVerdict, describeWait } from '../../../text/network.js';
import { WEAPON_WORDS } from '../../../text/weapons.js';
import { capitalized } from '../../../text/words.js';
import type { Hand } from '../../board/aim.js';
import { arming, type Aiming } from '../../board/use-aim.js';
import { Gap, Gauges, Headings, howTo, Latest, nameOf, Panel, Paragraph } from '../../kit/index.js';
import { CoachNote } from '../../screens/game/coach-note.js';
import { ResultCard } from '../../screens/game/result-card.js';
import { SeriesLine } from '../../screens/game/series-line.js';
import { SHOT_TONES, toneOf } from '../../theme/tones.js';

interface SeatProps extends GameAndPlayers {
  readonly seat: Seat;
}

/** A button for each weapon, both players' charge, and then a missile's directions. */
export function Weapons({ game, players, seat, aim }: SeatProps & { aim: Aiming }): ReactElement {
  const { armed } = aim.input.hand;
  const wares = weaponsOf(game.rules).map((weapon) => {
    const isChosen = armed?.weapon === weapon;
    const action = { ...arming(weapon), run: () => aim.arm(isChosen ? null : weapon) };
    return { name: capitalized(weapon), price: CHARGES[weapon], isChosen, action };
  });
  const purses = (game.solo ? [seat] : [seat, other(seat)]).map((one) => ({
    name: players[one].name,
    tone: toneOf(one),
    amount: game.charge[one],
  }));
  return (
    <>
      <Gauges title="Charge" {...{ wares, purses }} />
      {armed?.weapon === 'missile' && (
        <Headings chosen={armed.direction} onPick={(heading) => aim.arm('missile', heading)} />
      )}
    </>
  );
}

/** What the weapon in hand is good for, and what it wants next. */
export function describeArmed({ armed, marks }: Hand): string | null {
  if (!armed) return null;
  const next = {
    strike: `Choose cell ${marks.length + 1} of ${STRIKE_CELLS}.`,
    bomb: 'Choose where it falls.',
    missile: howTo({
      keys: `Press ${nameOf(arming('missile'))} for another direction.`,
      touch: 'The arrows turn it.',
    }),
  };
  return `Good for ${WEAPON_WORDS[armed.weapon].goodFor}. ${next[armed.weapon]}`;
}

/** Each player's latest shots, with those of `seat` on the left. */
export const ShotsPanel = memo(function ShotsPanel(props: SeatProps): ReactElement {
  const { game, players, seat } = props;
  const lists = [seat, other(seat)].map((one) => ({
    heading: { text: players[one].name, tone: toneOf(one), isBold: true },
    items: game.charts[one].shots.map(({ cell, result }) => ({
      text: `${formatCell(cell).padEnd(4)}${result}`,
      tone: SHOT_TONES[result],
    })),
  }));
  return (
    <Panel title="Shots" rank="spare">
      <Latest lists={lists} />
    </Panel>
  );
});

/** What a network game adds to its result. */
export function Epilogue({ view }: { readonly view: MatchView }): ReactElement | null {
  const { remote, players } = view;
  if (!remote?.verdict) return null;
  if (isAuditDue(view)) return <Paragraph tone="dim">Checking the other fleet…</Paragraph>;
  const { verdict, rematch } = remote;
  return (
    <>
      <Paragraph tone={verdict.kind === 'verified' ? 'good' : 'bad'}>
        {describeVerdict(players, verdict)}
      </Paragraph>
      <Paragraph tone="accent" isBold>
        {rematch && (rematch === 'asked' ? describeWait(view) : describeRematchOffer(players))}
      </Paragraph>
    </>
  );
}

interface BattleCardProps {
  readonly view: MatchView;
  readonly note: string | null | undefined;
}

/** A win, a loss or a draw, and the coach's word for each person here. */
export function BattleCard({ view, note }: BattleCardProps): ReactElement {
  const winner = view.game.outcome?.winner ?? null;
  const seat = soleKeyboardSeat(view.players) ?? winner ?? 0;
  const won = scoreOf(view.game.charts[seat]).hits > 0 ? 'won' : 'won-with-no-hit';
  return (
    <ResultCard result={winner === null ? 'drawn' : winner === seat ? won : 'lost'}>
      <Gap />
      <Paragraph isBold isCentered>
        {describeOwnResult(view)}
      </Paragraph>
      <SeriesLine view={view} />
      <Paragraph tone="good" isCentered>
        {note}
      </Paragraph>
      <Gap />
      {pupilsOf(view).map((pupil) => (
        <CoachNote key={pupil} view={view} seat={pupil} />
      ))}
    </ResultCard>
  );
}
