import { useMemo, useState, type ReactElement } from 'react';
import { clamp } from '../../../game/clamp.js';
import {
  campaignProgressOf,
  whyShut,
  type CampaignProgress,
  type StageProgress,
} from '../../../session/modes/campaign/progress.js';
import { STAGES, type Stage } from '../../../session/modes/campaign/stages.js';
import { STARS } from '../../../session/modes/campaign/stars.js';
import { SCRIPTS } from '../../../text/modes/campaign-cast.js';
import {
  ALL_STARS,
  describeNextRank,
  describeRecord,
  stageTitle,
} from '../../../text/modes/campaign.js';
import { ANY_WAY, backAction, mainAction, quitAction, stepOf, type Action } from '../../actions.js';
import { useGames } from '../../context.js';
import { useAsk } from '../../hooks/use-ask.js';
import { useOpenGame } from '../../hooks/use-open-game.js';
import { useSaves } from '../../hooks/use-saves.js';
import {
  Illustrated,
  Lines,
  Panel,
  Passage,
  Phrases,
  RouteMap,
  Screen,
  useBookmark,
  useScreens,
  type Piece,
} from '../../kit/index.js';
import { silhouette } from '../../theme/art.js';
import { ISLANDS } from './islands.js';
import { endingPages, goalLines, starMark } from './pages.js';
import { PORTRAITS } from './portraits.js';
import { Story } from './story.js';

function describeStage(progress: CampaignProgress, one: StageProgress): Piece[] {
  const { stage, open, stars } = one;
  if (!open) return [{ text: whyShut(progress, stage), tone: 'dim' }];
  const { brings } = SCRIPTS[stage.id];
  const record = describeRecord(one);
  return [
    { text: stage.name, tone: 'player2', isBold: true },
    { text: `Coming up: ${brings}.` },
    ...goalLines(stage, stars),
    ...(record ? [{ text: record }] : []),
  ];
}

export function Ending({ onEnd }: { readonly onEnd: () => void }): ReactElement {
  const { saves } = useSaves();
  const { quit } = useScreens();
  return (
    <Story
      pages={endingPages(saves && campaignProgressOf(saves))}
      finish={{ label: 'map', run: onEnd }}
      actions={[backAction(onEnd, 'skip'), quitAction(quit)]}
    />
  );
}

/** The map, where a stage is chosen. It is drawn at once, and its stars follow the saves. */
export function MapScreen({ first }: { readonly first?: Stage }): ReactElement {
  const { campaign } = useGames().modes;
  const { open, back, quit } = useScreens();
  const openGame = useOpenGame();
  const { tell } = useAsk();
  const { saves, remark } = useSaves();
  const progress = useMemo(() => campaignProgressOf(saves ?? []), [saves]);
  const [picked, pick] = useState(first?.number);
  useBookmark({ screen: 'campaign' });
  const chosen = progress.stages[(picked ?? progress.next.number) - 1]!;
  const { stage } = chosen;

  // The key may come before the saves have said which stage is next.
  const sail = (): void =>
    openGame(
      (index) => campaign.open(campaignProgressOf(index), picked ? stage : undefined),
      tell('Campaign'),
    );

  const canSail = chosen.open || !saves;
  const step = (key: string): void =>
    pick(clamp(stage.number + stepOf(key).col + stepOf(key).row, 1, STAGES.length));
  const actions: Action[] = [
    { keys: ANY_WAY, label: 'stage', isForKeys: true, run: step },
    { ...mainAction(chosen.unfinished ? 'carry on' : 'set sail', sail), when: canSail },
    {
      keys: ['e', '1'],
      label: 'ending',
      when: progress.stages.at(-1)!.wins > 0,
      run: () => open(<Ending onEnd={back} />),
    },
    backAction(back, 'home'),
    quitAction(quit),
  ];
  const stops = useMemo(
    () =>
      progress.stages.map(({ stage, open, stars }) => ({
        island: ISLANDS[stage.id],
        isOpen: open,
        marks: STARS.map((star) => starMark(stars, star)).join(''),
      })),
    [progress],
  );
  const standing = [
    progress.rank.name,
    `★ ${progress.stars} of ${ALL_STARS}`,
    describeNextRank(progress),
  ];
  const portrait = PORTRAITS[stage.id];
  return (
    <Screen actions={actions}>
      <Phrases
        phrases={remark ? [remark] : ['CAMPAIGN', ...standing.filter(Boolean)]}
        tone="accent"
        isBold
      />
      <RouteMap
        stops={stops}
        chosen={stage.number - 1}
        onStop={(at) => (at === stage.number - 1 && canSail ? sail() : pick(at + 1))}
      />
      <Panel rank="main" title={stageTitle(stage)}>
        <Illustrated art={chosen.open ? portrait : silhouette(portrait)} isAside>
          <Lines least={6}>
            <Passage pieces={saves ? describeStage(progress, chosen) : []} />
          </Lines>
        </Illustrated>
      </Panel>
    </Screen>
  );
}
