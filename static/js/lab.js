import start from '../petalogic-lab.js';

start();
