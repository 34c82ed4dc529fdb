# Sourced by ./play and ./test, with $root set to the checkout.

# set_up [EXTRA]: make .venv and install Handful into it, unless pyproject.toml is as it was.
set_up() {
    bin="$root/.venv/bin"
    stamp="$root/.venv/installed${1:+-$1}.toml"
    cmp -s "$root/pyproject.toml" "$stamp" && return
    echo "Setting up .venv; this is needed only once." >&2
    [ -x "$bin/pip" ] || make_venv
    "$bin/pip" install --quiet --disable-pip-version-check --editable "$root${1:+[$1]}"
    cp "$root/pyproject.toml" "$stamp"
}

make_venv() {
    for python in python3 python3.13 python3.12 python3.11; do
        if "$python" -I -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$python" -I -m venv "$root/.venv"
            return
        fi
    done
    echo "Handful needs Python 3.11 or later, as python3." >&2
    exit 2
}
