// The entry point of petalogic.html, which is also the SCORM package's page.

import { startPage } from './page.js';
import { connectToLms } from './scorm.js';

startPage({ lms: connectToLms() });
