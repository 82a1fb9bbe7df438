#!/bin/sh
# Compiles every file in the entries' folders into a resource, so that a new entry or picture needs no list.
# Usage: embed.sh GLIB_COMPILE_RESOURCES OUTPUT.c DEPFILE
set -eu
gallery=$(dirname "$0")

list() {
  (cd "$gallery" && find . "$@" ! -path '*/.*') | sed 's|^\./||' | LC_ALL=C sort
}

{
  echo '<gresources><gresource prefix="/io/github/gemwright/Gemwright/gallery">'
  list -type f -path './*/*' \( -name '*.json' -o -name '*.svg' \) | sed 's|.*|<file compressed="true">&</file>|'
  echo '</gresource></gresources>'
} >"$2.xml"
"$1" --generate-source --internal --c-name gw_gallery --sourcedir "$gallery" --target "$2" "$2.xml"

# The folders are listed too, since a file that comes or goes changes its folder's time.
{
  printf '%s:' "$2"
  list | while read -r path; do printf ' %s' "$(printf '%s' "$gallery/$path" | sed 's/[ #]/\\&/g')"; done
  echo
} >"$3"
