import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { cellAt, formatCell } from '../../../game/cell.js';
import { presetOf } from '../../../game/presets.js';
import { ownName } from '../../../session/settings.js';
import { latestToReview, skillTrend } from '../../../session/skill-trend.js';
import {
  personalRecords,
  TREND_GAMES,
  type Skills,
  type Stats,
  type Totals,
} from '../../../session/stats.js';
import { describeCommonest } from '../../../text/coach/reasons.js';
import { describeNoStats, recordFigures, subjectOf, type Subject } from '../../../text/records.js';
import { rulesTitle, summarizeRules } from '../../../text/rules.js';
import { allOf, count, percent } from '../../../text/words.js';
import { backAction, mainAction, quitAction } from '../../actions.js';
import { Waters } from '../../board/waters.js';
import { useGames, useSettings } from '../../context.js';
import {
  Columns,
  Dialog,
  Facts,
  Gap,
  GridScreen,
  Line,
  lookingAt,
  Menu,
  Optional,
  Panel,
  Paragraph,
  ShadeKey,
  useGridInput,
  useMenu,
  useScreens,
} from '../../kit/index.js';
import { COACH_AT_WORK } from '../game/coach-note.js';
import { EmptyPage, RecordsPage, type TabProps } from './page.js';

interface RecordProps<Kind extends Totals = Totals> {
  readonly record: Kind;
  readonly subject: Subject;
}

/** The skill in the latest games. It fills in as they are reviewed, the latest first. */
function Skill({ record, subject }: RecordProps): ReactElement {
  const games = useGames();
  const [{ skills, isDone }, setKnown] = useState({ skills: new Map() as Skills, isDone: false });
  useEffect(() => {
    const dropped = new AbortController();
    const show = (isDone: boolean) => (skills: Skills) => setKnown({ skills, isDone });
    const options = { signal: dropped.signal, onProgress: show(false) };
    games
      .skills(latestToReview([record], TREND_GAMES), options)
      .then(show(true), (error: unknown) => {
        if (!dropped.signal.aborted) throw error;
      });
    return () => dropped.abort();
  }, [games, record]);
  const trend = skillTrend(record, skills);
  if (!trend) {
    return (
      <Paragraph tone="dim">
        {isDone ? 'A longer game earns a skill score.' : COACH_AT_WORK}
      </Paragraph>
    );
  }
  const scores = trend.games.map(({ score }) => Math.round(score)).reverse();
  return (
    <>
      <Paragraph tone="good" isBold>
        {`${subject.whose} skill: ${Math.round(trend.mean)} out of 100${isDone ? '' : '…'}`}
      </Paragraph>
      <Optional>
        <Paragraph tone="dim">
          {scores.length > 1 && `Latest first: ${scores.join(', ')}.`}
        </Paragraph>
      </Optional>
      <Gap />
      <Optional>
        <Paragraph>{describeCommonest(trend)}</Paragraph>
      </Optional>
    </>
  );
}

function Figures({ record, subject }: RecordProps): ReactElement {
  return (
    <Columns>
      <Panel title="Results" rank="main">
        <Facts facts={recordFigures(record)} />
      </Panel>
      <Panel title="Aim">
        <Skill {...{ record, subject }} />
      </Panel>
    </Columns>
  );
}

/** How often each cell held one of a player's ships. */
function HidingScreen({ record, subject }: RecordProps<Stats>): ReactElement {
  const { back, quit } = useScreens();
  const { rules, hiding, games } = record;
  const shares = hiding.flat();
  const favourite = cellAt(rules, shares.indexOf(Math.max(...shares)));
  const input = useGridInput(rules, favourite, null);
  const { cursor } = input;
  const share = hiding[cursor.row]![cursor.col]!;
  const held = `${Math.round(share * games)} of ${count(games, 'game')} (${percent(share)})`;
  return (
    <GridScreen
      title={[`${subject.whose} hiding places`]}
      grids={[{ waters: new Waters(rules).withHeat(shares), title: rulesTitle(rules) }]}
      input={input}
      use={{ ...lookingAt(rules, input), moving: { label: 'look' } }}
      actions={[backAction(back), quitAction(quit)]}
      status={<Line>{`A ship on ${formatCell(cursor)}: ${held}`}</Line>}
      aside={<ShadeKey />}
    >
      <Paragraph isBold>{`Where ${subject.hides} ships`}</Paragraph>
      <Gap />
      <Optional>
        <Paragraph tone="dim">
          Each cell shows how often it held a ship. A rival who knows the favourite cells fires at
          them first, so it pays to vary them.
        </Paragraph>
      </Optional>
    </GridScreen>
  );
}

const describeGames = ({ games, rules }: Stats): string =>
  `${count(games, 'game')} of ${rulesTitle(rules)}`;

/** One person's record under each set of rules. */
function ByRules({ records, subject }: { records: Stats[]; subject: Subject }): ReactElement {
  const { open, back } = useScreens();
  const menu = useMenu(records, {
    onPick: (record) => open(<HidingScreen {...{ record, subject }} />),
    verb: () => 'hiding places',
    hasPreview: true,
  });
  const stats = records[menu.chosen]!;
  const { rules } = stats;
  return (
    <Dialog
      title={`${subject.whose} games, by their rules`}
      size="wide"
      actions={[...menu.actions, backAction(back)]}
    >
      <Menu {...menu} row={(one) => ({ label: describeGames(one) })} />
      <Paragraph tone="dim">{presetOf(rules) === 'custom' && summarizeRules(rules)}</Paragraph>
      <Gap />
      <Figures key={menu.chosen} record={stats} subject={subject} />
    </Dialog>
  );
}

/** One summary for each person, the player's own first. */
export function StatsPage(page: TabProps): ReactElement {
  const { games } = page;
  const { open } = useScreens();
  const name = ownName(useSettings());
  const people = useMemo(() => personalRecords(games, name), [games, name]);
  const menu = useMenu(people);
  const person = people[menu.chosen];
  if (!person) return <EmptyPage {...page}>{describeNoStats(games)}</EmptyPage>;
  const subject = subjectOf(person.player, name, people);
  const byRules = mainAction('by rules', () =>
    open(<ByRules records={person.byRules} subject={subject} />),
  );
  return (
    <RecordsPage {...page} actions={[...menu.actions, byRules]}>
      <Menu
        {...menu}
        row={({ player, byRules }) => ({
          label: subjectOf(player, name, people).name,
          detail: allOf(byRules.map(describeGames)),
        })}
      />
      <Gap />
      <Figures key={person.player} record={person.overall} subject={subject} />
    </RecordsPage>
  );
}
