import { CHARGES } from '../../game/weapons.js';
import type { StageId } from '../../session/modes/campaign/stages.js';
import type { Letters } from '../../session/settings.js';

/** What has just happened, as the player sees it, for an enemy to remark on. */
export type Cue = 'hello' | 'hit' | 'drought' | 'sank' | 'lost-ship' | 'last-ship' | 'won' | 'lost';

/** The hint before the battle, and the truth after it. */
interface HabitWords {
  readonly rumour: string;
  /** The rumour in one line of the narrowest screen, to keep in view in battle. */
  readonly gist: string;
  readonly truth: string;
}

/** All the words of a stage. */
export interface Script {
  readonly title: string;
  /** What is new here, in a few words. */
  readonly brings: string;
  /** Who the enemy is. */
  readonly character: string;
  /** The one thing to learn here. */
  readonly lesson: string;
  /** For a player who is stuck, where there is no habit to explain. */
  readonly advice?: string;
  readonly habit?: HabitWords;
  /** The same where letters label the rows, which turns the grid, if that makes a difference. */
  readonly turnedHabit?: HabitWords;
  /** Each fits a line of the narrowest screen, and is said once in a game at most. */
  readonly lines: Readonly<Record<Cue, readonly string[]>>;
  /** What has become of the enemy by the ending. */
  readonly epilogue: string;
}

export const PROLOGUE =
  'Admiral Iron has stolen the lamp from your lighthouse, and wears it as a hat. Go and fetch it back.';

export const SCRIPTS: Record<StageId, Script> = {
  patrol: {
    title: 'The Sleepy Patrol',
    brings: 'the basics',
    character: 'Forty Winks guards the harbour mouth, mostly with his eyes shut.',
    lesson:
      'Hide your three ships, then find his. Ships never touch, even at a corner. A hit lets you fire again.',
    advice: 'After a hit, fire next to it until that ship sinks. Then skip the water around it.',
    lines: {
      hello: ['Halt. Who goes... zzz.'],
      hit: ['Mmf. Five more minutes.'],
      drought: ['Splash, splash. So soothing.'],
      sank: ['Was that one of mine?'],
      'lost-ship': ['Oh! Did I do that?', 'I was only stretching.'],
      'last-ship': ['Not that one! My bed is on it!'],
      won: ['Off you go, then. Quietly, please.'],
      lost: ['I dreamt that I won. Oh. I did.'],
    },
    epilogue: 'Forty Winks is the new lighthouse keeper. He says that he is only resting his eyes.',
  },
  crab: {
    title: 'The Rock Pools',
    brings: 'rumours',
    character: 'Barnacle Bess has never gone straight at anything in her life.',
    lesson: 'Most enemies have a habit. Once you know where one hides, fire there first.',
    habit: {
      rumour: 'Bess is afraid of deep water, and always keeps one claw on the shore.',
      gist: 'One claw on the shore.',
      truth: 'Bess lays her ships along the edges of the grid.',
    },
    lines: {
      hello: ['Mind your toes, dearie.'],
      hit: ['Oi! I had just polished that.'],
      drought: ['Do keep looking out there.'],
      sank: ['Who has been telling tales?', 'Now I am properly crabby.'],
      'lost-ship': ['Snip!', 'And snap!'],
      'last-ship': ['I am not retreating. I am sidling.'],
      won: ['Cracked, by a soft-shelled sailor!'],
      lost: ['Come back when your shell is hard.'],
    },
    epilogue: 'Barnacle Bess once paddled out as far as her knees. All eight of them.',
  },
  trawler: {
    title: 'The Fishing Grounds',
    brings: 'hiding places',
    character: 'Old Plodder has fished here for sixty years, and has not had a new idea yet.',
    lesson:
      'Hide your ships where Plodder looks last. Here ships may touch, and a hit earns no extra shot.',
    habit: {
      rumour: 'Plodder reads the sea as he reads his newspaper, and seldom gets to the bottom.',
      gist: 'He seldom gets to the bottom.',
      truth: 'Plodder searches row by row from the top, so the bottom rows are the safest.',
    },
    turnedHabit: {
      rumour: 'Plodder reads the sea like a line of print, and seldom gets to the end of it.',
      gist: 'He seldom gets to the end.',
      truth: 'Plodder searches from left to right, so the far right is the safest.',
    },
    lines: {
      hello: ['All in good time. All in order.'],
      hit: ['That was not on the timetable.'],
      drought: ['No method, you young people.'],
      sank: ['I shall make a note of that.', 'I am running out of notebook.'],
      'lost-ship': ['In the net. Next.', 'Slow and steady, you see.'],
      'last-ship': ['I may have to consider hurrying.'],
      won: ['But I had not finished the page!'],
      lost: ['I get to everything in the end.'],
    },
    epilogue: 'Old Plodder reached the bottom of the page at last. He says that it ends well.',
  },
  herring: {
    title: 'Herring Narrows',
    brings: 'a crowded sea',
    character: 'King Herring has ten thousand subjects, who all agree with him at once.',
    lesson: 'This sea is crowded, and ships never touch. Every wreck clears the water around it.',
    habit: {
      rumour: 'Every fish in his kingdom must face the sunrise or the sunset.',
      gist: 'They face sunrise or sunset.',
      truth: 'All of his ships lie across, so after a hit, fire to the left or the right.',
    },
    turnedHabit: {
      rumour: 'Every fish in his kingdom must face the North Pole or the South.',
      gist: 'They face one of the Poles.',
      truth: 'All of his ships lie up and down, so after a hit, fire above or below it.',
    },
    lines: {
      hello: ['Kneel! Oh. Nobody here has knees.'],
      hit: ['We are not amused. Any of us.'],
      drought: ['Chasing red herrings, are we?'],
      sank: ['Close ranks! Eyes front!', 'Who is out of line back there?'],
      'lost-ship': ['A royal salute!', 'Applause, everybody. Together.'],
      'last-ship': ['Where has everybody gone?'],
      won: ['We are in a pickle.'],
      lost: ['Ten thousand fish cannot be wrong.'],
    },
    epilogue: 'King Herring now lets his subjects face any way they like. They all chose the same.',
  },
  octopus: {
    title: 'Inkwell Reef',
    brings: 'salvos',
    character: 'Captain Inkwell fires five guns at a time, and keeps three arms free for tea.',
    lesson:
      'You fire a salvo: one shot for each of your ships afloat. Every ship that you sink takes a shot from her.',
    habit: {
      rumour: 'She signs her map where a painter signs a picture, and never strays from her name.',
      gist: 'Where a painter signs.',
      truth: 'Her whole fleet keeps to the bottom right of the grid.',
    },
    lines: {
      hello: ['One shot at a time? How quaint.'],
      hit: ['You have made me spill my tea.'],
      drought: ['Not a blot on me.'],
      sank: ['No matter. I have other arms.', 'I am getting short-handed.'],
      'lost-ship': ['Crossed out.', 'Signed, sealed and sunk.'],
      'last-ship': ['This is my good teapot. Be careful.'],
      won: ['Hands up. This may take a moment.'],
      lost: ['Yours sincerely, the winner.'],
    },
    epilogue: 'Captain Inkwell is writing the story of your voyage, eight chapters at a time.',
  },
  penguins: {
    title: 'The Ice Floes',
    brings: 'the bomb',
    character: 'Major Waddle commands the smartest regiment at sea, and the coldest.',
    lesson: `Your first weapon! Each miss earns a charge, and ${CHARGES.bomb} buy a bomb, which hits a whole cross of cells.`,
    habit: {
      rumour: 'There is only one way for penguins to keep warm, and his ships do it too.',
      gist: 'How penguins keep warm.',
      truth: 'His ships huddle together. Once you have found one, the rest are close by.',
    },
    lines: {
      hello: ['Atten-shun! Stop that shivering!'],
      hit: ['Steady, lads. Nobody flap.'],
      drought: ['Cold. Colder. Freezing!'],
      sank: ['Budge up, there is a draught.', 'Who left that gap in the ranks?'],
      'lost-ship': ['Jolly good. Extra fish all round.', 'Put that one on ice.'],
      'last-ship': ['It is hard to huddle by oneself.'],
      won: ['Retreat! On your tummies, slide!'],
      lost: ['Dismissed. And tuck that shirt in.'],
    },
    epilogue: 'Major Waddle parades his regiment round the lamp each night, for the warmth.',
  },
  angler: {
    title: 'The Midnight Deep',
    brings: 'one-cell ships',
    character: 'Lantern Jack is all smile. It goes most of the way round.',
    lesson:
      'There are ten ships, and four are a single cell. No search is sure to find those, so hide yours well.',
    habit: {
      rumour:
        'Jack hangs his lantern in the very heart of the deep, and hunts where it is brightest.',
      gist: "He hunts in the deep's heart.",
      truth: 'Jack searches from the middle outwards, so the edges are the safest.',
    },
    lines: {
      hello: ['Come closer. See the pretty light.'],
      hit: ['Ooh. This one bites back.'],
      drought: ['Dark down here, is it not?'],
      sank: ['Plenty more where that was.', 'You see too well for my liking.'],
      'lost-ship': ['A nibble.', 'Crunchy. Is there any more?'],
      'last-ship': ['Lights out. Now find me.'],
      won: ['Mine is not the lamp you want. Go!'],
      lost: ['Do drop in for dinner again.'],
    },
    epilogue: 'Lantern Jack stands in when the lamp is cleaned. Ships give him plenty of room.',
  },
  waterspout: {
    title: 'The Wide Ocean',
    brings: 'a race for hits',
    character: 'Madam Twirl began one waltz in a gale, years ago, and has yet to finish it.',
    lesson:
      'This sea is too big to search, so guess well. The most hits in 30 turns wins, unless a fleet sinks sooner.',
    habit: {
      rumour: 'However large the ballroom, Madam Twirl must be the centre of attention.',
      gist: 'The centre of attention.',
      truth: 'Her fleet keeps to the middle of the ocean, from G7 to N14.',
    },
    lines: {
      hello: ['Thirty bars, darling. Keep up!'],
      hit: ['You trod on my foot!'],
      drought: ['Why so shy? Come and dance.'],
      sank: ['You are spoiling my figure.', 'I am supposed to be leading!'],
      'lost-ship': ['Swept off your feet!', 'And turn, and dip, and sink.'],
      'last-ship': ['I feel a little giddy.'],
      won: ['I think I shall sit this one out.'],
      lost: ['No applause, please. Oh, go on.'],
    },
    epilogue: 'Madam Twirl turns the lamp. It has never gone round so beautifully, or so fast.',
  },
  narwhal: {
    title: 'Needle Sound',
    brings: 'the missile',
    character: 'Sir Lancet is a perfect knight, and always comes straight to the point.',
    lesson: `A new weapon! For ${CHARGES.missile} charges, a missile flies along a row or a column until it hits a ship.`,
    habit: {
      rumour: 'His ships point as true as compass needles, and keep well clear of either bank.',
      gist: 'Compass needles, off the banks.',
      truth:
        'His ships lie up and down in columns C to H, so a missile along a row often meets one.',
    },
    turnedHabit: {
      rumour: 'His ships lie as level as lances, and keep well clear of either bank.',
      gist: 'Level lances, off the banks.',
      truth: 'His ships lie across in rows C to H, so a missile down a column often meets one.',
    },
    lines: {
      hello: ['On guard! Mind the horn.'],
      hit: ['A touch! I do confess it.'],
      drought: ['You seem to be missing the point.'],
      sank: ['Well struck, upon my honour.', 'It is merely a scratch. A deep one.'],
      'lost-ship': ['Have at you!', 'Skewered, I regret to say.'],
      'last-ship': ['A knight does not turn. He cannot.'],
      won: ['I yield. Your point is taken.'],
      lost: ['Bravely fought. Shall we again?'],
    },
    epilogue: 'Sir Lancet has sworn to guard the lamp for ever. He also spikes the harbour litter.',
  },
  ghost: {
    title: 'The Ship Graveyard',
    brings: 'hidden wrecks',
    character: 'Pale Molly sank two hundred years ago, and has not let it slow her down.',
    lesson: 'Fog! You hear which ship has sunk, but must work out for yourself where it lay.',
    habit: {
      rumour: 'There is a curse on Molly: not one plank of hers may ever touch the land.',
      gist: 'She may never touch land.',
      truth: 'None of her ships touches an edge of the grid, so skip the outer ring.',
    },
    lines: {
      hello: ['Stay a while. Everybody does.'],
      hit: ['Oh! I actually felt that.'],
      drought: ['Straight through me, every time.'],
      sank: ['Sunk again. One gets used to it.', 'That takes me back.'],
      'lost-ship': ['Welcome to the family.', 'I have kept a berth for that one.'],
      'last-ship': ['I am a shadow of myself.'],
      won: ['Light the lamp. I would like to see.'],
      lost: ['Boo, I believe, is the word.'],
    },
    epilogue: 'Pale Molly saw the light, which broke her curse. She docked two hundred years late.',
  },
  whale: {
    title: 'The Storm Road',
    brings: 'the strike',
    character: 'Old Thunder is so large that he has weather of his own.',
    lesson: `The whole arsenal! For ${CHARGES.strike} charges, a strike fires at any three cells. Spend now, or save for more?`,
    habit: {
      rumour: 'He ran aground once, as a calf, and will try anywhere else before the shallows.',
      gist: 'He tries the shallows last.',
      truth: 'Old Thunder searches the edges last, so a ship laid along one lasts longest.',
    },
    lines: {
      hello: ['I thought I felt a small boat.'],
      hit: ['Was that rain?'],
      drought: ['And I am not a small target.'],
      sank: ['The wind is getting up.', 'Now you have made me rumble.'],
      'lost-ship': ['Pardon me. I sneezed.', 'Outlook: wrecks, then more wrecks.'],
      'last-ship': ['I have weathered worse. Once.'],
      won: ['Clearing up. The Admiral is ahead.'],
      lost: ['It will all blow over. You did.'],
    },
    epilogue: 'Old Thunder keeps the storms out at sea, and sends a little rain for the gardens.',
  },
  flagship: {
    title: 'The Iron Fortress',
    brings: 'the strongest enemy',
    character: 'Admiral Iron has no habits, no hobbies and no friends. He does have your lamp.',
    lesson:
      'His harbour is so packed that the ships are pushed out to its sides. Search along the edges first.',
    advice: 'He searches the edges first too, so lay none of your own ships along an edge.',
    lines: {
      hello: ['I have calculated your defeat.'],
      hit: ['That was within my estimates.'],
      drought: ['Exactly as predicted.'],
      sank: ['An error of rounding.', 'Checking my figures. One moment.'],
      'lost-ship': ['Subtracted.', 'The remainder will follow.'],
      'last-ship': ['Wait. It is so dark without it.'],
      won: ['Take it. I was afraid of the dark.'],
      lost: ['The lamp stays. It suits me.'],
    },
    epilogue: 'Admiral Iron is moored right under the lighthouse, where it never gets dark.',
  },
};

export function habitOf(stage: StageId, letters: Letters): HabitWords | undefined {
  const { habit, turnedHabit = habit } = SCRIPTS[stage];
  return letters === 'rows' ? turnedHabit : habit;
}

export const ENDING = {
  title: 'The Lamp Comes Home',
  opening: [
    'You turn for home with the lamp lashed to your mast. Then you look back.',
    'Admiral Iron is following the light. So is a whale, and a ghost, and everyone else that you met on the way.',
    'That night the lighthouse shines again, on the fullest harbour that it has ever seen.',
  ],
};
