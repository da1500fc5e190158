#!/bin/sh
# Fails if an exported name of the last release has changed incompatibly.
# With the argument "release", it stores today's names as the released ones.
set -eu

apidiff="go run golang.org/x/exp/cmd/apidiff@v0.0.0-20261121134650-e1094eeca1b5 -m"
released=released-api.bin

# In the top folder, apidiff would take the module's name for the built program.
cd "$(dirname "$0")"

if [ "${1:-}" = release ]; then
	GOFLAGS=-trimpath exec $apidiff -w $released missile-command
fi

report=$($apidiff -incompatible $released missile-command 2>&1) || { echo "$report" >&2; exit 1; }

# No program could name a type in internal/, so such a type may move to kit/. The types of kit/info
# have aliases in menu, which makes them the same types, but apidiff follows no alias to another package.
changes=$(echo "$report" |
	sed -E '/^(go: downloading|Ignoring internal package) /d; s#missile-command/internal/#missile-command/kit/#g' |
	sed -E 's#missile-command/kit/info\.#missile-command/menu.#g; /^- \.\/menu\./s#missile-command/menu\.##' |
	grep -v ': changed from \(.*\) to \1$' || true)
if [ -n "$changes" ]; then
	printf 'These changes would break programs that use the last release:\n%s\n' "$changes" >&2
	exit 1
fi
