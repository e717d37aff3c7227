# Drives the program named by $1 in a real window on the present X display, and reads what it records.
# shellcheck shell=bash
program=$1
folder=$(mktemp -d)
journal=$folder/journal
export SDL_VIDEODRIVER=x11 LIBGL_ALWAYS_SOFTWARE=1 XDG_STATE_HOME=$folder XDG_CONFIG_HOME=$folder
trap 'jobs -p | xargs -r kill || true; wait; rm -rf "$folder"' EXIT

fail() {
  echo "$1" >&2
  cat "$journal" >&2
  exit 1
}

await() {
  for _ in {1..600}; do
    if "$@"; then return; fi
    sleep 0.1
  done
  fail "gave up waiting for: $*"
}

recorded() { (($(grep -c "$1" "$journal") >= ${2:-1})); }

start() {
  : >"$journal"
  "$program" "$@" --record "$journal" &
  exhibit=$!
  window=$(xdotool search --sync --onlyvisible --pid "$exhibit")
  [[ ! -e $folder/managed ]] || xdotool windowactivate --sync "$window"
}

# A window does not wait for names, so it may have fewer yet.
without_names() { echo "${1%%\"labels\":*}${1#*\"difference\":}"; }

# The last state must fit the pattern $1.
end_and_replay() {
  local ended replayed
  kill -TERM "$exhibit"
  wait "$exhibit" || fail "SIGTERM did not end it cleanly"
  ended=$(sed -n 's/^# ended as //p' "$journal")
  [[ $ended == *$1* ]] || fail "it did not end as $1"
  replayed=$({ cat "$journal" && echo state; } | "$program" replay -)
  [[ $(without_names "$replayed") == "$(without_names "$ended")" ]] || fail "the replay ended otherwise: $replayed"
}

manage_windows() {
  openbox --sm-disable --startup "touch $folder/managed" >/dev/null 2>&1 &
  await test -e "$folder/managed"
}
