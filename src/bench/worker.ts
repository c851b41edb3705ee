import { playBatch } from './play.js';
import { playBatches } from './pool.js';

playBatches(playBatch);
