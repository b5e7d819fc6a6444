# Shared by the scripts that drive the real window. Needs Xvfb and xdotool.
# Starts a private display and data directory, and removes both when the script ends.

program=$(realpath "${1:?usage: $0 PATH-TO-GOMOKU}")
work=$(mktemp -d)
pid=
clean_up() {
    kill $pid "$display_pid" 2>/dev/null || true
    wait
    rm -rf "$work"
}
trap clean_up EXIT

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}

# Runs a command every $1 seconds until it succeeds, for at most half a minute.
await() {
    local pause=$1 deadline=$((SECONDS + 30))
    shift
    until "$@"; do
        ((SECONDS < deadline)) || fail "gave up waiting for: $*"
        sleep "$pause"
    done
}

find_window() {
    kill -0 "$pid" 2>/dev/null || fail "the program has ended"
    window=$(xdotool search --onlyvisible --pid "$pid")
}

# Returns once the window is on screen, which is after its first frame.
launch() {
    "$program" --lang en &
    pid=$!
    await 0.01 find_window
}

kill_program() {
    kill -KILL "$pid"
    wait "$pid" 2>/dev/null || true
    pid=
}

# Clicks column $1 and row $2, from 0, of the 15 x 15 board in a window of the default size.
click_point() {
    xdotool mousemove --window "$window" $((77 + 43 * $1)) $((721 - 43 * $2)) click 1
}

Xvfb -displayfd 3 -noreset -screen 0 1280x900x24 3>"$work/display" 2>/dev/null &
display_pid=$!
await 0.1 test -s "$work/display"
DISPLAY=:$(<"$work/display")
export DISPLAY GOMOKU_DATA_DIR=$work/data
unset WAYLAND_DISPLAY WAYLAND_SOCKET
