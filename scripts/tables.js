'use strict';
// What the generators share: matching names against rules, and writing C.
const fs = require('fs');
const path = require('path');

const whole = patterns => new RegExp(`^(?:${patterns.trim().split(/\s+/).join('|')})$`);
const classes = (table, name) => Object.keys(table).filter(key => whole(table[key]).test(name));
const rewrites = (table, name) =>
  table.filter(([patterns]) => whole(patterns).test(name)).map(([patterns, to]) => name.replace(whole(patterns), to));

function wrap(items) {
  const lines = [''];
  for (const item of items) {
    if (lines.at(-1) && (item.startsWith('{') || lines.at(-1).length + item.length > 104)) lines.push('');
    lines[lines.length - 1] += ` ${item},`;
  }
  return lines.map(line => `   ${line}\n`).join('');
}

const constant = (prefix, name) => `${prefix}_${name.toUpperCase()}`;
const enumeration = (type, prefix, names, last) =>
  `typedef enum {\n${wrap([...names.map(name => constant(prefix, name)), last])}} ${type};\n`;
const array = (declaration, items) => `${declaration}[] = {\n${wrap(items)}};\n`;
const quoted = names => names.map(name => `"${name}"`);

function write(name, parts, source = 'minecraft-data (MIT)') {
  const banner = `/* Written by scripts/${path.basename(process.argv[1])} from ${source}. Do not edit. */\n`;
  fs.writeFileSync(path.join(__dirname, '../lib/block/generated', name), [banner, ...parts].join('\n'));
}

module.exports = { classes, rewrites, constant, enumeration, array, quoted, write };
