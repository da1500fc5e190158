#!/bin/sh
# Usage: PREFIX=... DESTDIR=... install.sh [remove]
# Copies what make installable has made into place, or removes it again.
set -eu

case $PREFIX in "~"/*) PREFIX=$HOME/${PREFIX#??} ;; esac # not every shell expands PREFIX=~/.local
root=${DESTDIR:-}$PREFIX
documents=$root/share/doc/missile-command
entry=$root/share/applications/missile-command.desktop

each_file() {
	"$1" 755 missile-command "$root/bin/missile-command"
	"$1" 755 build/missile-compare "$root/bin/missile-compare"
	"$1" 644 packaging/missile-command.desktop "$entry"
	"$1" 644 build/icon.png "$root/share/icons/hicolor/256x256/apps/missile-command.png"
	"$1" 644 LICENSE "$documents/LICENSE"
	"$1" 644 build/NOTICES.txt "$documents/NOTICES.txt"
	"$1" 644 report/report.pdf "$documents/report.pdf"
}

copy() {
	mkdir -p "$(dirname "$3")"
	install -m "$1" "$2" "$3"
}

remove() { rm -f "$3"; }

if [ "${1:-}" = remove ]; then
	each_file remove
	rmdir "$documents" 2>/dev/null || true
	exit 0
fi

umask 022
each_file copy
# The desktop's PATH may not have the prefix on it.
while IFS= read -r line; do
	case $line in Exec=*) line="Exec=\"$PREFIX/bin/missile-command\"" ;; esac
	printf '%s\n' "$line"
done <packaging/missile-command.desktop >"$entry"
echo "Installed $root/bin/missile-command"
echo "Installed $root/bin/missile-compare"
