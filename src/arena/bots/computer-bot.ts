import { isPossible } from '../../game/answer.js';
import { onGrid, type Cell } from '../../game/cell.js';
import { cellsLeft, emptyChart, shipsAfloat, withShot, type Chart } from '../../game/chart.js';
import type { Answer } from '../../game/events.js';
import { draftError, type Fleet } from '../../game/fleet.js';
import { checkRules } from '../../game/limits.js';
import { cellError, type MoveError } from '../../game/reducer.js';
import { fail, ok, type Result } from '../../game/result.js';
import { rulesKey } from '../../game/rule-table.js';
import { WEAPONS, type Rules } from '../../game/rules.js';
import { randomFor } from '../../session/randomness.js';
import { formatJsonLine } from '../../text/lines.js';
import { describeRefusal, describeRulesError } from '../../text/refusals.js';
import { count } from '../../text/words.js';
import { Contestant } from '../contestant.js';
import type { SearchOptions, Shooter } from '../plans.js';
import { ARMED_REPLY, parseBotMessage, REPLIES } from './protocol.js';

/** What to write, which may be nothing; or what is wrong, worded to follow the line's name. */
type BotReply = Result<string, string>;

interface CurrentGame {
  readonly contestant: Contestant;
  readonly fleet: Fleet;
  readonly incoming: Cell[];
  chart: Chart;
}

function withWeapons(rules: Rules, prices: object = {}): Rules {
  const offered = WEAPONS.filter((weapon) => weapon in prices);
  return offered.length > 0 ? { ...rules, weapons: offered } : rules;
}

/** Our computer on the other end of the protocol. It remembers for as long as the rules stay the same. */
export class ComputerBot {
  private contestant: Contestant | null = null;
  private game: CurrentGame | null = null;
  private games = 0;

  constructor(
    private readonly level: Shooter,
    private readonly searchOptions: SearchOptions,
    private readonly seed: number | null,
  ) {}

  onMessage(text: string): BotReply {
    // That takes off a byte order mark too, as Windows programs send one.
    const line = text.trim();
    const parsed = line === '' ? ok(null) : parseBotMessage(line);
    if (!parsed.ok) return fail(`${parsed.error}.`);
    const { value: message } = parsed;
    if (!message) return ok('');
    if (message.type === 'game') return this.begin(withWeapons(message.rules, message.weapons));
    const { game } = this;
    if (!game) return fail('comes outside a game. Send a "game" message first.');
    switch (message.type) {
      case 'fire':
        return this.fire(game, message.count, message.charge ?? 0);
      case 'answers':
        return this.mark(game, message.cells, message.answers);
      case 'incoming':
        game.incoming.push(...message.cells.filter((cell) => onGrid(game.contestant.rules, cell)));
        return ok('');
      case 'over':
        return this.end(game, message.fleet);
    }
  }

  private begin(rules: Rules): BotReply {
    const checked = checkRules(rules);
    if (!checked.ok)
      return fail(`has rules that cannot be played. ${describeRulesError(checked.error)}`);
    if (!this.contestant || rulesKey(this.contestant.rules) !== rulesKey(rules)) {
      this.contestant = new Contestant(rules, this.level, this.searchOptions);
    }
    const { contestant } = this;
    const fleet = contestant.fleet(randomFor(this.seed, 'fleet', ++this.games));
    this.game = { contestant, fleet, incoming: [], chart: emptyChart(rules) };
    return ok(formatJsonLine(REPLIES.game, { fleet }));
  }

  private fire({ contestant, chart }: CurrentGame, shots: number, charge: number): BotReply {
    if (shipsAfloat(chart) === 0) return fail('asks for a shot, but every ship is sunk.');
    const left = cellsLeft(chart);
    if (shots > left)
      return fail(`asks for ${count(shots, 'shot')}, with ${count(left, 'cell')} left.`);
    const random = randomFor(this.seed, 'shots', this.games, chart.shots.length);
    const turn = { rules: contestant.rules, chart, count: shots, charge: shots === 1 ? charge : 0 };
    return ok(formatJsonLine(ARMED_REPLY, contestant.move(turn, random)));
  }

  private mark(game: CurrentGame, cells: readonly Cell[], answers: readonly Answer[]): BotReply {
    const { rules } = game.contestant;
    const refuse = (error: MoveError): BotReply =>
      fail(`cannot be true. ${describeRefusal(rules, error)}`);
    if (cells.length !== answers.length) return refuse({ code: 'wrong-answer-count' });
    for (const [order, cell] of cells.entries()) {
      const shot = { ...answers[order]!, cell };
      const error = cellError(rules, game.chart, cell);
      if (error) return refuse(error);
      if (!isPossible(rules, game.chart, shot)) return refuse({ code: 'impossible-answer', cell });
      game.chart = withShot(rules, game.chart, shot);
    }
    return ok('');
  }

  /** An enemy who forfeits may have no legal fleet to show. */
  private end({ contestant, fleet, incoming }: CurrentGame, shown: Fleet = []): BotReply {
    contestant.remember(draftError(contestant.rules, shown) ? null : shown, {
      fleet,
      shots: incoming,
    });
    this.game = null;
    return ok('');
  }
}
