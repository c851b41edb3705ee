import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { presetOf } from '../../../game/presets.js';
import { ownName } from '../../../session/settings.js';
import { latestToReview, skillTrend, type SkillTrend } from '../../../session/skill-trend.js';
import {
  personalRecords,
  TREND_GAMES,
  type Skills,
  type Stats,
  type Totals,
} from '../../../session/stats.js';
import { describeCommonest } from '../../../text/coach/reasons.js';
import { tallyUncounted } from '../../../text/reading.js';
import { NO_STATS, recordFigures, subjectOf, type Subject } from '../../../text/records.js';
import { rulesTitle, summarizeRules } from '../../../text/rules.js';
import { allOf, count } from '../../../text/words.js';
import { backAction, mainAction } from '../../actions.js';
import { useGames, useSettings } from '../../context.js';
import {
  Columns,
  Dialog,
  Facts,
  Gap,
  Menu,
  Optional,
  Panel,
  Paragraph,
  useMenu,
  useScreens,
} from '../../kit/index.js';
import { COACH_AT_WORK } from '../game/coach-note.js';
import { HidingScreen } from './hiding-screen.js';
import { RecordsPage, type TabProps } from './page.js';

/** The skill in the latest games. It fills in as they are reviewed, the latest first. */
function useSkillTrend(totals: Totals): { trend: SkillTrend | null; isDone: boolean } {
  const games = useGames();
  const [known, setKnown] = useState<ReturnType<typeof useSkillTrend>>({
    trend: null,
    isDone: false,
  });
  useEffect(() => {
    const dropped = new AbortController();
    const show = (isDone: boolean) => (skills: Skills) =>
      setKnown({ trend: skillTrend(totals, skills), isDone });
    const options = { signal: dropped.signal, onProgress: show(false) };
    games
      .skills(latestToReview([totals], TREND_GAMES), options)
      .then(show(true), (error: unknown) => {
        if (!dropped.signal.aborted) throw error;
      });
    return () => dropped.abort();
  }, [games, totals]);
  return known;
}

function Skill({ totals, subject }: { totals: Totals; subject: Subject }): ReactElement {
  const { trend, isDone } = useSkillTrend(totals);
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

function Figures({ totals, subject }: { totals: Totals | Stats; subject: Subject }): ReactElement {
  return (
    <Columns>
      <Panel title="Results" rank="main">
        <Facts facts={recordFigures(totals)} />
      </Panel>
      <Panel title="Aim">
        <Skill {...{ totals, subject }} />
      </Panel>
    </Columns>
  );
}

const describeGames = ({ games, rules }: Stats): string =>
  `${count(games, 'game')} of ${rulesTitle(rules)}`;

/** One person's record under each set of rules. */
function ByRules({ records, subject }: { records: Stats[]; subject: Subject }): ReactElement {
  const { open, back } = useScreens();
  const menu = useMenu(records, {
    onPick: (stats) => open(<HidingScreen {...{ stats, subject }} />),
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
      <Figures key={menu.chosen} totals={stats} subject={subject} />
    </Dialog>
  );
}

/** One summary for each person, the player's own first. */
export function StatsPage({ tabs, listings, games, remark }: TabProps): ReactElement {
  const { open } = useScreens();
  const name = ownName(useSettings());
  const people = useMemo(() => personalRecords(games, name), [games, name]);
  const menu = useMenu(people);
  const person = people[menu.chosen];
  const caption = tallyUncounted(listings);
  if (!person) {
    return (
      <RecordsPage {...{ tabs, caption }}>
        <Paragraph>{remark ?? NO_STATS}</Paragraph>
      </RecordsPage>
    );
  }
  const subject = subjectOf(person.player, name, people);
  const byRules = mainAction('by rules', () =>
    open(<ByRules records={person.byRules} subject={subject} />),
  );
  return (
    <RecordsPage {...{ tabs, caption }} actions={[...menu.actions, byRules]}>
      <Menu
        {...menu}
        row={({ player, byRules }) => ({
          label: subjectOf(player, name, people).name,
          detail: allOf(byRules.map(describeGames)),
        })}
      />
      <Gap />
      <Figures key={person.player} totals={person.overall} subject={subject} />
    </RecordsPage>
  );
}
