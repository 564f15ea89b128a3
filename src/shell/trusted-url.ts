interface ScriptPolicy {
  createScriptURL(url: string): string;
}

let policy: ScriptPolicy | undefined;

/** A page that demands Trusted Types takes the address of a script or a worker only from a policy. */
export function trustedUrl(url: string): string {
  const { trustedTypes } = window as {
    trustedTypes?: { createPolicy(name: string, rules: ScriptPolicy): ScriptPolicy };
  };
  const rules = { createScriptURL: String };
  policy ??= trustedTypes?.createPolicy('maze-dig-game', rules) ?? rules;
  return policy.createScriptURL(url);
}
