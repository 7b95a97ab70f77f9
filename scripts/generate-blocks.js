'use strict';
// Writes the tables of blocks, from minecraft-data and block-rules.js.
const minecraftData = require('minecraft-data');
const rules = require('./block-rules');
const { RELEASES, LISTED } = require('./releases');
const { classes, rewrites, constant, enumeration, array, quoted, write } = require('./tables');

const releases = LISTED.map(({ dataVersion, name }) => ({ dataVersion, blocksByName: minecraftData(name).blocksByName }));
for (const { dataVersion, natural } of RELEASES.filter(release => release.natural)) {
  const blocksByName = { ...releases.at(-1).blocksByName };
  for (const [name, twin] of Object.entries(natural)) blocksByName[name] = { ...blocksByName[twin], name, twin };
  releases.push({ dataVersion, blocksByName });
}
const newest = releases.at(-1), { blockCollisionShapes } = minecraftData(LISTED.at(-1).name);
const blocks = Object.values(newest.blocksByName).sort((a, b) => (a.name < b.name ? -1 : 1));

// The DataVersion of the first release whose form of a block passes a test.
function firstWith(name, test) {
  const former = rules.RENAMES.find(([current]) => current === name)?.[1];
  return releases.find(({ blocksByName }) => {
    const block = blocksByName[name] ?? blocksByName[former];
    return block && test(block);
  }).dataVersion;
}

function shapeOf(name) {
  const { blocks: shapeIds, shapes } = blockCollisionShapes;
  const isCube = [shapeIds[newest.blocksByName[name].twin ?? name]].flat().every(id => String(shapes[id]) === '0,0,0,1,1,1');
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
  const { name: own, twin } = block, fields = fieldsOf(block);
  // A natural block that no rule knows of goes by the rules for its twin.
  const name = twin && !classes(rules.NATURES, own).length ? twin : own, [entity] = rewrites(rules.BLOCK_ENTITIES, name);
  return `{${[
    `"${own}"`, firstWith(own, () => true), constant('BLOCK', substituteFor(name)), fieldPool.add(fields), fields.length,
    `SHAPE_${shapeOf(name)}`, `NATURE_${classes(rules.NATURES, name)[0] ?? 'MADE'}`,
    `SUPPORT_${classes(rules.SUPPORTS, name)[0] ?? 'NONE'}`,
    classes(rules.FLAGS, name).map(flag => `FLAG_${flag}`).join(' | ') || 0, entity ? entityPool.add([`"${entity}"`]) : 0,
  ].join(', ')}}`;
}

const distinct = items => [...new Set(items)].sort();
const properties = distinct(blocks.flatMap(propertiesOf).map(({ name }) => name));
// Numbers come first and in order, so that the value n has the id n.
const words = distinct(blocks.flatMap(propertiesOf).flatMap(property => property.values));
const values = [...words.filter(word => !isNaN(word)).sort((a, b) => a - b), ...words.filter(isNaN)];

// Values that a property gained after it was added. Older ranges of numbers are not listed reliably, and never grew.
function lateValuesOf(block) {
  return propertiesOf(block).flatMap(({ name, values }) => {
    const listing = ({ states }) => states.find(state => state.name === name && state.type === 'enum');
    if (!listing(block) || !isNaN(values[0])) return [];
    const added = value => firstWith(block.name, old => listing(old)?.values.includes(value));
    return values.filter(value => added(value) > added(values[0])).map(value =>
      `{${constant('BLOCK', block.name)}, ${constant('PROPERTY', name)}, ${constant('VALUE', value)}, ${added(value)}}`);
  });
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
  array('const late_value stl_late_values', [...blocks.flatMap(lateValuesOf), '{BLOCK_UNKNOWN, 0, 0, 0}']),
  array('const uint8_t stl_field_values', valuePool.items),
  array('const block_field stl_block_fields', fieldPool.items),
  array('const block_kind stl_block_kinds', kinds),
]);
