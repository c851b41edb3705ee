import { playBatches } from '../bench/pool.js';
import { playMatch } from './play.js';

playBatches(playMatch);
