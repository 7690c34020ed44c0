# Sourced by scripts/check. Each tool is looked for in this order: a setting, what is installed,
# apt when run as root, a download that needs no privileges. Nothing here calls sudo.

apt_install() {
  [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null || return 1
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

# Exports WILD8_CHROMIUM. The headless shell is worth fetching: the tests cost a third less CPU in it.
find_browser() {
  [ -n "${WILD8_CHROMIUM:-}" ] || installed_browser chromium-headless-shell ||
    { apt_install chromium-headless-shell && installed_browser chromium-headless-shell; } ||
    installed_browser chromium chromium-browser google-chrome google-chrome-stable \
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" ||
    { apt_install chromium && installed_browser chromium; } || download_browser || {
    echo "error: no browser found. Install Chromium or Chrome, or set WILD8_CHROMIUM to its program." >&2
    return 1
  }
}

installed_browser() {
  local name path
  for name in "$@"; do
    # Ubuntu installs a stand-in that only says to use a snap, so ask it for its version.
    if path=$(command -v "$name") && "$path" --version >/dev/null 2>&1; then
      export WILD8_CHROMIUM="$path"
      return
    fi
  done
  return 1
}

download_browser() {
  local path libraries=
  [ "$(id -u)" = 0 ] && libraries=--with-deps
  path=$(cd web && npx playwright install $libraries chromium >&2 &&
    node -p 'require("@playwright/test").chromium.executablePath()') &&
    "$path" --version >/dev/null && export WILD8_CHROMIUM="$path"
}

# Exports WILD8_FIREFOX and WILD8_WEBKIT_DRIVER. WebKit runs only from where its package puts it, so nothing is
# downloaded without privileges. Mesa gives both browsers WebGL without a GPU.
find_other_browsers() {
  local packages="firefox-esr webkit2gtk-driver xvfb xauth libgl1-mesa-dri libegl1 libgles2"
  # shellcheck disable=SC2086
  installed_other_browsers || { apt_install $packages && installed_other_browsers; } || {
    echo "error: the smoke test needs Firefox, WebKitWebDriver and Xvfb. On Debian: apt install $packages" >&2
    return 1
  }
}

installed_other_browsers() {
  local firefox driver
  firefox=$(command -v "${WILD8_FIREFOX:-firefox-esr}" || command -v firefox) && "$firefox" --version >/dev/null 2>&1 &&
    driver=$(command -v "${WILD8_WEBKIT_DRIVER:-WebKitWebDriver}") &&
    command -v xvfb-run >/dev/null && command -v xauth >/dev/null &&
    export WILD8_FIREFOX="$firefox" WILD8_WEBKIT_DRIVER="$driver"
}

# Exports WILD8_PG_BIN. A download goes into the folder given.
find_postgres() {
  [ -n "${WILD8_PG_BIN:-}" ] || installed_postgres "$1" ||
    { apt_install postgresql && installed_postgres "$1"; } ||
    { download_postgres "$1" && installed_postgres "$1"; } || {
    echo "error: no PostgreSQL server found. Install it (apt install postgresql, brew install postgresql)," \
      "or set WILD8_PG_BIN to the folder that holds initdb." >&2
    return 1
  }
}

installed_postgres() {
  local folder
  for folder in "$(pg_config --bindir 2>/dev/null)" "$(dirname "$(command -v initdb)")" \
    /usr/lib/postgresql/*/bin "$1/bin" "$1"/usr/lib/postgresql/*/bin; do
    [ -x "$folder/initdb" ] && [ -x "$folder/psql" ] || continue
    case "$folder" in
      "$1"/usr/*) export LD_LIBRARY_PATH="$(echo "$1"/usr/lib/*-linux-*)${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}" ;;
    esac
    # An unpacked package may lack a library that apt would have installed.
    "$folder/postgres" --version >/dev/null && export WILD8_PG_BIN="$folder" && return
  done
  return 1
}

download_postgres() {
  local conda server
  for conda in micromamba mamba conda; do
    command -v "$conda" >/dev/null && "$conda" create -q -y -p "$1" -c conda-forge postgresql && return
  done
  # Debian's and Ubuntu's packages run from wherever they are unpacked.
  server=$(apt-cache depends postgresql 2>/dev/null | grep -o 'postgresql-[0-9][0-9]*' | head -n 1) || return 1
  mkdir -p "$1" && (
    cd "$1" && apt-get download "$server" "${server/-/-client-}" libpq5 &&
      for package in ./*.deb; do dpkg -x "$package" . || exit; done
  )
}

# Puts Caddy, nginx and PgBouncer on PATH. Even as root they are only unpacked, into the folder given, because
# installing them would start them as services.
find_proxies() {
  export PATH="$PATH:/usr/sbin:$1/usr/bin:$1/usr/sbin"
  installed_proxies "$1" || { download_proxies "$1" && installed_proxies "$1"; } || {
    echo "error: the hosting tests need Caddy, nginx and PgBouncer. Install them (brew install caddy nginx pgbouncer)." >&2
    return 1
  }
}

installed_proxies() {
  local folder
  for folder in "$1"/usr/lib/*-linux-*; do
    [ ! -d "$folder" ] || export LD_LIBRARY_PATH="${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}$folder"
  done
  { caddy version && nginx -v && pgbouncer --version; } >/dev/null 2>&1
}

download_proxies() {
  local missing
  command -v apt-get >/dev/null && { [ "$(id -u)" != 0 ] || apt-get update -qq; } || return 1
  missing=$(apt-get install --simulate --no-install-recommends caddy nginx pgbouncer | awk '/^Inst/ { print $2 }')
  # shellcheck disable=SC2086
  mkdir -p "$1" && (
    cd "$1" && apt-get download -qq $missing && for package in ./*.deb; do dpkg -x "$package" . || exit; done
  )
}
