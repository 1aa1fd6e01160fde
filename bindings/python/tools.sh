# Sourced by the scripts beside it. Enters this directory, and puts the pinned tools on the PATH.
cd "$(dirname "${BASH_SOURCE[0]}")"
tools=${XDG_CACHE_HOME:-$HOME/.cache}/batamo/python-tools
if ! cmp -s requirements.txt "$tools/requirements.txt" || ! "$tools/bin/python" -c '' 2>/dev/null; then
  python3 -m venv --clear "$tools"
  "$tools/bin/pip" install --quiet --disable-pip-version-check --requirement requirements.txt
  cp requirements.txt "$tools/"
fi
PATH=$tools/bin:$PATH
