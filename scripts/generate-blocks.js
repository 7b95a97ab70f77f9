'use strict';
// Writes lib/block/generated/ from minecraft-data and block-rules.js:
//   npm install --prefix scripts && node scripts/generate-blocks.js
const fs = require('fs');
const path = require('path');
const minecraftData = require('minecraft-data');
const rules = require('./block-rules');

const releases = rules.RELEASES.map(([dataVersion, name]) => ({ dataVersion, data: minecraftData(name) }));
const newest = releases.at(-1).data;
const blocks = [...newest.blocksArray].sort((a, b) => (a.name < b.name ? -1 : 1));

const whole = patterns => new RegExp(`^(?:${patterns.trim().split(/\s+/).join('|')})$`);
const classes = (table, name) => Object.keys(table).filter(key => whole(table[key]).test(name));
const rewrites = (table, name) =>
  table.filter(([patterns]) => whole(patterns).test(name)).map(([patterns, to]) => name.replace(whole(patterns), to));
const constant = (prefix, name) => `${prefix}_${name.toUpperCase()}`;

// The DataVersion of the first release whose form of a block passes a test.
function firstWith(name, test) {
  const former = rules.RENAMES.find(([current]) => current === name)?.[1];
  return releases.find(({ data }) => {
    const block = data.blocksByName[name] ?? data.blocksByName[former];
    return block && test(block);
  }).dataVersion;
}

function shapeOf(name) {
  const { blocks: shapeIds, shapes } = newest.blockCollisionShapes;
  const isCube = [shapeIds[name]].flat().every(id => String(shapes[id]) === '0,0,0,1,1,1');
  return classes(rules.SHAPES, name)[0] ?? (isCube ? 'CUBE' : 'OTHER');
}

function substituteFor(name) {
  const since = firstWith(name, () => true);
  if (since === 0) return name;
  const exists = other => Object.hasOwn(newest.blocksByName, other) && firstWith(other, () => true) < since;
  return rewrites(rules.SUBSTITUTES, name).find(exists) ?? rules.PLAINEST[shapeOf(name)] ?? 'air';
}

// Each property lists its default value first, so that a kind's number alone is its default state.
function propertiesOf(block) {
  const since = firstWith(block.name, () => true);
  let rest = block.defaultState - block.minStateId;
  return [...block.states].reverse().map(state => {
    const all = state.type === 'bool' ? ['true', 'false'] : state.values.map(String);
    const first = all[rest % all.length];
    rest = Math.floor(rest / all.length);
    const added = firstWith(block.name, ({ states }) => states.some(({ name }) => name === state.name));
    return { name: state.name, values: [first, ...all.filter(value => value !== first)], since: added > since ? added : 0 };
  }).sort((a, b) => (a.name < b.name ? -1 : 1));
}

// Appends a run of items to a list unless it is there already, and returns where it starts.
function pool() {
  const items = [], starts = new Map();
  const add = run => {
    if (!starts.has(String(run))) {
      starts.set(String(run), items.length);
      items.push(...run);
    }
    return starts.get(String(run));
  };
  return { items, add };
}

const valuePool = pool(), fieldPool = pool(), entityPool = pool();
entityPool.add(['NULL']);

function fieldsOf(block) {
  let shift = 16;
  return propertiesOf(block).map(({ name, values, since }) => {
    const bits = Math.ceil(Math.log2(values.length));
    const first = valuePool.add(values.map(value => constant('VALUE', value)));
    shift += bits;
    if (shift > 32) throw new Error(`${block.name} has too many states`);
    return `{${constant('PROPERTY', name)}, ${shift - bits}, ${bits}, ${values.length}, ${first}, ${since}}`;
  });
}

function kindOf(block) {
  const { name } = block, fields = fieldsOf(block), [entity] = rewrites(rules.BLOCK_ENTITIES, name);
  return `{${[
    `"${name}"`, firstWith(name, () => true), constant('BLOCK', substituteFor(name)), fieldPool.add(fields), fields.length,
    `SHAPE_${shapeOf(name)}`, `NATURE_${classes(rules.NATURES, name)[0] ?? 'MADE'}`,
    `SUPPORT_${classes(rules.SUPPORTS, name)[0] ?? 'NONE'}`,
    classes(rules.FLAGS, name).map(flag => `FLAG_${flag}`).join(' | ') || 0, entity ? entityPool.add([`"${entity}"`]) : 0,
  ].join(', ')}}`;
}

function wrap(items) {
  const lines = [''];
  for (const item of items) {
    if (lines.at(-1) && (item.startsWith('{') || lines.at(-1).length + item.length > 104)) lines.push('');
    lines[lines.length - 1] += ` ${item},`;
  }
  return lines.map(line => `   ${line}\n`).join('');
}

const distinct = items => [...new Set(items)].sort();
const properties = distinct(blocks.flatMap(propertiesOf).map(({ name }) => name));
// Numbers come first and in order, so that the value n has the id n.
const words = distinct(blocks.flatMap(propertiesOf).flatMap(property => property.values));
const values = [...words.filter(word => !isNaN(word)).sort((a, b) => a - b), ...words.filter(isNaN)];
const enumeration = (type, prefix, names, last) =>
  `typedef enum {\n${wrap([...names.map(name => constant(prefix, name)), last])}} ${type};\n`;
const array = (declaration, items) => `${declaration}[] = {\n${wrap(items)}};\n`;
const quoted = names => names.map(name => `"${name}"`);

function write(name, parts) {
  const banner = '/* Written by scripts/generate-blocks.js from minecraft-data (MIT). Do not edit. */\n';
  fs.writeFileSync(path.join(__dirname, '../lib/block/generated', name), [banner, ...parts].join('\n'));
}

const kinds = ['{"", 0, BLOCK_UNKNOWN, 0, 0, SHAPE_OTHER, NATURE_MADE, SUPPORT_NONE, 0, 0}', ...blocks.map(kindOf)];
write('names.h', [
  '#ifndef STL_NAMES_H\n#define STL_NAMES_H\n',
  enumeration('block_id', 'BLOCK', ['unknown', ...blocks.map(({ name }) => name)], 'BLOCK_COUNT'),
  enumeration('property_id', 'PROPERTY', properties, 'PROPERTY_COUNT'),
  enumeration('value_id', 'VALUE', values, 'VALUE_ABSENT'),
  '#endif\n',
]);
write('tables.c', [
  '#include "block/facts.h"\n',
  array('const char *const stl_property_names', quoted(properties)),
  array('const char *const stl_value_names', quoted(values)),
  array('const char *const stl_block_entity_ids', entityPool.items),
  array('const block_rename stl_block_renames',
    [...rules.RENAMES.map(([name, former, until]) => `{"${former}", ${constant('BLOCK', name)}, ${until}}`), '{NULL, 0, 0}']),
  array('const uint8_t stl_field_values', valuePool.items),
  array('const block_field stl_block_fields', fieldPool.items),
  array('const block_kind stl_block_kinds', kinds),
]);
