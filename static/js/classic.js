import start from '../petalogic-classic.js';
import { runPage } from './other-page.js';

runPage('classic', start);
