// Runs the Unreal plugin against the stand-ins in stubs/. These share one process, so that each export is made once.

import './install_tests.js';
import './import_tests.js';
import './component_tests.js';
import './node_tests.js';
