# Sourced by the launchers, after common.sh: gives drawing commands a screen where the machine has none.

SCREEN_PACKAGES="xvfb libgl1 libglx-mesa0 libgl1-mesa-dri libxcursor1 libxi6 libxinerama1 libxrandr2 libxxf86vm1"
INSTALL="sudo apt-get update && sudo apt-get install -y"

has_display() {
  [ "$(uname)" != Linux ] || [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]
}

# need_packages WHY PACKAGE...: installs the missing ones when root, and otherwise stops with the command to run.
need_packages() {
  local why=$1 missing="" package
  shift
  command -v dpkg-query >/dev/null || return 0
  for package in "$@"; do
    [ "$(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | sort | head -n 1)" = installed ] ||
      missing="$missing $package"
  done
  [ -n "$missing" ] || return 0
  local advice="$why; run: $INSTALL$missing"
  [ "$(id -u)" = 0 ] || fail "$advice"
  echo "petrichor: installing$missing" >&2
  # shellcheck disable=SC2086
  { apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing; } \
    </dev/null >&2 || fail "$advice"
}

# Starts Xvfb on a free display, exports DISPLAY, and ends it when the calling script ends.
start_virtual_display() {
  # shellcheck disable=SC2086
  need_packages "there is no display, and Xvfb with Mesa is not installed" $SCREEN_PACKAGES
  command -v Xvfb >/dev/null ||
    fail "there is no display, and no Xvfb on the PATH; set DISPLAY, or on Debian run: $INSTALL $SCREEN_PACKAGES"
  # Ctrl-C must not reach Xvfb, because Xlib ends a program that loses its display before it has tidied up. So Xvfb gets
  # a session of its own, where the kernel can be asked to end it if this script is killed outright.
  local apart="setpriv --pdeathsig TERM setsid" number tries=0
  $apart true 2>/dev/null || apart=""
  number=$(mktemp) || fail "cannot start Xvfb without a temporary folder; set TMPDIR to a writable one"
  $apart Xvfb -displayfd 3 -screen 0 1920x1080x24 -nolisten tcp -noreset 3>"$number" </dev/null >/dev/null 2>&1 &
  xvfb=$!
  trap 'kill "$xvfb" 2>/dev/null && wait "$xvfb" || true' EXIT
  until [ -s "$number" ]; do
    if ! kill -0 "$xvfb" 2>/dev/null || [ $((tries += 1)) -gt 400 ]; then
      rm -f "$number"
      fail "there is no display, and Xvfb did not start; run Xvfb by hand to see why, or set DISPLAY"
    fi
    sleep 0.05
  done
  DISPLAY=":$(cat "$number")"
  rm -f "$number"
  export DISPLAY PETRICHOR_VIRTUAL_DISPLAY=1
}
