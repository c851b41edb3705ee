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
import { sailingAmong, voyagesAmong, type Voyage } from '../../../session/modes/voyage/voyages.js';
import { SCRIPTS } from '../../../text/modes/campaign-cast.js';
import {
  ALL_STARS,
  describeNextRank,
  describeRecord,
  stageTitle,
} from '../../../text/modes/campaign.js';
import {
  describeBest,
  describeVoyageScore,
  VOYAGE_FORM,
  VOYAGE_RULES_TOLD,
} from '../../../text/modes/voyage.js';
import { ANY_WAY, backAction, mainAction, quitAction, stepOf, type Action } from '../../actions.js';
import { useGames } from '../../context.js';
import { voyageFromForm } from '../../forms/start.js';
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
import { StartForm } from '../../screens/setup.js';
import { silhouette } from '../../theme/art.js';
import { OPEN_SEA, STRANGER } from '../voyage/portraits.js';
import { ISLANDS } from './islands.js';
import { PORTRAITS } from './portraits.js';
import { endingPages, goalLines, starMark, Story } from './story.js';

/** The stop after the last stage, where the voyage begins. */
const SEA = STAGES.length + 1;

function describeStage(progress: CampaignProgress, one: StageProgress): Piece[] {
  const { stage, open, stars } = one;
  if (!open) return [{ text: whyShut(progress, stage), tone: 'dim' }];
  return [
    { text: stage.name, tone: 'player2', isBold: true },
    { text: `Coming up: ${SCRIPTS[stage.id].brings}.` },
    ...goalLines(stage, stars),
    { text: describeRecord(one) },
  ];
}

function describeSea(voyages: readonly Voyage[]): Piece[] {
  const sailing = sailingAmong(voyages);
  return [
    { text: 'The voyage', tone: 'player2', isBold: true },
    ...VOYAGE_RULES_TOLD.map((text) => ({ text })),
    {
      text: sailing ? `Voyage ${sailing.number}: ${describeVoyageScore(sailing)}` : '',
      tone: 'accent',
    },
    { text: describeBest(voyages), tone: 'accent' },
  ];
}

/** Leaves for the map, with that stop chosen, or else the next stage to play. */
export function useMap(): (stop?: Stage | 'sea') => void {
  const { home, open } = useScreens();
  return (stop) => {
    home();
    open(<MapScreen first={stop} />);
  };
}

export function Ending({ onEnd }: { readonly onEnd: () => void }): ReactElement {
  const toMap = useMap();
  const { saves } = useSaves();
  const { quit } = useScreens();
  return (
    <Story
      pages={endingPages(saves)}
      finish={{ label: 'open sea', run: () => toMap('sea') }}
      actions={[backAction(onEnd, 'skip'), quitAction(quit)]}
    />
  );
}

/** The map, where a stage is chosen. It is drawn at once, and its stars follow the saves. */
export function MapScreen({ first }: { readonly first?: Stage | 'sea' }): ReactElement {
  const { campaign, voyage } = useGames().modes;
  const { open, openDialog, back, quit } = useScreens();
  const openGame = useOpenGame();
  const { tell } = useAsk();
  const { saves, remark } = useSaves();
  const progress = useMemo(() => campaignProgressOf(saves ?? []), [saves]);
  const [picked, pick] = useState(first === 'sea' ? SEA : first?.number);
  useBookmark({ screen: 'campaign' });
  const voyages = voyagesAmong(saves ?? []);
  const number = picked ?? progress.next.number;
  const chosen = progress.stages[number - 1];

  // The key may come before the saves have said which stage is next.
  const sail = (): void =>
    openGame(
      (index) =>
        chosen
          ? campaign.open(campaignProgressOf(index), picked ? chosen.stage : undefined)
          : voyage.open(index),
      tell('Campaign'),
    );

  const canSail = chosen?.open !== false || !saves;
  const step = (key: string): void =>
    pick(clamp(number + stepOf(key).col + stepOf(key).row, 1, SEA));
  const isWaiting = chosen ? chosen.unfinished : sailingAmong(voyages);
  const byNumber = (
    <StartForm form={VOYAGE_FORM} verb="set sail" start={voyageFromForm} initial={{}} />
  );
  const actions: Action[] = [
    { keys: ANY_WAY, label: 'stage', isForKeys: true, run: step },
    { ...mainAction(isWaiting ? 'carry on' : 'set sail', sail), when: canSail },
    { keys: ['v', '2'], label: 'open sea', when: number !== SEA, run: () => pick(SEA) },
    { keys: ['n', '3'], label: 'by number', when: number === SEA, run: () => openDialog(byNumber) },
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
    () => [
      ...progress.stages.map(({ stage, open, stars }) => ({
        island: ISLANDS[stage.id],
        label: `${stage.number}`,
        name: `Stage ${stage.number}`,
        isOpen: open,
        marks: STARS.map((star) => starMark(stars, star)).join(''),
      })),
      { island: OPEN_SEA, label: 'Sea', name: 'The open sea', isOpen: true, marks: '' },
    ],
    [progress],
  );
  const standing = [
    progress.rank.name,
    `★ ${progress.stars} of ${ALL_STARS}`,
    describeNextRank(progress),
  ];
  const portrait = chosen ? PORTRAITS[chosen.stage.id] : STRANGER;
  const words = chosen ? describeStage(progress, chosen) : describeSea(voyages);
  return (
    <Screen actions={actions}>
      <Phrases
        phrases={remark ? [remark] : ['CAMPAIGN', ...standing.filter(Boolean)]}
        tone="accent"
        isBold
      />
      <RouteMap
        stops={stops}
        chosen={number - 1}
        onStop={(at) => (at === number - 1 && canSail ? sail() : pick(at + 1))}
      />
      <Panel rank="main" title={chosen ? stageTitle(chosen.stage) : 'The open sea'}>
        <Illustrated art={chosen?.open ? portrait : silhouette(portrait)} isAside>
          <Lines least={6}>
            <Passage pieces={saves ? words : []} />
          </Lines>
        </Illustrated>
      </Panel>
    </Screen>
  );
}
