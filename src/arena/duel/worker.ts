import { playBatches } from '../pool.js';
import { playMatch } from './play.js';

playBatches(playMatch);
