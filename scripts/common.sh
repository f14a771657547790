# Sourced by every script, in a clone and in the zip.

fail() {
  echo "petrichor: $*" >&2
  exit 1
}

java="${JAVA_HOME:+$JAVA_HOME/bin/}java"
