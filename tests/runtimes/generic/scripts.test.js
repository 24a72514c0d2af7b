// Holds the core's own timing, which the shader's tests compare with, against the runtimes' table.

import path from 'node:path';
import { program } from '../../support/programs.js';
import { exportsFor } from '../exports.js';
import { testFrames } from '../runtime_tests.js';

testFrames({
  engine: 'generic', driver: (key) => [path.join(path.dirname(program), 'boneless-core-driver'), exportsFor('generic')[key].folder],
  place: (position) => position, metre: 1,
});
