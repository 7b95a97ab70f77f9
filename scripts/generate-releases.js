'use strict';
// Writes the table of releases, and puts the newest in the public header.
const fs = require('fs');
const path = require('path');
const { RELEASES } = require('./releases');
const { array, write } = require('./tables');

const rows = RELEASES.map(({ name, dataVersion, packFormat, lastPackFormat = 0 }) =>
  `{"${name}", ${dataVersion}, ${packFormat}, ${lastPackFormat}}`);
write('releases.c', [
  '#include "block/releases.h"\n',
  array('const release stl_releases', rows),
  `const size_t stl_release_count = ${rows.length};\n`,
], 'scripts/releases.js');

const header = path.join(__dirname, '../include/settle/block.h'), newest = RELEASES.at(-1);
fs.writeFileSync(header, fs.readFileSync(header, 'utf8').replace(/(SETTLE_NEWEST_DATA_VERSION = )\d+( +\/\*\*< )[\d.]+/,
  (_, before, between) => `${before}${newest.dataVersion}${between}${newest.name}.`));
