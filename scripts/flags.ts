// PowerShell drops the `--` from `npm start -- --lan`. npm then takes the flag for its own, and passes on only its settings.
const AS_NPM_TAKES_IT = {
  '--dry-run': { dry_run: 'true' },
  // It reads this as -l -a -n.
  '--lan': { long: 'true', all: 'true', yes: '' },
};

export function hasFlag(flag: keyof typeof AS_NPM_TAKES_IT): boolean {
  const isSet = ([name, value]: [string, string]): boolean => (process.env[`npm_config_${name}`] ?? '') === value;
  return process.argv.includes(flag) || Object.entries(AS_NPM_TAKES_IT[flag]).every(isSet);
}
