# Sourced by every script, in a clone and in the zip.

fail() {
  echo "petrichor: $*" >&2
  exit 1
}

java="${JAVA_HOME:+$JAVA_HOME/bin/}java"

# Java 17 takes the encoding of file names from the locale. A bare locale, or one that is not installed, gives ASCII.
[ "$(locale charmap 2>/dev/null)" != ANSI_X3.4-1968 ] || export LC_ALL=C.UTF-8
