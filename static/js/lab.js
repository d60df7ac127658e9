import start from '../petalogic-lab.js';
import { runPage } from './other-page.js';

runPage('lab', start);
