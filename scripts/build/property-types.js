// The element's properties come from a mapped type, which the manifest's analyser cannot read.
import ts from 'typescript';

const SOURCE = 'src/shell/attributes.ts';

/** What each property of an attribute can be set to, as text that needs no import. @returns {Map<string, string>} */
export function propertyTypes() {
  const program = ts.createProgram([SOURCE], {
    strict: true,
    module: ts.ModuleKind.Preserve,
    target: ts.ScriptTarget.ES2022,
    types: [],
  });
  const checker = program.getTypeChecker();
  const file = program.getSourceFile(SOURCE);
  const module = file && checker.getSymbolAtLocation(file);
  const properties = module && checker.tryGetMemberInModuleExports('Properties', module);
  if (!properties) throw new Error(`${SOURCE} does not export Properties.`);
  return new Map(
    checker.getPropertiesOfType(checker.getDeclaredTypeOfSymbol(properties)).map((property) => {
      const value = property.declarations?.find(ts.isSetAccessor)?.parameters[0];
      const type = value ? checker.getTypeAtLocation(value) : checker.getTypeOfSymbol(property);
      const members = (type.isUnion() ? type.types : [type]).map((member) => checker.typeToString(member));
      // Any of them may be left out, which goes without saying.
      const text = members.filter((member) => member !== 'undefined').join(' | ');
      return [property.name, text.replace('false | true', 'boolean')];
    }),
  );
}
