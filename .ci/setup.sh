# shellcheck shell=bash
# Installs what the checks need on Debian or Ubuntu. Sourced by `run` and `windows`.

install_packages() {
  if dpkg -s "$@" >/dev/null 2>&1; then
    return
  fi
  local sudo_prefix=()
  [ "$(id -u)" = 0 ] || sudo_prefix=(sudo)
  "${sudo_prefix[@]}" apt-get update -qq
  "${sudo_prefix[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}
