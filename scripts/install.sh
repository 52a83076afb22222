#!/usr/bin/env bash
# Sourced from the project's root. `need TOOL...` makes each tool available: it uses what is on
# the machine, else the system's package manager, else conda-forge into .tools.

TOOLS="$PWD/.tools"
PYTHON_HOME="$PWD/.venv"
PYTHON_TOOLS="$PYTHON_HOME/bin"
export PATH="$PATH:/usr/sbin:$TOOLS/bin"
# A Node is put there only when the machine's own is missing or too old.
if [[ -x $TOOLS/bin/node ]]; then PATH="$TOOLS/bin:$PATH"; fi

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
    docker-compose) docker-compose version 2>/dev/null | grep -q '^Docker Compose' ;; # not the retired 1.x
    npm) exists npm && node -e 'process.exit(process.features.require_module ? 0 : 1)' ;; # as Vite needs: 20.19, or 22.12 on
    chromium) exists chromium || exists chromium-browser || exists google-chrome || [[ -n ${CHROMIUM:-} ]] ;;
    python) python3 -c 'import ensurepip' 2>/dev/null ;;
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
    brew:npm) echo node ;;
    conda:npm) echo nodejs ;;
    apt:buf | apt:grpcurl | apt:protoc) ;; # Debian's protoc comes without the C# plugin
    unpacking:prometheus | brew:prometheus) echo prometheus ;;
    unpacking:node-exporter) echo prometheus-node-exporter ;;
    brew:node-exporter) echo node_exporter ;;
    unpacking:* | *:prometheus | *:node-exporter) ;;
    apt:k6 | apt:helm | apt:kubectl | apt:etcd | apt:docker-compose | apt:npm) ;; # missing or too old
    apt:cargo-deny | apt:cargo-machete | apt:lychee) ;;
    apt:kube-apiserver | brew:kube-apiserver | conda:haproxy) ;;
    brew:chromium | conda:chromium) ;;
    apt:python) echo python3-venv ;;
    conda:helm) echo kubernetes-helm ;;
    conda:kubectl) echo kubernetes-client ;;
    conda:kube-apiserver) echo kubernetes-server ;;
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
  exists micromamba || return
  # `micromamba create` refuses a folder that holds unpacked programs; this marks it as an environment.
  mkdir -p "$TOOLS/conda-meta"
  touch "$TOOLS/conda-meta/history"
  echo "Installing $* from conda-forge into .tools"
  micromamba install -q -y -p "$TOOLS" -c conda-forge "$@" || return
  if [[ " $* " == *" nodejs "* ]]; then PATH="$TOOLS/bin:$PATH" && hash -r; fi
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

# The Python example's packages, in an environment of their own.
need_python() {
  local requirements=client/examples/python/requirements.txt installed=$PYTHON_HOME/requirements.txt
  cmp -s "$requirements" "$installed" && return
  need python
  python3 -m venv "$PYTHON_HOME"
  "$PYTHON_TOOLS/pip" install --quiet --no-compile --disable-pip-version-check --requirement "$requirements"
  cp "$requirements" "$installed"
}

# The benchmark's Colyseus servers and their linter. Their native parts come prebuilt.
install_peers() {
  local peers=loadtest/peers
  if [[ $peers/package-lock.json -nt $peers/node_modules/.package-lock.json ]]; then
    npm ci --prefix "$peers" --ignore-scripts --no-audit --no-fund --loglevel error >&2
  fi
}

# Brings web/dist up to date, which Cargo then takes as it is.
build_pages() {
  local built=web/dist/index.html
  local sources=(web/src web/public web/index.html web/vite.config.ts web/package-lock.json proto/croupier engines/*/proto)
  export CROUPIER_BUILD_PAGES=no
  if [[ web/package-lock.json -nt web/node_modules/.package-lock.json ]]; then
    npm ci --prefix web --include=dev --loglevel error >&2 || return
  fi
  if [[ ! -f $built || -n $(find "${sources[@]}" -newer "$built" -print -quit) ]]; then
    npm run --prefix web --silent build -- --logLevel warn >&2
  fi
}
