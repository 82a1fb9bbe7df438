# shellcheck shell=bash
# source newest-stack.sh FOLDER: installs or updates conda-forge's GTK there, and points builds and programs at it.

command -v micromamba >/dev/null || {
  printf 'The newest GTK comes from conda-forge, which needs micromamba on PATH.\n' >&2
  exit 1
}
verb=create
[[ -d $1/conda-meta ]] && verb=update
micromamba $verb --yes --quiet --prefix "$1" --override-channels --channel conda-forge \
  adwaita-icon-theme expat glib gtk4 json-glib libadwaita librsvg zlib
"$1/bin/glib-compile-schemas" "$1/share/glib-2.0/schemas"

export PKG_CONFIG_PATH=$1/lib/pkgconfig:$1/share/pkgconfig
export LDFLAGS="-Wl,-rpath,$1/lib ${LDFLAGS:-}"
export XDG_DATA_DIRS=$1/share:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}
# The compiler does not see deprecated properties and signals, such as those in a .ui file.
export G_ENABLE_DIAGNOSTIC=1
export GDK_DISABLE=gl,vulkan
