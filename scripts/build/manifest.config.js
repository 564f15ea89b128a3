import { propertyTypes } from './property-types.js';

/** The rows of the table in attributes.ts, each with its comment. @type {{ name: string, description?: string }[]} */
const rows = [];

/** Describes the element for editors and documentation tools, as the package exports it. */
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
    const element = manifest.modules.flatMap((module) => module.declarations).find(({ tagName }) => tagName);
    if (!element) throw new Error('The element was not found in the source.');
    const path = 'dist/lib/index.js';
    const declaration = { name: 'MazeDigGame', module: path };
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
    const members = element.members
      .filter(
        ({ name, privacy = 'public', static: isStatic }) =>
          privacy === 'public' && !isStatic && name[0] !== '#',
      )
      .map((member) => ({ ...member, inheritedFrom: undefined }));
    manifest.modules = [
      {
        ...{ kind: 'javascript-module', path },
        declarations: [
          {
            ...element,
            attributes,
            // The analyser adds one without a name for the call that sends them all.
            events: element.events.filter(({ name }) => name),
            members: [...fields, ...members],
            superclass: { name: 'LitElement', package: 'lit' },
          },
        ],
        exports: [
          { kind: 'js', name: 'MazeDigGame', declaration },
          { kind: 'custom-element-definition', name: element.tagName, declaration },
        ],
      },
    ];
  },
};

/**
 * @typedef {object} Declaration
 * @property {string} [tagName]
 * @property {object} [superclass]
 * @property {object[]} [attributes]
 * @property {{ name?: string }[]} events
 * @property {{ name: string, privacy?: string, static?: boolean }[]} members
 */

export default {
  globs: ['src/shell/element.ts', 'src/shell/attributes.ts'],
  packagejson: false,
  plugins: [asPackaged],
};
