import './node-version.js';
import { buildProgram } from './bundle.js';

await buildProgram();
