#!/bin/sh
# Usage, from the root of the repository: build.sh VERSION FOLDER
# Writes the static binary for $GOOS and $GOARCH, and the notices that must go
# wherever it goes.
set -eu
version=$1 out=$2
export CGO_ENABLED=0

mkdir -p "$out"
go build -trimpath -ldflags "-s -w -X main.version=$version" -o "$out/" ./cmd/arena
cp LICENSE NOTICE.md "$out/"

modules=$(go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}' ./cmd/arena)
printf '%s\n' "$(go env GOVERSION) $(go env GOROOT)" "$modules" | LC_ALL=C sort -u | while read -r name dir; do
	notices=$(find "$dir/" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -name PATENTS \) | sort)
	if [ -z "$notices" ]; then
		echo "$name has no licence file in $dir" >&2
		exit 1
	fi
	printf '%s\n' "$notices" | while read -r notice; do
		printf '======== %s: %s\n\n' "$name" "${notice##*/}"
		cat "$notice"
		echo
	done
done >"$out/THIRD-PARTY.txt"
