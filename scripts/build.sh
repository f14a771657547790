# Sourced by the launchers, which set $root.
. "$root/scripts/common.sh"

# build_if_stale MODULE: builds the module and those it needs, without checks, unless its last build is current.
build_if_stale() {
  local stamp="$root/$1/target/quick/built" lock="$root/target/building"
  is_current "$stamp" && return
  command -v mvn >/dev/null || fail "Maven is needed to build Petrichor; install it and put mvn on the PATH"
  mkdir -p "$root/target" 2>/dev/null && [ -w "$root/target" ] ||
    fail "cannot build, because $root/target is not writable; run this once as its owner, or clone Petrichor again"
  # Two commands started together must not build over each other. The link names its owner, who may have died.
  until ln -s "$$" "$lock" 2>/dev/null; do
    kill -0 "$(readlink "$lock")" 2>/dev/null || rm -f "$lock"
    sleep 1
  done
  local status=0
  if ! is_current "$stamp"; then
    echo "petrichor: building" >&2
    rm -rf "$root/$1/target/quick/lib"
    touch "$lock.began"
    (cd "$root" && MAVEN_OPTS="-Djansi.noreset=true ${MAVEN_OPTS:-}" mvn -B -q -Dquick -Dmaven.test.skip -Dstyle.color=never -pl "$1" -am package </dev/null >&2) &&
      mv "$lock.began" "$stamp" || status=$?
  fi
  rm -f "$lock"
  [ "$status" = 0 ] || fail "the build failed; see the messages above"
}

is_current() {
  [ -f "$1" ] && [ -z "$(find "$root/pom.xml" "$root"/petrichor-*/pom.xml "$root"/petrichor-*/src/main \
    -newer "$1" -print -quit)" ]
}
