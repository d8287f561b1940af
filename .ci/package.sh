#!/usr/bin/env bash
# Archives the site in dist/, with its licence, as one folder named rutter.
set -euo pipefail

archive=${1:?usage: package.sh ARCHIVE.tar.gz}
root=$(dirname "$0")/..
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

cp -R "$root/dist" "$stage/rutter"
cp "$root/LICENSE" "$stage/rutter/"
# A web server seldom runs as the user who unpacked the site.
chmod -R a+rX "$stage/rutter"
mkdir -p "$(dirname "$archive")"
# macOS's tar would otherwise add a "._" file beside each real one.
COPYFILE_DISABLE=1 tar -czf "$archive" -C "$stage" rutter
echo "Wrote $archive"
