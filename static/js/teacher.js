import start from '../petalogic-teacher.js';
import { runPage } from './other-page.js';

runPage('teacher', start);
