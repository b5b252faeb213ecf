# shellcheck shell=sh
# Sourced by scripts/serve, scripts/test and scripts/bench, which set $root to the checkout.

venv=${root:?}/.venv
cause="That needs the internet once, and again if this folder moves."

say() { printf '%s\n' "$*" >&2; }

die() {
    say "$@"
    exit 1
}

# Prints the first Python that will do, or says what is wrong with the nearest miss.
find_python() {
    problem="Macromap needs Python 3.11 or newer, and there is no Python on PATH."
    too_old=
    lacks_venv=
    for name in python3 python python3.15 python3.14 python3.13 python3.12 python3.11; do
        # Not `command -v`: a version manager's shim can be on PATH with nothing behind it.
        version=$("$name" -V 2>&1) || continue
        if ! "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
            : "${too_old:=Macromap needs Python 3.11 or newer, but $name is $version.}"
        elif ! "$name" -c 'import ensurepip, venv' 2>/dev/null; then
            : "${lacks_venv:=$version cannot make a venv: install python3-venv, or its like.}"
        else
            echo "$name"
            return
        fi
    done
    die "${lacks_venv:-${too_old:-$problem}}"
}

venv_is_sound() {
    # A venv's programs name their Python by its full path, so this also tells a move or a copy.
    "$venv/bin/pip" --version 2>/dev/null | grep -qF " from $venv/" || return
    [ -f "$venv/inventory" ] || return 0
    while read -r path; do
        [ -e "$venv/$path" ] || return
    done <"$venv/inventory"
}

make_venv() {
    python=$(find_python) || exit
    rm -rf "$venv.old"
    if [ -e "$venv" ]; then
        say "Rebuilding .venv, which has been moved or damaged."
        mv "$venv" "$venv.old"
    fi
    "$python" -m venv "$venv" || give_up
}

# Makes .venv hold the project and requirements/$1.txt. Once it does, this needs no network.
set_up_python() {
    venv_is_sound || make_venv
    pins=$(cd "$root" && cksum pyproject.toml requirements/*.txt)
    # The tests' requirements include the server's.
    case $(cat "$venv/stamp" 2>/dev/null) in "$1 $pins" | "test $pins") return 0 ;; esac

    say "Installing requirements/$1.txt into .venv."
    rm -f "$venv/stamp" "$venv/inventory"
    pip_install -r "$root/requirements/build.txt" -r "$root/requirements/$1.txt" || give_up
    # An isolated build would fetch the newest backend, and need the network each time.
    pip_install --no-build-isolation --no-deps --editable "$root" || give_up
    rm -rf "$venv.old"
    (cd "$venv" && printf '%s\n' bin/* lib/*/site-packages/*) | grep -v __pycache__ >"$venv/inventory"
    printf '%s\n' "$1 $pins" >"$venv/stamp"
}

pip_install() {
    said=$("$venv/bin/python" -m pip install --quiet --disable-pip-version-check "$@" 2>&1) && return
    say "$said"
    # pip builds from source only what it has fetched and found no wheel for.
    case $said in *subprocess-exited-with-error* | *"Failed building"* | *"Failed to build"*)
        cause="A library has no ready-made build for $("$venv/bin/python" -V) on $(uname -sm)."
        cause="$cause Delete .venv, and try a 64-bit Python from 3.11 to 3.14."
        ;;
    esac
    return 1
}

give_up() {
    # With no network to rebuild from, a moved checkout can still be moved back.
    if [ -e "$venv.old" ]; then
        rm -rf "$venv"
        mv "$venv.old" "$venv"
    fi
    die "Could not set up .venv. $cause"
}

has() { command -v "$1" >/dev/null; }

apt_install() {
    [ "$(id -u)" = 0 ] && has apt-get || return
    say "Installing with apt-get: $*."
    apt-get update -qq &&
        DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
}

# Looks where e2e/rig/device.py does.
has_chromium() {
    for name in "${CHROMIUM:-chromium}" chromium-headless-shell chromium chromium-browser google-chrome; do
        [ -x "$(command -v "$name")" ] && return
    done
    "$venv/bin/python" 2>/dev/null <<'PYTHON'
from playwright.sync_api import sync_playwright

with sync_playwright() as playwright:
    playwright.chromium.launch().close()
PYTHON
}

set_up_chromium() {
    # Debian's build with no window of its own starts much sooner, and the tests start many.
    [ -n "${CHROMIUM:-}" ] || has chromium-headless-shell || apt_install chromium-headless-shell || :
    has_chromium || { apt_install chromium && has_chromium; } ||
        { "$venv/bin/playwright" install chromium && has_chromium; } ||
        die "This needs Chromium: install it, or set CHROMIUM to the path of a Chrome."
}
