// Checks each use of the platform against MDN's compatibility data. TypeScript says what a name refers to, so
// methods and static members are checked as well as globals, which is where eslint-plugin-compat stops.
import { createRequire } from 'node:module';

/** @import { BrowserName, CompatData, Identifier } from '@mdn/browser-compat-data' */
/** @import { Rule } from 'eslint' */
/** @import { Node, Program, Type } from 'typescript' */

/** @type {CompatData} */
const { api, javascript, browsers } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** MDN's name for one of TypeScript's interfaces. @param {string} name */
const mdnName = (name) =>
  name.replace(/^Readonly|Constructor$/, '').replace(/^(Big)?(Int|Uint|Float)\d+\w*Array$/, 'TypedArray');

/** @param {string} name @returns {Identifier | undefined} */
const featureOf = (name) => api[name] ?? javascript.builtins?.[name];

/** The names of a type and of all that it extends. @param {Type} type @returns {string[]} */
function namesOf(type) {
  const parts = type.isUnionOrIntersection() ? type.types : (type.getBaseTypes() ?? []);
  return [type.getSymbol()?.name ?? '', ...parts.flatMap(namesOf)];
}

/** The browsers that lack a feature. @param {Identifier} feature @param {Record<string, number>} oldest */
function lackedBy(feature, oldest) {
  return Object.entries(oldest).flatMap(([name, version]) => {
    const browser = /** @type {BrowserName} */ (name);
    const has = [feature.__compat?.support[browser] ?? []].flat().some((support) => {
      const [from, until] = [support.version_added, support.version_removed].map((text) =>
        parseFloat(String(text).replace('≤', '')),
      );
      const plain = !support.prefix && !support.alternative_name && !support.flags;
      return plain && Number(from) <= version && !(Number(until) <= version);
    });
    return has ? [] : [`${browsers[browser].name} ${version}`];
  });
}

/**
 * Its options are the `oldest` browsers, and the `optional` features that the code does without.
 * @type {Rule.RuleModule}
 */
export const browserSupport = {
  meta: { type: 'problem', schema: [{ type: 'object' }] },
  create(context) {
    const { oldest, optional = [] } = context.options[0];
    /** @type {{ program: Program, esTreeNodeToTSNodeMap: Map<unknown, Node> }} */
    const { program, esTreeNodeToTSNodeMap: nodes } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();
    /** @param {unknown} node */
    const toTs = (node) => /** @type {Node} */ (nodes.get(node));

    /** Whether the platform declares what this name refers to. @param {unknown} node */
    const isBuiltIn = (node) =>
      checker
        .getSymbolAtLocation(toTs(node))
        ?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));

    /** @param {import('estree').BaseNode} node @param {string} name @param {Identifier | undefined} feature */
    function check(node, name, feature) {
      const lacking = feature?.__compat && !optional.includes(name) ? lackedBy(feature, oldest) : [];
      if (lacking.length > 0) context.report({ node, message: `${name} is not in ${lacking.join(', ')}.` });
    }

    return {
      MemberExpression({ object, property, computed }) {
        if (computed || property.type !== 'Identifier' || !isBuiltIn(property)) return;
        const isStatic = object.type === 'Identifier' && /^[A-Z]/.test(object.name) && isBuiltIn(object);
        const type = checker.getApparentType(checker.getTypeAtLocation(toTs(object)).getNonNullableType());
        for (const owner of isStatic ? [object.name] : namesOf(type).map(mdnName)) {
          const members = featureOf(owner);
          const feature = (isStatic && members?.[`${property.name}_static`]) || members?.[property.name];
          if (feature) return check(property, `${owner}.${property.name}`, feature);
        }
      },
      'Program:exit'(node) {
        const { through, variables } = context.sourceCode.getScope(node);
        for (const reference of [...through, ...variables.flatMap(({ references }) => references)]) {
          const { identifier } = reference;
          if (Reflect.get(reference, 'isValueReference') === false || !isBuiltIn(identifier)) continue;
          check(identifier, identifier.name, featureOf(identifier.name) ?? api.Window?.[identifier.name]);
        }
      },
    };
  },
};
