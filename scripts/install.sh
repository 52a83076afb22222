#!/usr/bin/env bash
# Sourced from the project's root. `need TOOL...` makes each tool available: it uses what is on
# the machine, else the system's package manager, else conda-forge into .tools.

TOOLS="$PWD/.tools"
export PATH="$PATH:$TOOLS/bin"

exists() {
  command -v "$1" >/dev/null
}

has() {
  case $1 in
    postgres) exists initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null ;;
    redis) exists redis-server || exists valkey-server ;;
    protoc) exists protoc && exists grpc_csharp_plugin ;;
    prometheus) exists prometheus && exists promtool ;;
    node-exporter) exists prometheus-node-exporter || exists node_exporter ;;
    *) exists "$1" ;;
  esac
}

# The packages that give a tool under a manager, if it has any.
packages() {
  local manager=$1 tool=$2
  case $manager:$tool in
    *:postgres) echo postgresql ;;
    brew:redis) echo redis ;;
    *:redis) echo redis-server ;;
    brew:protoc) echo grpc ;;
    conda:protoc) echo libgrpc ;;
    apt:buf | apt:grpcurl | apt:protoc) ;; # Debian's protoc comes without the C# plugin
    unpacking:prometheus | brew:prometheus) echo prometheus ;;
    unpacking:node-exporter) echo prometheus-node-exporter ;;
    brew:node-exporter) echo node_exporter ;;
    unpacking:* | *:prometheus | *:node-exporter) ;;
    *) echo "$tool" ;;
  esac
}

install_with_apt() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  exists apt-get || return
  if ((EUID != 0)); then
    exists sudo || return
    # Without a terminal, nobody can answer a password prompt.
    [[ -t 0 ]] || sudo -n true 2>/dev/null || return
    as_root=(sudo "${as_root[@]}")
  fi
  echo "Installing $* with apt-get"
  "${as_root[@]}" apt-get update -qq || echo "apt-get update failed; trying the lists at hand"
  "${as_root[@]}" apt-get install -qq -y --no-install-recommends "$@" >/dev/null
}

# Installing these Debian packages would start a service on a public port, so only their programs are taken.
install_with_unpacking() {
  local folder=$TOOLS/debian package
  exists apt-get || return
  echo "Unpacking $* from Debian into .tools"
  mkdir -p "$folder/lists/partial" "$TOOLS/bin"
  # Package lists of its own, which need no root.
  local apt=(apt-get -qq -o "Dir::State::Lists=$folder/lists" -o "Dir::Cache=$folder" -o "APT::Sandbox::User=$(id -un)")
  (cd "$folder" && "${apt[@]}" update && "${apt[@]}" download "$@") || return
  for package in "$folder"/*.deb; do
    dpkg-deb --extract "$package" "$folder/root"
  done
  cp "$folder"/root/usr/bin/* "$TOOLS/bin"
  rm -rf "$folder"
}

install_with_brew() {
  exists brew || return
  brew install "$@"
}

install_with_conda() {
  local verb=create
  exists micromamba || return
  [[ -d $TOOLS/conda-meta ]] && verb=install
  echo "Installing $* from conda-forge into .tools"
  micromamba "$verb" -q -y -p "$TOOLS" -c conda-forge "$@"
}

# Like `need`, but carries on without a tool that cannot be had.
want() {
  local manager tool wanted
  for manager in apt unpacking brew conda; do
    wanted=
    for tool in "$@"; do
      has "$tool" || wanted+=" $(packages "$manager" "$tool")"
    done
    if [[ -n ${wanted// /} ]]; then
      # shellcheck disable=SC2086 # one word for each package
      "install_with_$manager" $wanted >&2 || true
    fi
  done
}

need() {
  local tool is_missing=
  if ! exists cargo; then
    echo "Rust is missing: install 1.95 or later with rustup." >&2
    return 1
  fi
  want "$@"
  for tool in "$@"; do
    if ! has "$tool"; then
      echo "$tool is missing, and neither apt-get, brew nor micromamba could install it." >&2
      echo "  Put it on the PATH, or install micromamba and run this again." >&2
      is_missing=yes
    fi
  done
  [[ -z $is_missing ]]
}
