import { playBatches } from '../pool.js';
import { playBatch } from './play.js';

playBatches(playBatch);
