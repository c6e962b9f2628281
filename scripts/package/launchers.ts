// What is double-clicked. Each keeps its window open after a failure.

const WINDOWS = [
  '@echo off',
  'title Peril',
  'if not exist "%~dp0app\\node.exe" (',
  '  echo Unpack the download first: right-click it and choose Extract All. Then open Start Peril in the new folder.',
  '  pause',
  '  exit /b 1',
  ')',
  '"%~dp0app\\node.exe" "%~dp0app\\dist\\cli\\peril.js" app',
  'if %errorlevel% neq 0 pause',
  '',
].join('\r\n');

function unix(first: string): string {
  return `#!/bin/sh
case $0 in */*) app=\${0%/*}/app ;; *) app=./app ;; esac
${first}# With no window to keep open, Node takes this process's place, and so its signals.
[ -t 0 ] || exec "$app/node" "$app/dist/cli/peril.js" app
"$app/node" "$app/dist/cli/peril.js" app && exit
status=$?
printf '\\nPress Return to close.'
read -r _
exit $status
`;
}

const MAC = `# You have allowed this file. macOS would otherwise ask again for each program beside it.
/usr/bin/xattr -dr com.apple.quarantine "$app" 2>/dev/null
`;

export const SYSTEMS: Partial<Record<NodeJS.Platform, { name: string; launcher: string; script: string }>> = {
  win32: { name: 'windows', launcher: 'Start Peril.cmd', script: WINDOWS },
  darwin: { name: 'mac', launcher: 'Start Peril.command', script: unix(MAC) },
  linux: { name: 'linux', launcher: 'Start Peril.sh', script: unix('') },
};
