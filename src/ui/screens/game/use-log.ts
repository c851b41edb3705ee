import { useMemo } from 'react';
import { isAtKeyboard } from '../../../game/player.js';
import { describeEntry, type GameAndPlayers } from '../../../text/battle.js';
import type { Piece } from '../../kit/index.js';

const LATEST = 24;

/** The latest volleys in sentences, the last one bright. Until the first shot, it is the `opening`. */
export function useLog({ game, players }: GameAndPlayers, opening: string): Piece[] {
  return useMemo(() => {
    const { volleys, turn, outcome, rules, solo } = game;
    const entries = volleys.slice(-LATEST).map((volley): Piece => {
      const { seat, shots } = volley;
      const text = describeEntry({ game, players }, volley);
      if (volley !== volleys.at(-1)) return { text, tone: 'dim' };
      const isAgain =
        !outcome &&
        !solo &&
        rules.shots === 'again' &&
        seat === turn &&
        isAtKeyboard(players[seat]);
      return {
        text: isAgain ? `${text} Fire again.` : text,
        tone: shots.some(({ result }) => result !== 'miss') ? 'accent' : 'text',
        isBold: shots.some(({ result }) => result === 'sunk'),
      };
    });
    return entries.length > 0
      ? entries
      : opening.split('\n').map((text) => ({ text, tone: 'dim' }));
  }, [game, players, opening]);
}
