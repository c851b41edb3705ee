import { buildProgram } from './bundle.js';

await buildProgram();
