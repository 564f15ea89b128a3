import { propertyTypes } from './property-types.js';

/** The rows of the table in attributes.ts, each with its comment. @type {{ name: string, description?: string }[]} */
const rows = [];

/** @param {Declaration} element @param {{ name: string }[]} fields Those that the analyser cannot see. */
function publicPartOf(element, fields = []) {
  const members = element.members
    .filter(
      ({ name, privacy = 'public', static: isStatic }) =>
        privacy === 'public' && !isStatic && name[0] !== '#',
    )
    .map((member) => ({ ...member, inheritedFrom: undefined }));
  // The analyser adds an event without a name for the call that sends them all.
  return { ...element, events: element.events.filter(({ name }) => name), members: [...fields, ...members] };
}

/** Describes the elements for editors and documentation tools, as the package exports them. */
const asPackaged = {
  name: 'as-packaged',
  /** @param {{ ts: typeof import('typescript'), node: import('typescript').Node }} found */
  analyzePhase({ ts, node }) {
    if (!ts.isVariableDeclaration(node) || node.name.getText() !== 'TABLE') return;
    node.initializer?.forEachChild((row) => {
      const [, description, name = ''] = /\/\*\* (.*) \*\/\s*'?([\w-]+)/.exec(row.getFullText()) ?? [];
      rows.push({ name, description });
    });
  },
  /** @param {{ customElementsManifest: { modules: { path: string, declarations: Declaration[], exports: object[] }[] } }} found */
  packageLinkPhase({ customElementsManifest: manifest }) {
    const declared = manifest.modules.flatMap((module) => module.declarations);
    const [element, board] = ['maze-dig-game', 'maze-dig-board'].map((tag) =>
      declared.find(({ tagName }) => tagName === tag),
    );
    if (!element || !board) throw new Error('An element was not found in the source.');
    const path = 'dist/lib/index.js';
    const types = propertyTypes();
    const attributes = rows.map((row) => {
      const fieldName = row.name.replace(/-./g, (letter) => letter.charAt(1).toUpperCase());
      return { ...row, fieldName, type: { text: types.get(fieldName) ?? 'string' } };
    });
    const fields = attributes.map(({ name, fieldName, description, type }) => ({
      kind: 'field',
      name: fieldName,
      attribute: name,
      description,
      type,
    }));
    const declarations = [
      { ...publicPartOf(element, fields), attributes, superclass: { name: 'LitElement', package: 'lit' } },
      { ...publicPartOf(board), superclass: { name: 'HTMLElement' } },
    ];
    const exports = declarations.flatMap(({ name, tagName }) => {
      const declaration = { name, module: path };
      return [
        { kind: 'js', name, declaration },
        { kind: 'custom-element-definition', name: tagName, declaration },
      ];
    });
    manifest.modules = [{ ...{ kind: 'javascript-module', path }, declarations, exports }];
  },
};

/**
 * @typedef {object} Declaration
 * @property {string} name
 * @property {string} [tagName]
 * @property {object} [superclass]
 * @property {object[]} [attributes]
 * @property {{ name?: string }[]} events
 * @property {{ name: string, privacy?: string, static?: boolean }[]} members
 */

export default {
  globs: ['src/shell/element.ts', 'src/shell/attributes.ts', 'src/shell/board/element.ts'],
  packagejson: false,
  plugins: [asPackaged],
};
